<script lang="ts">
  import { api, type view } from '../bridge';
  import { Loaded } from '../bridge/calls.svelte';
  import { isActive } from '../library/state';
  import { useApp } from '../shell/app.svelte';
  import { guideLink } from '../shell/route';
  import Await from '../ui/Await.svelte';
  import { RefreshCw } from '../ui/icons';
  import Note from '../ui/Note.svelte';
  import Page from '../ui/Page.svelte';
  import Edition from './Edition.svelte';
  import Publishing from './Publishing.svelte';
  import Schedule from './Schedule.svelte';
  import { t } from './text';

  let { guide, shown }: { guide: view.Guide; shown: number } = $props();
  const { toasts } = useApp();

  const id = $derived(guide.id);
  const published = $derived(guide.published);
  const history = new Loaded(async () => (published ? api.History(id) : []));
</script>

<Page width={760}>
  <header class="row wrap">
    <div class="grow">
      <h2>{t.title}</h2>
      <p class="hint">{t.hint}</p>
    </div>
    <button
      class="button primary"
      disabled={isActive(guide)}
      onclick={() => toasts.attempt(() => api.Refresh(id))}
    >
      <RefreshCw />{t.refresh}
    </button>
  </header>
  {#if guide.version > published}
    <Note tone="busy">
      {t.underWay(guide.version)} <a class="link" href={guideLink(id, 'graph')}>{t.watch}</a>
    </Note>
  {/if}
  <Await loaded={history}>
    {#snippet children(editions)}
      <ol class="editions">
        {#each editions as edition, i (edition.version)}
          <Edition
            {id}
            {edition}
            newest={!i}
            first={i === editions.length - 1}
            open={edition.version === shown}
          />
        {/each}
      </ol>
    {/snippet}
  </Await>
  <Schedule {guide} />
  <Publishing {guide} />
</Page>

<style>
  h2 {
    font: 560 1.5rem/1.3 var(--serif);
  }
  .grow {
    flex-basis: 260px;
  }
  ol {
    margin-bottom: -20px;
  }
  a {
    text-decoration: underline;
  }
</style>
