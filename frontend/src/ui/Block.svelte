<!-- A titled part of a page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, hint, children, ...rest }: { title: string; hint?: string; children: Snippet } = $props();
</script>

<section class="stack" aria-label={title} {...rest}>
  <header>
    <h2>{title}</h2>
    {#if hint}<p class="hint">{hint}</p>{/if}
  </header>
  {@render children()}
</section>

<style>
  section {
    margin-top: 12px;
    scroll-margin-top: 24px;
  }
  h2 {
    font: 560 1.25rem/1.4 var(--serif);
  }
</style>
