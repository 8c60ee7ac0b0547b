<!-- Why a run stands still, and the ways on. -->
<script lang="ts">
  import type { view } from '../bridge';
  import { stageName } from '../graph/names';
  import { explain } from '../i18n/codes';
  import { count } from '../i18n/format';
  import { lookUp } from '../i18n/language.svelte';
  import { worded } from '../i18n/messages';
  import { stateOf, tokensOf, toneOf } from '../library/state';
  import { useApp } from '../shell/app.svelte';
  import { common } from '../ui/text';
  import { t } from './text';
  import { ways } from './ways';

  let { status }: { status: view.Status } = $props();
  const app = useApp();

  const selfEvident = ['user-paused', 'stopped', 'outline-review', 'over-budget', 'other-language'];
  const said = $derived(worded(status.reason.message));

  function nameOf(way: string) {
    if (way === 'retry' && status.status === 'failed') return common.retry;
    if (way === 'switch-language') return status.lang === 'de' ? t.inEnglish : t.inGerman;
    return lookUp(t.ways, way) ?? way;
  }
  const take = (way: string) => app.toasts.attempt(async () => lookUp(ways, way)?.(app, status));
</script>

<section class="stack" data-tone={toneOf(status)} aria-labelledby="halt">
  <div aria-live="polite">
    <p class="eyebrow">{[stateOf(status), stageName(status.stage)].filter(Boolean).join(' · ')}</p>
    <h2 id="halt">{explain(status.reason.code)}</h2>
    {#if !selfEvident.includes(status.reason.code)}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="message hint" lang={said ? undefined : 'en'} tabindex="0">
        {#each (said ?? status.reason.message).split('\n') as line, i (i)}<p>{line}</p>{/each}
      </div>
    {/if}
    {#if status.reason.code === 'other-language'}<p class="hint">{t.noTranslation}</p>{/if}
    {#if status.status === 'over-budget'}<p class="hint">
        {t.spent(count(tokensOf(status.spent)), count(status.budget))}
      </p>{/if}
    {#if status.published}<p class="hint">{t.stillReadable}</p>{/if}
  </div>
  <div class="row wrap">
    {#each status.reason.ways as way, i (way)}
      <button class={['button', { primary: !i }]} onclick={() => take(way)}>
        {nameOf(way)}
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    margin: 16px min(24px, var(--gutter)) 4px;
    padding: 16px 20px 18px;
    border: 1px solid color-mix(in srgb, var(--tone) 30%, transparent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--tone) 6%, transparent);
  }
  .eyebrow {
    color: var(--tone);
  }
  h2 {
    margin: 2px 0;
    font: 560 1.25rem/1.3 var(--serif);
  }
  .message {
    max-height: 30vh;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  .message p + p {
    margin-top: 6px;
    padding-left: 10px;
    border-left: 2px solid color-mix(in srgb, var(--tone) 30%, transparent);
  }
  .message[lang]::first-letter {
    text-transform: uppercase;
  }
</style>
