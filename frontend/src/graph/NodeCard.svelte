<script lang="ts">
  import type { view } from '../bridge';
  import { count } from '../i18n/format';
  import { lookUp } from '../i18n/language.svelte';
  import { ShieldCheck } from '../ui/icons';
  import type { Box } from './layout';
  import { nodeName } from './names';
  import { t, taskStates } from './text';
  import { nodeTone, toneOf } from './tone';

  let {
    node,
    box,
    selected,
    onclick,
  }: { node: view.Node; box: Box; selected: boolean; onclick: () => void } = $props();

  const gate = $derived(node.kind === 'gate');
  const states = $derived(taskStates.filter((state) => node[state] > 0));
  const total = $derived(states.reduce((sum, state) => sum + node[state], 0));

  /** The panel takes room from the graph, which is fitted anew in the next frames. */
  function keepInSight(card: HTMLElement) {
    if (!selected) return;
    const timer = setTimeout(
      () => card.scrollIntoView({ block: innerWidth < 768 ? 'start' : 'nearest', inline: 'nearest' }),
      100,
    );
    return () => clearTimeout(timer);
  }
</script>

<button
  class={{ gate, idle: !total }}
  data-node={node.id}
  data-tone={nodeTone(node)}
  aria-pressed={selected}
  style:left="{box.x}px"
  style:top="{box.y}px"
  style:width="{box.width}px"
  style:height="{box.height}px"
  {onclick}
  {@attach keepInSight}
>
  <span class="name row">
    {#if gate}<ShieldCheck />{:else}<i></i>{/if}
    <span class="clip">{nodeName(node.id)}</span>
  </span>
  <span class="counts row number">
    {#if gate}
      {lookUp(t.gates, node.gate) ?? node.gate}{node.round ? ` · ${t.round(node.round)}` : ''}
    {:else}
      {#each states as state (state)}
        <span data-tone={states.length > 1 ? toneOf(state) : 'plain'} title={t.states[state]}>
          {count(node[state])} <span class={{ unseen: states.length > 2 }}>{t.states[state]}</span>
        </span>
      {:else}
        {t.idle}
      {/each}
    {/if}
  </span>
  {#if !gate && node.done < total}<span
      class="progress"
      style:width="calc((100% - 20px) * {node.done / total})"
    ></span>{/if}
</button>

<style>
  button {
    position: absolute;
    padding: 0 11px;
    scroll-margin: 24px;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 9px;
    background: var(--raised);
  }
  .idle {
    border-color: var(--line);
    background: var(--page);
    color: var(--muted);
  }
  .gate > span {
    justify-content: center;
  }
  .gate {
    border-radius: 27px;
  }
  .gate:not(.idle),
  button[data-tone='busy'],
  button[data-tone='bad'] {
    border-color: color-mix(in srgb, var(--tone) 55%, var(--line));
    background: color-mix(in srgb, var(--tone) 7%, var(--raised));
  }
  button:hover {
    border-color: var(--muted);
  }
  button[aria-pressed='true'][data-node] {
    border-color: var(--accent);
    box-shadow: 0 0 0 3px var(--accent-wash);
  }
  .name {
    gap: 6px;
    font-size: var(--small);
    font-weight: 550;
  }
  .name :global(svg) {
    color: var(--tone);
  }
  i {
    flex: none;
    width: 7px;
    height: 7px;
    margin-right: 1px;
    border-radius: 50%;
    background: var(--tone);
  }
  .idle i {
    background: var(--line-strong);
  }
  .counts {
    padding-left: 14px;
    color: var(--faint);
    font-size: var(--tiny);
  }
  .gate .counts {
    padding-left: 0;
  }
  .counts > span {
    color: var(--tone);
  }
  .progress {
    position: absolute;
    bottom: 0;
    left: 10px;
    height: 2px;
    background: var(--tone);
  }
</style>
