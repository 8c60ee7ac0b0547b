<script lang="ts">
  import type { view } from '../bridge';
  import { useApp } from '../shell/app.svelte';
  import { Bookmark } from '../ui/icons';
  import { useReader } from './reader.svelte';
  import { t } from './text';

  let { contents }: { contents: view.Contents } = $props();
  const { router } = useApp();
  const reader = useReader();

  const current = $derived(reader.places[reader.place]?.chapter ?? 0);
  const bookmarks = $derived([...reader.bookmarks].filter((id) => reader.places[id]));

  function show(place: string) {
    router.passage = { guide: reader.id, place, words: [] };
    router.drawerOpen = false;
  }

  const keepInSight = (id: string) => (entry: HTMLElement) => {
    if (reader.place === id) entry.scrollIntoView({ block: 'nearest' });
  };
</script>

{#if bookmarks.length}
  <p class="eyebrow">{t.bookmarks}</p>
  {#each bookmarks as id (id)}
    <button class="item" onclick={() => show(id)}>
      <Bookmark /><span class="clip">{reader.places[id]?.title}</span>
    </button>
  {/each}
{/if}

<p class="eyebrow">{t.contents}</p>
<ol class="chapters" aria-label={t.contents} lang={contents.lang}>
  {#each contents.chapters as chapter, i (chapter.id)}
    <li>
      <button
        class={['item chapter', { current: i === current }]}
        aria-current={reader.place === chapter.id ? 'location' : undefined}
        onclick={() => show(chapter.id)}
        {@attach keepInSight(chapter.id)}
      >
        <span class="index number">{i + 1}</span><span class="grow">{chapter.title}</span>
        {#if i !== current && chapter.sections.some(({ change }) => change)}<i></i>{/if}
      </button>
      {#if i === current}
        <ol class="sections">
          {#each chapter.sections as section (section.id)}
            <li>
              <button
                class="item"
                aria-current={reader.place === section.id ? 'location' : undefined}
                onclick={() => show(section.id)}
                {@attach keepInSight(section.id)}
              >
                <span class="grow">{section.title}</span>{#if section.change}<i></i>{/if}
              </button>
            </li>
          {/each}
        </ol>
      {/if}
    </li>
  {/each}
</ol>

<style>
  .item {
    min-height: 28px;
    line-height: 1.35;
    scroll-margin: 48px;
  }
  .chapter {
    align-items: baseline;
    padding-block: 7px;
  }
  .current {
    color: var(--text);
    font-weight: 550;
  }
  .index {
    flex: 0 0 16px;
    color: var(--faint);
    font-size: var(--tiny);
    text-align: center;
  }
  .current .index {
    color: var(--accent);
  }
  /* The thread, with a knot at the section being read. */
  .sections {
    margin: 0 0 6px 17px;
    padding-left: 8px;
    border-left: 1px solid var(--line-strong);
  }
  .sections .item {
    position: relative;
  }
  .sections [aria-current] {
    color: var(--accent);
  }
  .sections [aria-current]::before {
    position: absolute;
    top: 10px;
    left: -12px;
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 0 0 3px var(--sunken);
    content: '';
  }
  i {
    flex: none;
    width: 5px;
    height: 5px;
    border-radius: 50%;
    background: var(--good);
  }
</style>
