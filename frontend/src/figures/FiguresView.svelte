<script lang="ts">
  import { api } from '../bridge';
  import { Loaded } from '../bridge/calls.svelte';
  import Finding from '../graph/Finding.svelte';
  import { nodeName } from '../graph/names';
  import { toneOf } from '../graph/tone';
  import Await from '../ui/Await.svelte';
  import Block from '../ui/Block.svelte';
  import { ShieldCheck } from '../ui/icons';
  import Page from '../ui/Page.svelte';
  import Some from '../ui/Some.svelte';
  import Checklist from './Checklist.svelte';
  import Sources from './Sources.svelte';
  import { t } from './text';
  import Tiles from './Tiles.svelte';
  import TokenChart from './TokenChart.svelte';

  let { id, version }: { id: string; version: number } = $props();

  const loaded = new Loaded(async () => {
    const [figures, { chapters }] = await Promise.all([api.Figures(id, version), api.Contents(id, version)]);
    const skipped = new Set(figures.skipped.map(({ id }) => id));
    return { figures, chapters, findings: figures.findings.filter(({ item }) => !skipped.has(item)) };
  });
</script>

<Page>
  <Await {loaded}>
    {#snippet children({ figures, chapters, findings })}
      <Tiles {figures} />
      <Checklist {id} {version} {chapters} checklist={figures.checklist} />
      <Sources {id} {figures} />
      {#if figures.spent.calls}<TokenChart nodes={figures.nodes} />{/if}
      <Block title={t.gates}>
        <ul class="columns">
          {#each figures.nodes.filter(({ kind }) => kind === 'gate') as gate (gate.id)}
            <li class="card" data-tone={toneOf(gate.gate)}>
              <p class="row"><ShieldCheck />{nodeName(gate.id)}</p>
              <p class="hint">{t.rounds(gate.round)}</p>
            </li>
          {/each}
        </ul>
      </Block>
      <Block title={t.findings}>
        {#if findings.length}
          <Some items={findings} first={8}>
            {#snippet children(finding)}<Finding {finding} />{/snippet}
          </Some>
        {:else}
          <p class="hint">{t.none}</p>
        {/if}
      </Block>
    {/snippet}
  </Await>
</Page>

<style>
  li {
    padding: 12px 14px;
  }
  li :global(svg) {
    color: var(--tone);
  }
  li .hint {
    padding-left: 24px;
  }
</style>
