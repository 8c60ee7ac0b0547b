<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import type { Loaded } from '../bridge/calls.svelte';
  import Problem from './Problem.svelte';
  import { common } from './text';

  let { loaded, children }: { loaded: Loaded<T>; children: Snippet<[T]> } = $props();
</script>

{#if loaded.value !== undefined}
  {@render children(loaded.value)}
{:else if loaded.fault}
  <div class="stack">
    <Problem fault={loaded.fault} />
    <button class="button" onclick={() => loaded.reload()}>{common.retry}</button>
  </div>
{:else}
  <p class="hint">{common.loading}</p>
{/if}

<style>
  div,
  p {
    align-items: center;
    margin: auto;
    padding: 24px;
  }
  /* A short wait is not worth a word. */
  p {
    animation: rise 0.01s 0.4s backwards;
  }
</style>
