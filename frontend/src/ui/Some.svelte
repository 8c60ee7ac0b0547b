<!-- The first items of a list that may be long, and a button for more. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { common } from './text';

  interface Props {
    items: T[];
    first?: number;
    key?: (item: T) => string;
    class?: string;
    children: Snippet<[T]>;
  }
  let { items, first = 12, key, class: look = 'ruled', children }: Props = $props();

  const batch = 100;
  let added = $state(0);
  const hidden = $derived(items.length - first - added);
</script>

<ul class={look}>
  {#each items.slice(0, first + added) as item, i (key?.(item) ?? i)}
    <li>{@render children(item)}</li>
  {/each}
</ul>
{#if hidden > 0}
  <button class="button quiet" onclick={() => (added += batch)}>
    {common.more(Math.min(hidden, batch))}
  </button>
{/if}
