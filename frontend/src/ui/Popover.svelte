<script lang="ts">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import IconButton from './IconButton.svelte';
  import type { Icon } from './types';

  let { icon, label, children }: { icon: Icon; label: string; children: Snippet<[() => void]> } = $props();

  let anchor = $state<DOMRect>();
  let root: HTMLElement;

  function close() {
    anchor = undefined;
    root.querySelector('button')?.focus();
  }

  function place(sheet: HTMLElement) {
    if (!anchor) return;
    const fitsBelow = anchor.bottom + sheet.offsetHeight + 12 < innerHeight;
    sheet.style.top = `${fitsBelow ? anchor.bottom + 4 : Math.max(8, anchor.top - sheet.offsetHeight - 4)}px`;
    sheet.style.left = `${Math.max(8, anchor.right - sheet.offsetWidth)}px`;
    sheet.querySelector('button')?.focus();
  }

  function leave({ target }: Event) {
    if (target instanceof Node && !root.contains(target)) anchor = undefined;
  }

  function onkeydown(event: KeyboardEvent) {
    if (!anchor) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === 'Escape') close();
    else if (step) {
      const buttons = [...root.querySelectorAll<HTMLElement>('.sheet button')];
      buttons.at((buttons.findIndex((button) => button === event.target) + step) % buttons.length)?.focus();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div bind:this={root} role="presentation" {onkeydown}>
  <IconButton
    {icon}
    {label}
    title={anchor ? undefined : label}
    aria-expanded={!!anchor}
    onclick={(event) => (anchor = anchor ? undefined : event.currentTarget.getBoundingClientRect())}
  />
  {#if anchor}
    <div
      class="sheet"
      role="group"
      aria-label={label}
      {@attach place}
      {@attach () => on(document, 'pointerdown', leave)}
      {@attach () => on(document, 'focusin', leave)}
    >
      {@render children(close)}
    </div>
  {/if}
</div>

<style>
  .sheet {
    position: fixed;
    z-index: 20;
    width: max-content;
    min-width: 200px;
    padding: 5px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--overlay);
    box-shadow: var(--shadow);
    font: var(--small) / 1.5 var(--sans);
  }
</style>
