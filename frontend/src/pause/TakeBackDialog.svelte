<script lang="ts">
  import type { guide } from '../bridge';
  import ReviseDialog from '../revise/ReviseDialog.svelte';
  import Tick from '../ui/Tick.svelte';
  import { t } from './text';

  let { id, brief, onclose }: { id: string; brief: guide.Brief; onclose: () => void } = $props();
  let exclude = $state<string[]>([]);
</script>

<ReviseDialog {id} title={t.ways['take-back']} change={{ exclude }} ready={exclude.length > 0} {onclose}>
  <p class="hint">{t.takeBackHint}</p>
  <div class="ruled">
    {#each brief.inputs as { location } (location)}
      <label class="row">
        <Tick value={location} bind:chosen={exclude} /><span class="grow">{location}</span>
      </label>
    {/each}
  </div>
</ReviseDialog>

<style>
  span {
    overflow-wrap: anywhere;
  }
</style>
