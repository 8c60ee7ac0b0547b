<script lang="ts">
  import { untrack } from 'svelte';
  import { api, type view } from '../bridge';
  import SourceLine from '../evidence/SourceLine.svelte';
  import { useApp } from '../shell/app.svelte';
  import Chapter from './Chapter.svelte';
  import { mark } from './marks';
  import { useReader } from './reader.svelte';
  import { t } from './text';
  import TitlePage from './TitlePage.svelte';

  let { contents, title }: { contents: view.Contents; title: string } = $props();
  const { router, preferences, toasts } = useApp();
  const reader = useReader();

  let opened = $state(false);
  let scroller: HTMLElement;

  // Opens where the user left off, unless a passage was asked for; and goes to those asked for later.
  $effect(() => {
    const passage = router.passage?.guide === reader.id ? router.passage : undefined;
    untrack(() => {
      if (!passage && opened) return;
      opened = true;
      router.passage = undefined;
      scroller.focus({ preventScroll: true });
      if (contents.chapters.length)
        toasts.attempt(() => open(passage?.place ?? contents.place, passage?.words));
    });
  });

  async function open(place: string, words?: string[]) {
    await reader.show(place, words);
    await reader.loadAll();
  }

  let saved = untrack(() => contents.place);
  function savePlace() {
    if (!reader.chapters.size || reader.place === saved) return;
    saved = reader.place;
    // A guide that has just been deleted has no place to keep.
    api.SetPlace(reader.id, saved).catch(() => {});
  }
  $effect(() => {
    void reader.place;
    const timer = setTimeout(savePlace, 500);
    return () => clearTimeout(timer);
  });
  $effect(() => savePlace);

  $effect(() => mark('hit', reader.hit));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="scroller"
  role="document"
  tabindex="0"
  bind:this={scroller}
  onpointerdown={() => (reader.hit = [])}
  {@attach reader.attach}
>
  <article lang={contents.lang} aria-busy={!reader.complete} style:--size="{preferences.settings.fontSize}px">
    <TitlePage {contents} {title} />
    {#each contents.chapters as entry, index (entry.id)}<Chapter {entry} {index} />{/each}
    <footer>
      <h2 class="eyebrow">{t.sources}</h2>
      {#if reader.complete}
        <ol class="ruled">
          {#each contents.sources as source (source.id)}<li><SourceLine {source} /></li>{/each}
        </ol>
      {/if}
    </footer>
  </article>
</div>

<style>
  .scroller {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0 var(--gutter);
    overflow: hidden auto;
    outline: none;
    overflow-anchor: none;
  }
  article {
    /* About 68 characters of Inter. */
    max-width: 34em;
    margin: 0 auto;
    padding: 3.6em 0 40vh;
    font-size: var(--size);
  }
  footer {
    margin-top: 5em;
  }
  h2 {
    margin-bottom: 10px;
  }
  @media (width < 768px) {
    article {
      padding-top: 1.8em;
    }
  }
  @media print {
    .scroller {
      overflow: visible;
    }
    article {
      max-width: 40em;
      padding: 16em 0 0;
      font-size: 11pt;
    }
  }
</style>
