<script lang="ts">
  import { untrack } from 'svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { ChevronDown, ChevronUp, X } from '../ui/icons';
  import { focused } from '../ui/modal';
  import { common } from '../ui/text';
  import { mark, matchesIn, rangesOf } from './marks';
  import { useReader } from './reader.svelte';
  import { t } from './text';

  let { onclose }: { onclose: () => void } = $props();
  const reader = useReader();

  /** Only so many matches around the chosen one are painted: a single letter has tens of thousands. */
  const painted = 200;

  let query = $state('');
  let matches = $state.raw<{ text: Element; nth: number }[]>([]);
  let at = $state(0);

  /** Starts at the first match from the place that is being read. */
  function search() {
    const texts = [...document.querySelectorAll('article :is(.prose, .findable)')];
    const here = document.querySelector(`[data-place="${reader.place}"] .findable`);
    const within = (texts: Element[]) =>
      texts.flatMap((text) => matchesIn(text, [query]).map((_, nth) => ({ text, nth })));
    const start = here ? texts.indexOf(here) : 0;
    const before = within(texts.slice(0, start));
    matches = before.concat(within(texts.slice(start)));
    at = before.length % matches.length || 0;
  }

  $effect(() => {
    void [query, reader.complete];
    const timer = setTimeout(search, 120);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    const words = untrack(() => [query]);
    const match = matches[at];
    const chosen = match && rangesOf(match.text, words)[match.nth];
    if (!chosen) return;
    const near = new Set(matches.slice(Math.max(0, at - painted), at + painted).map(({ text }) => text));
    const unmark = [
      mark(
        'found',
        [...near].flatMap((text) => rangesOf(text, words)),
      ),
      mark('chosen', [chosen]),
    ];
    untrack(() => reader.viewport?.reveal(chosen));
    return () => unmark.forEach((undo) => undo());
  });

  const move = (step: number) => (at = (at + step + matches.length) % matches.length || 0);

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Enter') move(event.shiftKey ? -1 : 1);
    else if (event.key === 'Escape') onclose();
    else return;
    event.stopPropagation();
  }
</script>

<div class="find row no-print" role="search">
  <input
    id="find"
    class="bare-input"
    aria-label={t.find}
    placeholder={t.find}
    spellcheck="false"
    bind:value={query}
    {onkeydown}
    {@attach focused}
  />
  <span class="hint number" role="status">{query.trim() ? t.match(at + 1, matches.length) : ''}</span>
  <IconButton icon={ChevronUp} label={t.previous} disabled={!matches.length} onclick={() => move(-1)} />
  <IconButton icon={ChevronDown} label={t.next} disabled={!matches.length} onclick={() => move(1)} />
  <IconButton icon={X} label={common.close} onclick={onclose} />
</div>

<style>
  .find {
    position: absolute;
    top: 10px;
    right: 16px;
    z-index: 5;
    gap: 0;
    width: min(400px, 100% - 32px);
    padding: 4px 4px 4px 14px;
    border: 1px solid var(--line-strong);
    border-radius: 10px;
    background: var(--overlay);
    box-shadow: var(--shadow);
  }
  span {
    padding: 0 8px;
  }
</style>
