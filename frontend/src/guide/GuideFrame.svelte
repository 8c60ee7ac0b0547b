<!-- The frame of all views of one guide: its title, its tabs and its menu. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { view } from '../bridge';
  import GuideMenu from '../library/GuideMenu.svelte';
  import StateDot from '../library/StateDot.svelte';
  import Frame from '../shell/Frame.svelte';
  import { guideLink, tabs, type Tab } from '../shell/route';
  import type { Action } from '../ui/types';
  import { t } from './text';

  interface Props {
    guide: view.Guide;
    tab: Tab;
    version: number;
    side?: Snippet;
    tools?: Snippet;
    extra?: Action[];
    children: Snippet;
  }
  let { guide, tab, version, side, tools, extra, children }: Props = $props();
</script>

<Frame {side}>
  {#snippet bar()}
    <h1 class="clip">{guide.title}</h1>
    <nav class="row" aria-label={t.views}>
      {#each tabs as each (each)}
        <a
          class="row"
          href={guideLink(guide.id, each, version)}
          aria-current={each === tab ? 'page' : undefined}
        >
          {t.tabs[each]}{#if each === 'graph' && guide.status !== 'done'}<StateDot {guide} />{/if}
        </a>
      {/each}
    </nav>
    <div class="tools row end">{@render tools?.()}<GuideMenu {guide} {version} {extra} /></div>
  {/snippet}
  <div class="view">{@render children()}</div>
</Frame>

<style>
  h1 {
    flex: 1 1 0;
    font-size: 1rem;
    line-height: 48px;
  }
  nav {
    align-self: stretch;
    gap: 0;
  }
  a {
    align-self: stretch;
    gap: 1px;
    margin: 0 11px -1px;
    border-block: 2px solid transparent;
    color: var(--muted);
    font-size: var(--small);
    font-weight: 500;
    outline-offset: -2px;
  }
  a:hover {
    color: var(--text);
  }
  a[aria-current] {
    border-bottom-color: var(--accent);
    color: var(--text);
  }
  .tools {
    flex: 1 0 0;
    gap: 0;
    min-width: max-content;
  }
  .view {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }
  @media (width < 768px) {
    nav {
      order: 1;
      justify-content: space-around;
      width: 100%;
      height: 38px;
    }
    .tools {
      flex-grow: 0;
    }
  }
  @media print {
    .view {
      display: block;
    }
  }
</style>
