<script lang="ts">
  import { useReader } from '../reader/reader.svelte';
  import { useApp } from '../shell/app.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { ArrowRight, ChevronDown, ChevronUp } from '../ui/icons';
  import Panel from '../ui/Panel.svelte';
  import Rendered from '../ui/Rendered.svelte';
  import SnapshotDialog from './SnapshotDialog.svelte';
  import { t } from './text';

  const app = useApp();
  const reader = useReader();
  const { evidence, id, version } = reader;

  const quotes = $derived(evidence.claim?.quotes ?? []);
  const cited = $derived(
    [...new Set(quotes.map(({ source }) => source))].flatMap(
      (number) => reader.contents.value?.sources[number - 1] ?? [],
    ),
  );
  const publishers = $derived(new Set(cited.map(({ publisher }) => publisher)).size);

  $effect(() => {
    const pieces = evidence.claim?.pieces ?? [];
    for (const piece of pieces) piece.classList.add('selected');
    // The panel may have made the text reflow; the claim is sought once that has settled.
    const timer = setTimeout(() => pieces[0] && reader.viewport?.reveal(pieces[0]), 50);
    return () => {
      clearTimeout(timer);
      for (const piece of pieces) piece.classList.remove('selected');
    };
  });
</script>

<Panel title={t.title} width={380} onclose={() => evidence.close()}>
  {#snippet tools()}
    <IconButton icon={ChevronUp} label={t.previous} onclick={() => evidence.move(-1)} />
    <IconButton icon={ChevronDown} label={t.next} onclick={() => evidence.move(1)} />
  {/snippet}
  <div>
    <p class="hint" aria-live="polite">{t.summary(quotes.length, publishers)}</p>
    {#each cited as source (source.number)}
      <figure>
        <figcaption>
          <p class="publisher">{source.publisher}</p>
          <p class="hint">{source.title}</p>
        </figcaption>
        {#each quotes.filter((quote) => quote.source === source.number) as quote (quote)}
          <blockquote><Rendered html={quote.html} /></blockquote>
          <button
            class="link row"
            onclick={() => app.openDialog(SnapshotDialog, { id, version, quote, source })}
          >
            {t.inSource}{quote.page ? `, ${t.page(quote.page)}` : ''}<ArrowRight />
          </button>
        {/each}
      </figure>
    {/each}
  </div>
</Panel>

<style>
  /* Each quote hangs on the thread by a knot. */
  figure {
    position: relative;
    margin: 0 0 0 4px;
    padding: 0 0 28px 18px;
    border-left: 1px solid color-mix(in srgb, var(--accent) 45%, transparent);
  }
  figure:first-of-type {
    margin-top: 24px;
  }
  figure:last-of-type {
    padding-bottom: 0;
  }
  figure::before {
    position: absolute;
    left: -5px;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 0 0 4px var(--raised);
    content: '';
  }
  figcaption {
    translate: 0 -6px;
    overflow-wrap: anywhere;
  }
  .publisher {
    font-weight: 600;
  }
  blockquote {
    margin: 2px 0 10px;
    font: 1.03125rem var(--serif);
  }
  blockquote :global(.prose) {
    color: var(--text);
    line-height: 1.55;
  }
  button + blockquote {
    margin-top: 20px;
  }
  /* A quoted table has no room for columns: each row runs on as a line. */
  blockquote :global(.prose :is(table, thead, tbody, tr)) {
    display: block;
  }
  blockquote :global(.prose :is(th, td)) {
    display: inline;
    padding: 0;
    border: 0;
  }
  blockquote :global(.prose :is(th, td):not(:last-child)::after) {
    color: var(--faint);
    content: ' · ';
  }
  button {
    gap: 5px;
    font-size: var(--small);
    font-weight: 500;
  }
</style>
