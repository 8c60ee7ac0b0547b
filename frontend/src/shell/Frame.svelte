<!-- The sidebar, which is a drawer in a narrow window, beside a view and its bar. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { Menu } from '../ui/icons';
  import { modal } from '../ui/modal';
  import { useApp } from './app.svelte';
  import Sidebar from './Sidebar.svelte';
  import { t } from './text';

  let { side, bar, children }: { side?: Snippet; bar?: Snippet; children: Snippet } = $props();
  const { router, narrow } = useApp();
</script>

<div class="frame">
  {#if !narrow.current}
    <Sidebar {side} />
  {:else if router.drawerOpen}
    <dialog aria-label={t.navigation} onclose={() => (router.drawerOpen = false)} {@attach modal}>
      <Sidebar {side} />
    </dialog>
  {/if}
  <main>
    {#if bar || narrow.current}
      <header class="row no-print">
        <IconButton
          class="narrow-only"
          icon={Menu}
          label={t.navigation}
          onclick={() => (router.drawerOpen = true)}
        />
        {#if bar}{@render bar()}{:else}<span>Leitfaden</span>{/if}
      </header>
    {/if}
    {@render children()}
  </main>
</div>

<style>
  .frame {
    display: flex;
    height: 100%;
  }
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  header {
    flex: none;
    gap: 0 4px;
    min-height: 52px;
    padding: 0 12px 0 24px;
    border-bottom: 1px solid var(--line);
  }
  span {
    font: 560 1.0625rem var(--serif);
  }
  dialog {
    height: 100%;
    max-height: none;
    margin: 0;
    border: 0;
    border-radius: 0;
    animation: none;
  }
  @media (width < 768px) {
    header {
      flex-wrap: wrap;
      padding: 0 8px;
    }
  }
  @media print {
    .frame,
    main {
      display: block;
      height: auto;
    }
  }
</style>
