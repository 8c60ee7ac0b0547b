<script lang="ts">
  import type { view } from '../bridge';
  import { nodeName } from '../graph/names';
  import { compact, count, money } from '../i18n/format';
  import { tokensOf } from '../library/state';
  import Block from '../ui/Block.svelte';
  import { t } from './text';

  let { nodes }: { nodes: view.Node[] } = $props();

  const spending = $derived(nodes.filter(({ spent }) => spent.calls));
  const most = $derived(Math.max(1, ...spending.map(({ spent }) => tokensOf(spent))));
</script>

<Block title={t.tokens}>
  <p class="row hint"><i></i>{t.input}<i class="out"></i>{t.output}</p>
  <table>
    <tbody>
      {#each spending as { id, spent } (id)}
        <tr>
          <th scope="row">{nodeName(id)}</th>
          <td
            class="bar"
            title="{t.input} {count(spent.inputTokens)} · {t.output} {count(spent.outputTokens)}"
          >
            <div>
              <i style:width="{(100 * spent.inputTokens) / most}%"></i>
              <i class="out" style:width="{(100 * spent.outputTokens) / most}%"></i>
            </div>
          </td>
          <td class="number">{compact(tokensOf(spent))}</td>
          <td class="number">{money(spent.cost)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Block>

<style>
  table {
    border-collapse: collapse;
    font-size: var(--small);
  }
  th {
    padding: 4px 0;
    font-weight: 400;
    text-align: left;
    white-space: nowrap;
  }
  td {
    padding-left: 16px;
    color: var(--muted);
    text-align: right;
  }
  .bar {
    width: 100%;
  }
  div {
    display: flex;
    gap: 1px;
  }
  i {
    width: 10px;
    min-width: 1px;
    height: 10px;
    border-radius: 2px;
    background: color-mix(in srgb, var(--accent-fill) 42%, transparent);
  }
  .out {
    background: var(--accent);
  }
  p .out {
    margin-left: 10px;
  }
</style>
