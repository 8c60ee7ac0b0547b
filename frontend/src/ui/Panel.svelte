<!-- Details beside a view; a sheet over it when the window is narrow. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import { X } from './icons';
  import { common } from './text';

  interface Props {
    title: string;
    width?: number;
    onclose: () => void;
    tools?: Snippet;
    children: Snippet;
  }
  let { title, width = 400, onclose, tools, children }: Props = $props();

  function borrowFocus(panel: HTMLElement) {
    const opener = document.activeElement;
    panel.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true });
    };
  }

  function onkeydown({ key }: KeyboardEvent) {
    if (key === 'Escape' && !document.querySelector('dialog')) onclose();
  }
</script>

<svelte:window {onkeydown} />

<aside class="no-print" aria-label={title} tabindex="-1" style:--width="{width}px" {@attach borrowFocus}>
  <header class="row">
    <h2 class="grow">{title}</h2>
    {@render tools?.()}
    <IconButton icon={X} label={common.close} onclick={onclose} />
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body" tabindex="0"><div class="stack loose">{@render children()}</div></div>
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: min(var(--width), 46%);
    border-left: 1px solid var(--line);
    background: var(--raised);
  }
  header {
    gap: 0;
    padding: 12px 10px 2px 20px;
  }
  h2 {
    font: 560 1.125rem/1.3 var(--serif);
  }
  .body {
    position: relative;
    min-height: 0;
    padding: 4px 20px 28px;
    overflow-y: auto;
    outline-offset: -2px;
  }
  @media (width < 768px) {
    aside {
      position: absolute;
      inset: auto 0 0;
      z-index: 10;
      width: auto;
      max-height: 62%;
      border: 1px solid var(--line);
      border-radius: 14px 14px 0 0;
      box-shadow: var(--shadow);
      animation: rise 0.14s ease-out;
    }
  }
</style>
