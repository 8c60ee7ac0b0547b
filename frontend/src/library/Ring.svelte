<script lang="ts">
  import type { Tone } from '../ui/types';

  let { share, tone }: { share: number; tone: Tone } = $props();
</script>

<svg viewBox="0 0 28 28" width="28" height="28" data-tone={tone} aria-hidden="true">
  <circle cx="14" cy="14" r="11" />
  {#if share}<circle class="share" cx="14" cy="14" r="11" pathLength="1" stroke-dasharray="{share} 1" />{/if}
  <circle class="knot" cx="14" cy="14" r="2.5" />
</svg>

<style>
  svg {
    rotate: -90deg;
    fill: none;
    stroke: var(--line);
    stroke-width: 2;
  }
  .share {
    stroke: var(--tone);
    stroke-linecap: round;
  }
  .knot {
    fill: var(--tone);
    stroke: none;
  }
</style>
