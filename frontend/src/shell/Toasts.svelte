<script lang="ts">
  import IconButton from '../ui/IconButton.svelte';
  import { X } from '../ui/icons';
  import { common } from '../ui/text';
  import { useApp } from './app.svelte';
  import type { Toast } from './toasts.svelte';

  const { toasts } = useApp();

  function act(toast: Toast) {
    toasts.dismiss(toast);
    toast.action?.run();
  }
</script>

<div class="toasts stack no-print" role="status">
  {#each toasts.shown as toast (toast)}
    <div class={['toast row', { failed: toast.failed }]}>
      <div class="grow">
        <p>{toast.text}</p>
        {#if toast.detail}<p class="hint">{toast.detail}</p>{/if}
      </div>
      {#if toast.action}<button class="button" onclick={() => act(toast)}>{toast.action.label}</button>{/if}
      <IconButton icon={X} label={common.close} onclick={() => toasts.dismiss(toast)} />
    </div>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    right: 16px;
    bottom: 16px;
    z-index: 30;
    width: min(420px, 100vw - 32px);
  }
  .toast {
    padding: 8px 8px 8px 16px;
    border: 1px solid var(--line-strong);
    border-radius: 10px;
    background: var(--overlay);
    box-shadow: var(--shadow);
    animation: rise 0.16s ease-out;
  }
  .failed {
    border-color: var(--bad);
  }
</style>
