<script lang="ts">
  import type { Snippet } from 'svelte';
  import { homeOf } from '../library/state';
  import StateDot from '../library/StateDot.svelte';
  import SearchDialog from '../search/SearchDialog.svelte';
  import { Library, Plus, Search, Settings, Wrench } from '../ui/icons';
  import Thread from '../ui/Thread.svelte';
  import { useApp } from './app.svelte';
  import { shortcut, t } from './text';

  /** `side` takes the place of the recent guides. */
  let { side }: { side?: Snippet } = $props();
  const app = useApp();
  const route = $derived(app.router.route);
  const current = (here: boolean) => (here ? 'page' : undefined);

  function search() {
    app.router.drawerOpen = false;
    app.openDialog(SearchDialog, {});
  }
</script>

<nav class="no-print" aria-label={t.navigation}>
  <p class="brand row"><Thread />Leitfaden</p>
  <div class="group">
    <a class="item" href="#/library" aria-current={current(route.page === 'library')}>
      <Library />{t.library}
    </a>
    <a class="item" href="#/new" aria-current={current(route.page === 'new')}><Plus />{t.create}</a>
    <button class="item" onclick={search}>
      <Search /><span class="grow">{t.search}</span><kbd class="wide-only" aria-hidden="true">
        {shortcut('K')}
      </kbd>
    </button>
  </div>
  {#if side}
    {@render side()}
  {:else}
    <div class="side-list">
      {#if app.library.guides.length}<p class="eyebrow">{t.recent}</p>{/if}
      {#each app.library.guides.slice(0, 12) as guide (guide.id)}
        <a
          class="item"
          href={homeOf(guide)}
          aria-current={current(route.page === 'guide' && route.id === guide.id)}
        >
          <StateDot {guide} /><span class="clip">{guide.title}</span>
        </a>
      {/each}
    </div>
    <div class="group">
      <a class="item" href="#/workshop" aria-current={current(route.page === 'workshop')}>
        <Wrench />{t.workshop}
      </a>
      <a class="item" href="#/settings" aria-current={current(route.page === 'settings')}>
        <Settings />{t.settings}
      </a>
    </div>
  {/if}
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(216px, 19vw, 272px);
    height: 100%;
    border-right: 1px solid var(--line);
    background: var(--sunken);
    font-size: var(--small);
  }
  .brand {
    flex: none;
    gap: 7px;
    height: 52px;
    padding: 0 17px;
    font: 560 1.125rem var(--serif);
  }
  .group {
    padding: 0 10px 12px;
  }
  nav :global(.side-list) {
    padding: 0 10px 12px;
    position: relative;
    flex: 1;
    overflow-y: auto;
  }
  nav :global(.eyebrow) {
    padding: 12px 10px 6px;
  }
  @media (width < 768px) {
    nav {
      width: 300px;
    }
  }
</style>
