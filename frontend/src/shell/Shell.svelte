<script lang="ts">
  import { api } from '../bridge';
  import CreateView from '../create/CreateView.svelte';
  import GuideView from '../guide/GuideView.svelte';
  import LibraryView from '../library/LibraryView.svelte';
  import SearchDialog from '../search/SearchDialog.svelte';
  import SettingsView from '../settings/SettingsView.svelte';
  import WorkshopView from '../workshop/WorkshopView.svelte';
  import { useApp } from './app.svelte';
  import Frame from './Frame.svelte';
  import Toasts from './Toasts.svelte';

  const app = useApp();
  const { router, library } = app;
  const route = $derived(router.route);
  const guide = $derived(route.page === 'guide' ? library.find(route.id) : undefined);

  function onkeydown(event: KeyboardEvent) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || app.dialog) return;
    if (event.key === 'k') app.openDialog(SearchDialog, {});
    else if (event.key === 'n') router.go('#/new');
    else if (event.key === ',') router.go('#/settings');
    else return;
    event.preventDefault();
  }

  /** No link ever loads a page into the window: outside ones go to the user's browser. */
  function followLink(event: MouseEvent) {
    const link = event.target instanceof Element && event.target.closest('a')?.getAttribute('href');
    if (typeof link !== 'string') return;
    event.preventDefault();
    if (event.button > 1) return;
    if (link.startsWith('#/')) {
      app.dialog = undefined;
      router.go(link);
    } else if (!link.startsWith('#')) app.toasts.attempt(() => api.OpenLink(link));
  }

  /** Nor does anything that is dropped on it. */
  const refuse = (event: DragEvent) => event.preventDefault();
</script>

<svelte:window
  {onkeydown}
  onhashchange={router.follow}
  onclick={followLink}
  onauxclick={followLink}
  ondragover={refuse}
  ondrop={refuse}
/>

{#if route.page === 'guide' && guide}
  {#key guide.id}<GuideView {guide} tab={route.tab} version={route.version} />{/key}
{:else}
  <Frame>
    {#if route.page === 'settings'}
      <SettingsView />
    {:else if route.page === 'workshop'}
      <WorkshopView />
    {:else if route.page === 'new' || !library.guides.length}
      <CreateView />
    {:else}
      <LibraryView />
    {/if}
  </Frame>
{/if}

{#if app.dialog}
  <app.dialog.view {...app.dialog.props} onclose={() => (app.dialog = undefined)} />
{/if}
<Toasts />
