<script lang="ts">
  import type { view } from '../bridge';
  import { compact, count, money, percent } from '../i18n/format';
  import { tokensOf } from '../library/state';
  import { t as reader } from '../reader/text';
  import { common } from '../ui/text';
  import { t } from './text';

  let { figures }: { figures: view.Figures } = $props();

  const having = (status: string) => figures.checklist.filter((item) => item.status === status).length;
  const tiles = $derived([
    [
      t.coverage,
      percent(figures.coverage),
      t.ofPoints(having('covered'), figures.checklist.length - having('unconfirmed')),
    ],
    [t.repetition, percent(figures.repeatRate), t.ofSentences],
    [t.length, count(figures.words), reader.sourceCount(figures.sources.length)],
    [
      t.cost,
      money(figures.spent.cost),
      figures.spent.calls ? `${compact(tokensOf(figures.spent))} ${common.tokens}` : t.free,
    ],
  ]);
</script>

<dl>
  {#each tiles as [name, value, hint] (name)}
    <div class="card">
      <dt class="eyebrow">{name}</dt>
      <dd class="value number">{value}</dd>
      <dd class="hint">{hint}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
    gap: 12px;
  }
  .value {
    font: 500 1.875rem/1.35 var(--serif);
  }
</style>
