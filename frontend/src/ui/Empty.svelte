<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './types';

  let { icon: Glyph, title, children }: { icon: Icon; title: string; children?: Snippet } = $props();
</script>

<div class="empty stack">
  <span><Glyph /></span>
  <h2>{title}</h2>
  {@render children?.()}
</div>

<style>
  .empty {
    align-items: center;
    max-width: 440px;
    margin: auto;
    padding: 56px 16px;
    color: var(--muted);
    text-align: center;
    text-wrap: balance;
  }
  span {
    display: flex;
    padding: 13px;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }
  h2 {
    color: var(--text);
    font: 560 1.25rem/1.3 var(--serif);
  }
</style>
