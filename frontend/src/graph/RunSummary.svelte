<script lang="ts">
  import { api, type view } from '../bridge';
  import { Loaded } from '../bridge/calls.svelte';
  import { compact, money } from '../i18n/format';
  import Ring from '../library/Ring.svelte';
  import { stateOf, tokensOf, toneOf } from '../library/state';
  import { t as library } from '../library/text';
  import { useApp } from '../shell/app.svelte';
  import { guideLink } from '../shell/route';
  import { BookOpen, Pause, Square } from '../ui/icons';
  import { stageName, stageShare } from './names';
  import { t } from './text';

  let { guide }: { guide: view.Guide } = $props();
  const { router, toasts } = useApp();

  const done = $derived(guide.status === 'done');
  const headline = $derived.by(() => {
    if (done) return t.ready;
    return guide.status === 'queued' ? library.waiting : `${stateOf(guide)} · ${stageName(guide.stage)}`;
  });
  const finished = $derived(done ? guide.id : '');
  const skipped = new Loaded(async () => (finished ? (await api.Figures(finished, 0)).skipped.length : 0));
  const cost = $derived(
    guide.writer === 'builtin'
      ? t.builtin
      : `${t.spent(compact(tokensOf(guide.spent)), compact(guide.budget))} · ${money(guide.spent.cost)}`,
  );
</script>

<div class="summary row wrap">
  <Ring share={done ? 1 : stageShare(guide.stage)} tone={toneOf(guide)} />
  <div class="grow">
    <h2 aria-live="polite">{headline}</h2>
    <p class="hint number">
      {#if guide.version > 1}{t.version(guide.version)} ·{/if}
      {cost}
      {#if skipped.value}· <a
          class="link"
          href={guideLink(guide.id, 'figures')}
          onclick={() => (router.toSkipped = true)}
        >
          {t.skipped(skipped.value)}
        </a>{/if}
    </p>
  </div>
  {#if done}
    <a class="button primary" href={guideLink(guide.id, 'read')}><BookOpen />{t.read}</a>
  {:else}
    <button class="button" onclick={() => toasts.attempt(() => api.Pause(guide.id))}>
      <Pause />{library.pause}
    </button>
    <button class="button quiet wide-only" onclick={() => toasts.attempt(() => api.Stop(guide.id))}>
      <Square />{library.stop}
    </button>
  {/if}
</div>

<style>
  .link {
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  .summary {
    gap: 8px 12px;
    padding: 18px min(24px, var(--gutter)) 6px;
  }
  .grow {
    flex-basis: 150px;
  }
  h2 {
    font-size: 0.9375rem;
  }
</style>
