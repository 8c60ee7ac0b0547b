<!-- The only place where HTML enters the page. It must come from Go's renderer, which sanitises it. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  let { html, ...rest }: { html: string } & HTMLAttributes<HTMLDivElement> = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -->
<div {...rest} class={['prose', rest.class]}>{@html html}</div>
