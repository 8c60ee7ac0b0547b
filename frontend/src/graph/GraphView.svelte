<script lang="ts">
  import { api, type view } from '../bridge';
  import { Loaded } from '../bridge/calls.svelte';
  import { isHalted } from '../library/state';
  import Halt from '../pause/Halt.svelte';
  import Await from '../ui/Await.svelte';
  import Graph from './Graph.svelte';
  import NodePanel from './NodePanel.svelte';
  import RunSummary from './RunSummary.svelte';

  let { guide }: { guide: view.Guide } = $props();

  const status = new Loaded(() => api.Status(guide.id));
  let selected = $state<string>();
</script>

<div class="run">
  <Await loaded={status}>
    {#snippet children(status)}
      {#if isHalted(status)}<Halt {status} />{:else}<RunSummary guide={status} />{/if}
      <Graph {status} bind:selected />
    {/snippet}
  </Await>
</div>
{#if selected}
  {#key selected}<NodePanel {guide} node={selected} onclose={() => (selected = undefined)} />{/key}
{/if}

<style>
  .run {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    overflow-y: auto;
  }
</style>
