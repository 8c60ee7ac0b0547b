<script lang="ts">
  import type { view } from '../bridge';
  import { stageName, stageShare } from '../graph/names';
  import { explain } from '../i18n/codes';
  import { day, money, percent } from '../i18n/format';
  import Badge from '../ui/Badge.svelte';
  import GuideMenu from './GuideMenu.svelte';
  import Ring from './Ring.svelte';
  import { homeOf, isHalted, stateOf, toneOf } from './state';
  import { t } from './text';

  let { guide }: { guide: view.Guide } = $props();

  const done = $derived(guide.status === 'done');
  const summary = $derived.by(() => {
    if (guide.status === 'queued') return t.waiting;
    if (guide.status === 'running') return stageName(guide.stage);
    if (isHalted(guide)) return explain(guide.reason.code);
    return [t.chapters(guide.chapters), t.words(guide.words), `${percent(guide.coverage)} ${t.covered}`].join(
      ' · ',
    );
  });
</script>

<div class="guide row">
  <Ring share={done ? guide.coverage : stageShare(guide.stage)} tone={toneOf(guide)} />
  <div class="grow">
    <div class="row">
      <a class="clip" href={homeOf(guide)}>{guide.title}</a>
      {#if !done}<Badge tone={toneOf(guide)} label={stateOf(guide)} />{/if}
    </div>
    <p class="hint">{summary}</p>
  </div>
  <div class="facts hint number wide-only">
    <p>{day(guide.updated)}</p>
    <p>{guide.writer === 'builtin' ? t.free : money(guide.total.cost)}</p>
  </div>
  <div class="menu"><GuideMenu {guide} /></div>
</div>

<style>
  .guide {
    position: relative;
    gap: 16px;
    margin: 0 -12px;
    padding: 13px 8px 13px 12px;
    border-radius: 10px;
  }
  .guide:hover {
    background: var(--hover);
  }
  a {
    font: 540 1.125rem/1.45 var(--serif);
  }
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  .facts {
    color: var(--faint);
    font-size: var(--tiny);
    text-align: right;
  }
  .menu {
    position: relative;
  }
</style>
