<script lang="ts">
  import type { view } from '../bridge';
  import FiguresView from '../figures/FiguresView.svelte';
  import GraphView from '../graph/GraphView.svelte';
  import VersionsView from '../history/VersionsView.svelte';
  import { explain } from '../i18n/codes';
  import { isHalted } from '../library/state';
  import ReaderView from '../reader/ReaderView.svelte';
  import { useApp } from '../shell/app.svelte';
  import { guideLink, type Tab } from '../shell/route';
  import Empty from '../ui/Empty.svelte';
  import { BookOpen } from '../ui/icons';
  import GuideFrame from './GuideFrame.svelte';
  import { t } from './text';

  let { guide, tab, version }: { guide: view.Guide; tab: Tab; version: number } = $props();

  const { router } = useApp();

  const id = $derived(guide.id);
  const shown = $derived(version || guide.published);
  /** A draft is read anew once it has been published. */
  const edition = $derived(shown > guide.published ? `draft ${shown}` : shown);

  // A link to the published version follows on to the next one.
  $effect(() => {
    if (version && version === guide.published) router.go(guideLink(id, tab));
  });
</script>

{#if tab === 'read' && shown}
  {#key edition}<ReaderView {guide} {version} {shown} />{/key}
{:else}
  <GuideFrame {guide} {tab} {version}>
    {#if tab === 'graph'}
      <GraphView {guide} />
    {:else if !shown}
      <Empty icon={BookOpen} title={t.notYet}>
        <p>{isHalted(guide) ? explain(guide.reason.code) : t.notYetHint}</p>
        <a class="button" href={guideLink(id, 'graph')}>{t.watch}</a>
      </Empty>
    {:else if tab === 'figures'}
      <FiguresView {id} version={shown} />
    {:else}
      <VersionsView {guide} {shown} />
    {/if}
  </GuideFrame>
{/if}
