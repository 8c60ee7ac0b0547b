<script lang="ts">
  import { untrack } from 'svelte';
  import { api, type view } from '../bridge';
  import EvidencePanel from '../evidence/EvidencePanel.svelte';
  import GuideFrame from '../guide/GuideFrame.svelte';
  import { useApp } from '../shell/app.svelte';
  import { guideLink } from '../shell/route';
  import Await from '../ui/Await.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { ArrowLeft, Printer, Search } from '../ui/icons';
  import Article from './Article.svelte';
  import Contents from './Contents.svelte';
  import FindBar from './FindBar.svelte';
  import Look from './Look.svelte';
  import { provideReader, Reader } from './reader.svelte';
  import Related from './Related.svelte';
  import { t } from './text';

  /** `version` is what the address asks for, `shown` the number that this means. */
  let { guide, version, shown }: { guide: view.Guide; version: number; shown: number } = $props();
  const app = useApp();
  const [id, number] = untrack(() => [guide.id, shown] as const);
  const reader = provideReader(new Reader(id, number));

  let finding = $state(false);
  const origin = $derived(reader.trail.at(-1));

  const printAll = () => app.toasts.attempt(() => reader.loadAll().then(api.Print));

  function find() {
    finding = true;
    document.querySelector<HTMLInputElement>('#find')?.select();
  }

  function stopFinding() {
    finding = false;
    document.getElementById(`s-${reader.place}`)?.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent) {
    const command = event.ctrlKey || event.metaKey;
    if (app.dialog) return;
    if (command && event.key === 'f') find();
    else if (command && event.key === 'p') printAll();
    else if (event.altKey && event.key === 'ArrowLeft' && origin) reader.goBack();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<GuideFrame {guide} {version} tab="read" extra={[{ label: t.print, icon: Printer, run: printAll }]}>
  {#snippet side()}
    <div class="side-list">
      {#if reader.contents.value}<Contents contents={reader.contents.value} />{/if}
    </div>
    <Related />
  {/snippet}
  {#snippet tools()}
    <IconButton icon={Search} label={t.find} onclick={find} />
    <Look />
  {/snippet}

  <div class="reading">
    {#if shown > guide.published}
      <p class="strip no-print" data-tone="warn">{t.draft}</p>
    {:else if shown < guide.published}
      <p class="strip no-print" data-tone="busy">
        {t.older(shown)} <a href={guideLink(guide.id, 'read')}>{t.toNewest}</a>
      </p>
    {/if}
    {#if finding}<FindBar onclose={stopFinding} />{/if}
    <Await loaded={reader.contents}>
      {#snippet children(contents)}<Article {contents} title={guide.title} />{/snippet}
    </Await>
    {#if origin}
      <button class="button back no-print" onclick={() => reader.goBack()}>
        <ArrowLeft /><span class="clip">{t.backTo(origin.title)}</span>
      </button>
    {/if}
  </div>
  {#if reader.evidence.claim}<EvidencePanel />{/if}
</GuideFrame>

<style>
  .reading {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  .strip {
    padding: 5px 16px;
    background: color-mix(in srgb, var(--tone) 10%, transparent);
    color: var(--tone);
    font-size: var(--small);
    font-weight: 500;
    text-align: center;
  }
  a {
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  .back,
  .button.back:hover:enabled {
    position: absolute;
    bottom: 20px;
    align-self: center;
    max-width: 80%;
    border-radius: 99px;
    background: var(--overlay);
    box-shadow: var(--shadow);
  }
  @media print {
    .reading {
      display: block;
    }
  }
</style>
