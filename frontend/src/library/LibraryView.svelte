<script lang="ts">
  import { useApp } from '../shell/app.svelte';
  import Empty from '../ui/Empty.svelte';
  import { Plus, Search } from '../ui/icons';
  import Page from '../ui/Page.svelte';
  import Some from '../ui/Some.svelte';
  import GuideRow from './GuideRow.svelte';
  import { t } from './text';

  const { library } = useApp();
  let filter = $state('');
  const guides = $derived(
    library.guides.filter(({ title }) => title.toLowerCase().includes(filter.trim().toLowerCase())),
  );

  // One screen of guides is painted first, and more follow.
  let first = $state(12);
  $effect(() => {
    const timer = setTimeout(() => (first = 60), 400);
    return () => clearTimeout(timer);
  });
</script>

<Page>
  <header class="row wrap">
    <div class="grow">
      <h1>{t.title}</h1>
      <p class="hint">{t.guides(library.guides.length)}</p>
    </div>
    {#if library.guides.length > 8 || filter}
      <input class="input" aria-label={t.filter} placeholder={t.filter} bind:value={filter} />
    {/if}
    <a class="button primary" href="#/new"><Plus />{t.create}</a>
  </header>
  {#if guides.length}
    <section aria-label={t.title}>
      <Some items={guides} {first} key={(guide) => guide.id} class="guides">
        {#snippet children(guide)}<GuideRow {guide} />{/snippet}
      </Some>
    </section>
  {:else}
    <Empty icon={Search} title={t.noMatch} />
  {/if}
</Page>

<style>
  input {
    width: 200px;
  }
  section :global(li) {
    border-top: 1px solid var(--line);
  }
  @media (width < 768px) {
    input {
      order: 1;
      width: 100%;
    }
  }
</style>
