<!-- Opens the library, then shows the app; or says why it cannot. -->
<script lang="ts">
  import { api, onLibraryEvent } from '../bridge';
  import { Loaded } from '../bridge/calls.svelte';
  import { language } from '../i18n/language.svelte';
  import Empty from '../ui/Empty.svelte';
  import { Lock } from '../ui/icons';
  import Problem from '../ui/Problem.svelte';
  import { common } from '../ui/text';
  import { announce } from './announce';
  import { App, provideApp } from './app.svelte';
  import Shell from './Shell.svelte';
  import { t } from './text';

  const app = provideApp(new App());

  $effect(() =>
    onLibraryEvent((event) => {
      app.library.apply(event);
      for (const guide of event.ended) announce(app, guide);
    }),
  );

  const started = new Loaded(async () => {
    // With its fonts at hand, the first view is laid out once and never in a stand-in.
    const fonts = ['Inter Variable', 'Source Serif 4 Variable'].map((name) =>
      document.fonts.load(`1em '${name}'`),
    );
    app.preferences.adopt(await api.Start());
    await Promise.all([app.library.load(), ...fonts]);
    return true;
  });

  $effect(() => {
    document.documentElement.lang = language.current;
  });
</script>

{#if started.value}
  <Shell />
{:else if started.fault}
  <main>
    <Empty icon={Lock} title={t.cannotOpen}>
      <Problem fault={started.fault} />
      <button class="button primary" onclick={() => started.reload()}>{common.retry}</button>
    </Empty>
  </main>
{/if}

<style>
  main {
    display: flex;
    height: 100%;
  }
  main :global(.note) {
    text-align: left;
  }
</style>
