<!-- Shows a drawing of a given size: fitted at first, then panned by dragging and zoomed with Ctrl and the wheel. -->
<script lang="ts">
  import { flushSync, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { useApp } from '../shell/app.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { Minus, Plus, Scan } from '../ui/icons';
  import { t } from './text';

  let {
    width,
    height,
    legend,
    children,
  }: { width: number; height: number; legend: Snippet; children: Snippet } = $props();
  const { narrow } = useApp();

  let port: HTMLElement;
  const room = $state({ width: 0, height: 0 });
  let chosen = $state<number>();
  // A narrow window scrolls downwards. Fitting stops where the names would be too small to read.
  const fitted = $derived(
    Math.min(1.15, (room.width - 12) / width, narrow.current ? 1 : (room.height - 24) / height),
  );
  const scale = $derived(chosen ?? Math.max(0.7, fitted));

  /** Keeps the point (x, y) of the viewport in its place. */
  function zoom(factor: number, x = room.width / 2, y = room.height / 2) {
    const before = scale;
    const [left, top] = [port.scrollLeft + x, port.scrollTop + y];
    chosen = Math.min(2.5, Math.max(0.3, before * factor));
    flushSync();
    port.scrollTo((left * scale) / before - x, (top * scale) / before - y);
  }

  function wheel(event: WheelEvent) {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { left, top } = port.getBoundingClientRect();
    zoom(Math.exp(-event.deltaY / 400), event.clientX - left, event.clientY - top);
  }

  function grab(event: PointerEvent) {
    const onNode = event.target instanceof Element && event.target.closest('button');
    if (event.pointerType !== 'mouse' || event.button || onNode || event.target === port) return;
    port.setPointerCapture(event.pointerId);
    const [x, y] = [port.scrollLeft + event.clientX, port.scrollTop + event.clientY];
    const release = on(port, 'pointermove', (move) => port.scrollTo(x - move.clientX, y - move.clientY));
    port.addEventListener('lostpointercapture', release, { once: true });
  }
</script>

<div class="canvas">
  <div
    class="port"
    role="group"
    aria-label={t.graph}
    bind:this={port}
    bind:offsetWidth={room.width}
    bind:offsetHeight={room.height}
    onpointerdown={grab}
    {@attach (element) => on(element, 'wheel', wheel, { passive: false })}
  >
    <div class="ground">
      <div class="scaled" style:width="{width * scale}px" style:height="{height * scale}px">
        <div
          class="drawing"
          style:width="{width}px"
          style:height="{height}px"
          style:transform="scale({scale})"
        >
          {@render children()}
        </div>
      </div>
    </div>
  </div>
  <footer class="row">
    {@render legend()}
    <IconButton class="wide-only" icon={Minus} label={t.zoomOut} onclick={() => zoom(0.8)} />
    <IconButton class="wide-only" icon={Plus} label={t.zoomIn} onclick={() => zoom(1.25)} />
    <IconButton
      icon={Scan}
      label={t.fit}
      onclick={() => (chosen = scale === fitted || fitted >= 0.7 ? undefined : fitted)}
    />
  </footer>
</div>

<style>
  .canvas {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 200px;
  }
  .port {
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
  .ground {
    display: grid;
    place-content: center;
    width: max-content;
    min-width: 100%;
    min-height: 100%;
    padding: 10px 0;
    cursor: grab;
    -webkit-user-select: none;
    user-select: none;
  }
  .scaled {
    overflow: clip;
  }
  .drawing {
    position: relative;
    transform-origin: 0 0;
  }
  footer {
    gap: 2px;
    padding: 4px 12px 8px min(24px, var(--gutter));
  }
</style>
