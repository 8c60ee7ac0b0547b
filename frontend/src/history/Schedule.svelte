<script lang="ts">
  import { untrack } from 'svelte';
  import { api, type view } from '../bridge';
  import { Doing } from '../bridge/calls.svelte';
  import { moment } from '../i18n/format';
  import Block from '../ui/Block.svelte';
  import Choice from '../ui/Choice.svelte';
  import Field from '../ui/Field.svelte';
  import Problem from '../ui/Problem.svelte';
  import { t } from './text';

  let { guide }: { guide: view.Guide } = $props();

  const { when, budget } = untrack(() => guide.schedule);
  const named = (['never', 'weekly', 'monthly'] as const).find((name) => name === (when || 'never'));
  const form = $state({
    kind: named ?? ('cron' as keyof typeof t.whens),
    cron: named ? '0 6 * * 1' : when,
    budget: budget || untrack(() => guide.budget),
  });
  const saving = new Doing();

  function save() {
    const when = { never: '', weekly: 'weekly', monthly: 'monthly', cron: form.cron }[form.kind];
    saving.run(() => api.SetSchedule(guide.id, { when, budget: Math.round(form.budget), next: '' }));
  }
</script>

<Block title={t.schedule} hint={t.scheduleHint}>
  <div class="stack" onchange={save}>
    <Choice plain label={t.schedule} options={t.whens} bind:value={form.kind} />
    {#if form.kind !== 'never'}
      <div class="columns">
        {#if form.kind === 'cron'}<Field label={t.cron} hint={t.cronHint} bind:value={form.cron} />{/if}
        {#if guide.writer === 'model'}<Field
            label={t.budget}
            type="number"
            min="1"
            bind:value={form.budget}
          />{/if}
      </div>
    {/if}
  </div>
  <Problem fault={saving.fault} />
  {#if guide.schedule.next}
    <p class="hint" role="status">
      {guide.status === 'stopped' ? t.resting : t.next(moment(guide.schedule.next))}
    </p>
  {/if}
</Block>

<style>
  .columns:not(:has(:global(input))) {
    display: none;
  }
</style>
