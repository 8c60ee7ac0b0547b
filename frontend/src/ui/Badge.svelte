<script lang="ts">
  import type { Tone } from './types';

  let { tone = 'plain', label }: { tone?: Tone; label: string } = $props();
</script>

<span data-tone={tone}>{label}</span>

<style>
  span {
    flex: none;
    padding: 1px 8px;
    border-radius: 99px;
    background: color-mix(in srgb, var(--tone) 11%, transparent);
    color: var(--tone);
    font-size: var(--tiny);
    font-weight: 500;
    white-space: nowrap;
  }
</style>
