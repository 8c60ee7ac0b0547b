<script lang="ts">
  import type { view } from '../bridge';
  import { useApp } from '../shell/app.svelte';
  import Canvas from './Canvas.svelte';
  import Edge from './Edge.svelte';
  import { layOut } from './layout';
  import { stageName } from './names';
  import NodeCard from './NodeCard.svelte';
  import { t } from './text';

  let { status, selected = $bindable() }: { status: view.Status; selected: string | undefined } = $props();
  const { narrow } = useApp();

  const layout = $derived(layOut(status, narrow.current));
  const reached = $derived(
    status.nodes.filter((node) => node.open + node.running + node.done + node.failed).map(({ id }) => id),
  );
  // The thread also runs through a node that had nothing to do, once a later one has been reached.
  const passed = $derived(
    status.nodes
      .slice(0, status.nodes.findLastIndex(({ id }) => reached.includes(id)) + 1)
      .map(({ id }) => id),
  );

  function gateState({ gate, running, open }: view.Node) {
    if (gate && running) return 'checking';
    return gate && open && status.status === 'failed' ? 'blocked' : gate;
  }
</script>

<Canvas width={layout.width} height={layout.height}>
  <svg class="edges" width={layout.width} height={layout.height} aria-hidden="true">
    {#each layout.routes as { from, to, kind, points } (`${from} ${to}`)}
      <Edge {points} {kind} lit={passed.includes(to)} />
    {/each}
  </svg>
  {#each layout.titles as [stage, [x, y]], i (stage)}
    <h2
      class={['eyebrow', { current: status.status !== 'done' && stage === status.stage }]}
      style:left="{x}px"
      style:top="{y}px"
    >
      {i + 1} · {stageName(stage)}
    </h2>
    {#each status.nodes.filter((node) => node.stage === stage) as node (node.id)}
      {const box = $derived(layout.boxes.get(node.id))}
      {#if box}
        <NodeCard
          node={{ ...node, gate: gateState(node) }}
          {box}
          selected={selected === node.id}
          onclick={() => (selected = selected === node.id ? undefined : node.id)}
        />
      {/if}
    {/each}
  {/each}

  {#snippet legend()}
    <ul class="legend row grow">
      {#each Object.entries(t.edges) as [kind, name] (kind)}
        <li class="row">
          <svg width="30" height="10" aria-hidden="true">
            <Edge
              points={[
                [1, 5],
                [30, 5],
              ]}
              {kind}
              lit
            />
          </svg>{name}
        </li>
      {/each}
    </ul>
  {/snippet}
</Canvas>

<style>
  .edges,
  h2 {
    position: absolute;
  }
  .current {
    color: var(--accent);
  }
  .legend {
    gap: 16px;
    color: var(--faint);
    font-size: var(--tiny);
  }
</style>
