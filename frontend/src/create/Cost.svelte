<!-- Who will write, and what that is likely to cost. -->
<script lang="ts">
  import { compact, money } from '../i18n/format';
  import type { Request } from './request.svelte';
  import { t } from './text';

  let { request }: { request: Request } = $props();
  const estimate = $derived(request.estimate.value);
</script>

<p class="hint">
  {#if estimate?.writer === 'model'}
    {t.estimate(estimate.model || estimate.host, compact(estimate.tokens), money(estimate.cost))}
    {#if estimate.tokens > (request.budget || estimate.budget)}<strong>{t.overBudget}</strong>{/if}
  {:else if estimate}
    {t.builtin} <a class="link" href="#/settings">{t.addKey}</a>
  {/if}
</p>

<style>
  p {
    min-height: 1.5em;
  }
  a {
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  strong {
    color: var(--warn);
    font-weight: 500;
  }
</style>
