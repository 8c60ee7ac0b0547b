<!-- A text of the guide, whose claims and links can be chosen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { view } from '../bridge';
  import { useApp } from '../shell/app.svelte';
  import Rendered from '../ui/Rendered.svelte';
  import { dress } from './dress';
  import { useReader } from './reader.svelte';

  let { text, place }: { text: view.Text; place: string } = $props();
  const reader = useReader();
  const { toasts } = useApp();

  function prepare(prose: HTMLElement) {
    untrack(() => dress(prose));
    reader.evidence.register(prose, text);
  }

  function choose({ target }: Event) {
    if (!(target instanceof Element)) return;
    const link = target.closest('a')?.getAttribute('href');
    const claim = target.closest<HTMLElement>('.claim');
    if (link?.startsWith('#s-')) toasts.attempt(() => reader.follow(link.slice('#s-'.length), place));
    else if (claim && !link) reader.evidence.select(claim);
  }

  // Whoever has selected words wants to copy them.
  const onclick = (event: MouseEvent) => (getSelection()?.isCollapsed ?? true) && choose(event);
  const onkeydown = (event: KeyboardEvent) =>
    event.key === 'Enter' && !(event.target instanceof HTMLAnchorElement) && choose(event);
</script>

<Rendered html={text.html} {onclick} {onkeydown} {@attach prepare} />
