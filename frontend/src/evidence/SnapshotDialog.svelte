<!-- A quote, marked in the text that was stored when the source was read. -->
<script lang="ts">
  import { api, type view } from '../bridge';
  import { Doing, Loaded } from '../bridge/calls.svelte';
  import { day } from '../i18n/format';
  import Await from '../ui/Await.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { ExternalLink } from '../ui/icons';
  import Problem from '../ui/Problem.svelte';
  import Rendered from '../ui/Rendered.svelte';
  import { t } from './text';

  interface Props {
    id: string;
    version: number;
    quote: view.Quote;
    source: view.Source;
    onclose: () => void;
  }
  let { id, version, quote, source, onclose }: Props = $props();

  const snapshot = new Loaded(() => api.Snapshot(id, version, quote));
  const opening = new Doing();
  const facts = $derived([
    source.publisher,
    quote.page && t.page(quote.page),
    t.stored(day(source.date)),
    source.licence,
  ]);

  function showQuote(prose: HTMLElement) {
    prose.querySelector('mark')?.scrollIntoView({ block: 'center' });
  }
</script>

<Dialog wide title={source.title} {onclose}>
  <div class="row wrap">
    <p class="grow hint">{facts.filter(Boolean).join(' · ')}</p>
    <button
      class="button"
      title={source.location}
      onclick={() => opening.run(() => api.OpenOriginal(source))}
    >
      <ExternalLink />{t.original}
    </button>
  </div>
  <Problem fault={opening.fault} />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section tabindex="0" aria-label={t.snapshot}>
    <Await loaded={snapshot}>
      {#snippet children({ html })}<Rendered {html} {@attach showQuote} />{/snippet}
    </Await>
  </section>
</Dialog>

<style>
  p {
    flex-basis: 240px;
  }
  section {
    height: 64vh;
    padding: 24px var(--gutter);
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 9px;
    background: var(--page);
    font-size: 0.9375rem;
  }
  section :global(.prose) {
    color: var(--muted);
  }
</style>
