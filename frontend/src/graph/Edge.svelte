<script lang="ts">
  import { pathOf, type Point } from './layout';

  /** A lit edge is one that work has gone along. */
  let { points, kind, lit }: { points: Point[]; kind: string; lit: boolean } = $props();

  const arrow = $derived.by(() => {
    const [[fromX, fromY] = [0, 0], [x, y] = [0, 0]] = points.slice(-2);
    return `translate(${x} ${y}) rotate(${(Math.atan2(y - fromY, x - fromX) * 180) / Math.PI})`;
  });
</script>

<g class={{ lit }} data-edge={kind}>
  <path class="line" d={pathOf(points)} />
  <path d="M-5.5 -3.5L-1 0L-5.5 3.5" transform={arrow} />
</g>

<style>
  g {
    fill: none;
    stroke: var(--line-strong);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.4;
  }
  .lit {
    stroke: var(--accent);
  }
  [data-edge='repair'] {
    stroke: var(--muted);
    opacity: 0.6;
  }
  [data-edge='repair'] .line {
    stroke-dasharray: 0.5 4;
  }
  [data-edge='return'] {
    stroke: var(--busy);
    opacity: 0.6;
  }
  [data-edge='return'] .line {
    stroke-dasharray: 7 5;
  }
</style>
