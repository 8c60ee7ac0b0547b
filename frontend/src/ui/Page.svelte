<!-- A scrolling view with one centred column. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { width = 860, children }: { width?: number; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="page" tabindex="0">
  <div class="stack loose" style:max-width="{width}px">{@render children()}</div>
</div>

<style>
  .page {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
    padding: calc(var(--gutter) + 8px) var(--gutter) 80px;
    overflow-y: auto;
    outline: none;
  }
  .stack {
    margin: 0 auto;
  }
</style>
