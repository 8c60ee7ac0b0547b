<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './types';

  let { icon: Glyph, label, ...rest }: { icon: Icon; label: string } & HTMLButtonAttributes = $props();
</script>

<button type="button" aria-label={label} title={label} {...rest} class={['button quiet icon', rest.class]}>
  <Glyph />
</button>
