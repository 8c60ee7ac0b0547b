<!-- Sections of other guides on the same thing as the one being read. -->
<script lang="ts">
  import { api, type view } from '../bridge';
  import { passageOf } from '../search/search.svelte';
  import { useApp } from '../shell/app.svelte';
  import { useReader } from './reader.svelte';
  import { t } from './text';

  const { router, library } = useApp();
  const reader = useReader();

  const alone = $derived(library.guides.length < 2);
  let hits = $state.raw<view.Hit[]>([]);

  // Asked only once the scrolling has come to rest.
  $effect(() => {
    const { id, place } = reader;
    if (alone) return;
    const timer = setTimeout(async () => {
      const found = place ? await api.Related(id, place).catch(() => []) : [];
      if (reader.place === place) hits = found.slice(0, 3);
    }, 400);
    return () => clearTimeout(timer);
  });
</script>

{#if hits.length}
  <section aria-label={t.related}>
    <p class="eyebrow">{t.related}</p>
    {#each hits as hit, i (i)}
      <button class="item" onclick={() => router.read({ ...passageOf(hit), words: [] })}>
        <span class="clip">{hit.section || hit.chapter}</span>
        <span class="guide clip">{hit.guide}</span>
      </button>
    {/each}
  </section>
{/if}

<style>
  section {
    padding: 0 10px 10px;
    border-top: 1px solid var(--line);
  }
  .item,
  span {
    display: block;
  }
  .guide {
    color: var(--faint);
    font-size: var(--tiny);
  }
</style>
