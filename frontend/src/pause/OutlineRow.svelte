<script lang="ts">
  import { tick } from 'svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { ArrowDown, ArrowUp, X } from '../ui/icons';
  import { common } from '../ui/text';
  import { t } from './text';

  interface Props {
    id: string;
    number: string;
    label: string;
    title: string;
    facts?: number;
    onmove: (step: number) => void;
    ondrop: () => void;
  }
  let { id, number, label, title = $bindable(), facts, onmove, ondrop }: Props = $props();

  /** The focus follows the row, so that one can go on moving it. */
  async function move(step: number) {
    const button = `move-${id}-${step}`;
    onmove(step);
    await tick();
    document.getElementById(button)?.focus();
  }
</script>

<div class={['row', { chapter: facts === undefined }]}>
  <span class="index hint number">{number}</span>
  <input class="input" aria-label={label} required bind:value={title} />
  {#if facts}<span class="hint number wide-only">{t.facts(facts)}</span>{/if}
  <IconButton id="move-{id}--1" icon={ArrowUp} label={t.up(title)} onclick={() => move(-1)} />
  <IconButton id="move-{id}-1" icon={ArrowDown} label={t.down(title)} onclick={() => move(1)} />
  <IconButton icon={X} label={common.remove(title)} onclick={ondrop} />
</div>

<style>
  .row {
    gap: 2px;
  }
  .index {
    flex: 0 0 2.4em;
  }
  input {
    margin-right: 6px;
    text-overflow: ellipsis;
  }
  input:not(:hover, :focus) {
    border-color: transparent;
    background: none;
  }
  .chapter input {
    font: 560 1.0625rem var(--serif);
  }
</style>
