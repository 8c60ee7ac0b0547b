<!-- The app's mark: a thread through three knots. -->
<script lang="ts">
  let { size = 22 }: { size?: number } = $props();
</script>

<svg width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
  <path d="M18 4H9a4 4 0 0 0 0 8h6a4 4 0 0 1 0 8H6" stroke-width={size > 32 ? 1 : 1.6} />
  <circle cx="18" cy="4" r="2.1" />
  <circle cx="12" cy="12" r="2.1" />
  <circle cx="6" cy="20" r="2.1" />
</svg>

<style>
  svg {
    fill: var(--accent);
  }
  path {
    fill: none;
    stroke: var(--accent);
  }
</style>
