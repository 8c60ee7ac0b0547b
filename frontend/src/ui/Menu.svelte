<script lang="ts">
  import { Ellipsis } from './icons';
  import Popover from './Popover.svelte';
  import type { Action, Icon } from './types';

  /** A line is drawn between groups. */
  let { label, icon = Ellipsis, groups }: { label: string; icon?: Icon; groups: () => Action[][] } = $props();
</script>

<Popover {icon} {label}>
  {#snippet children(close)}
    {#each groups().filter((group) => group.length) as group, i (i)}
      {#if i}<hr />{/if}
      {#each group as action (action.label)}
        <button
          class="item"
          onclick={() => {
            const { run } = action;
            close();
            run();
          }}
        >
          <action.icon />{action.label}
        </button>
      {/each}
    {/each}
  {/snippet}
</Popover>

<style>
  hr {
    margin: 5px -5px;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
