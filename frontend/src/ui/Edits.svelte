<!-- A text with what was added and removed. -->
<script lang="ts">
  import type { view } from '../bridge';

  let { edits }: { edits: view.Edit[] } = $props();
</script>

{#each edits as { change, text }, i (i)}
  {#if change === 'added'}<ins>{text}</ins>{:else if change === 'removed'}<del>{text}</del>{:else}{text}{/if}
{/each}

<style>
  ins {
    background: color-mix(in srgb, var(--good) 13%, transparent);
    color: var(--good);
    text-decoration: none;
  }
  del {
    background: color-mix(in srgb, var(--bad) 11%, transparent);
    color: var(--bad);
  }
</style>
