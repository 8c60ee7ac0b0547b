<!-- Why a run stands still, and the ways on. -->
<script lang="ts">
  import type { view } from '../bridge';
  import { stageName } from '../graph/names';
  import { explain } from '../i18n/codes';
  import { count } from '../i18n/format';
  import { lookUp } from '../i18n/language.svelte';
  import { stateOf, tokensOf, toneOf } from '../library/state';
  import { useApp } from '../shell/app.svelte';
  import { common } from '../ui/text';
  import { t } from './text';
  import { ways } from './ways';

  let { status }: { status: view.Status } = $props();
  const app = useApp();

  const selfEvident = ['user-paused', 'stopped', 'outline-review', 'over-budget', 'other-language'];
  const nameOf = (way: string) =>
    way === 'retry' && status.status === 'failed' ? common.retry : (lookUp(t.ways, way) ?? way);
  const take = (way: string) => app.toasts.attempt(async () => lookUp(ways, way)?.(app, status));
</script>

<section class="stack" data-tone={toneOf(status)} aria-labelledby="halt">
  <div aria-live="polite">
    <p class="eyebrow">{[stateOf(status), stageName(status.stage)].filter(Boolean).join(' · ')}</p>
    <h2 id="halt">{explain(status.reason.code)}</h2>
    {#if !selfEvident.includes(status.reason.code)}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <p class="message hint" lang="en" tabindex="0">{status.reason.message}</p>{/if}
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
    max-height: 7.5em;
    overflow-y: auto;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .message::first-letter {
    text-transform: uppercase;
  }
</style>
