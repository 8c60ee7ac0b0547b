<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import { X } from './icons';
  import { modal } from './modal';
  import { common } from './text';

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  let { title, wide = false, onclose, children }: Props = $props();
</script>

<dialog class={{ wide }} aria-label={title} {onclose} {@attach modal}>
  <header class="row">
    <h2 class="grow">{title}</h2>
    <IconButton icon={X} label={common.close} onclick={onclose} />
  </header>
  <div class="stack">{@render children()}</div>
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 500px;
  }
  .wide {
    width: 820px;
  }
  header {
    padding: 14px 14px 6px 22px;
  }
  h2 {
    font: 560 1.25rem/1.3 var(--serif);
  }
  div {
    min-height: 0;
    padding: 6px 22px 22px;
    overflow-y: auto;
  }
</style>
