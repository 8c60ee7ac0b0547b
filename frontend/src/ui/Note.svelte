<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Info } from './icons';
  import type { Icon, Tone } from './types';

  let {
    tone = 'plain',
    icon: Glyph = Info,
    children,
  }: { tone?: Tone; icon?: Icon; children: Snippet } = $props();
</script>

<div class="note" data-tone={tone} role={tone === 'bad' ? 'alert' : 'note'}>
  <Glyph />
  <div class="grow">{@render children()}</div>
</div>

<style>
  .note {
    display: flex;
    gap: 10px;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone) 8%, transparent);
    font-size: var(--small);
    line-height: 1.5;
    overflow-wrap: anywhere;
  }
  .note > :global(svg) {
    margin-top: 2px;
    color: var(--tone);
  }
</style>
