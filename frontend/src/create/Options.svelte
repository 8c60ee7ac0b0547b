<script lang="ts">
  import { count } from '../i18n/format';
  import Choice from '../ui/Choice.svelte';
  import Field from '../ui/Field.svelte';
  import Switch from '../ui/Switch.svelte';
  import type { Request } from './request.svelte';
  import { t } from './text';

  let { request = $bindable() }: { request: Request } = $props();
  const estimate = $derived(request.estimate.value);
</script>

<div class="stack loose">
  <Field label={t.focus} hint={t.focusHint} bind:value={request.focus} />
  <div class="columns">
    <div class="stack tight">
      <Choice label={t.depth} options={t.depths} bind:value={request.depth} />
      <p class="hint">{t.depthHints[request.depth]}</p>
    </div>
    {#if estimate?.writer === 'model'}
      <Field
        label={t.budget}
        hint={t.budgetHint}
        type="number"
        min="1"
        placeholder={count(estimate.budget)}
        bind:value={() => request.budget || '', (tokens) => (request.budget = Number(tokens))}
      />
    {/if}
  </div>
  <div class="columns">
    <Switch label={t.web} hint={t.webHint} bind:checked={request.web} />
    <Switch label={t.review} hint={t.reviewHint} bind:checked={request.reviewOutline} />
  </div>
</div>
