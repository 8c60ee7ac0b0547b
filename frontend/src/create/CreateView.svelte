<script lang="ts">
  import { api, onFileDrop, type view } from '../bridge';
  import { Doing } from '../bridge/calls.svelte';
  import { useApp } from '../shell/app.svelte';
  import { guideLink } from '../shell/route';
  import Choice from '../ui/Choice.svelte';
  import { ArrowRight, BookOpen, File, SlidersHorizontal } from '../ui/icons';
  import { focused } from '../ui/modal';
  import Page from '../ui/Page.svelte';
  import Problem from '../ui/Problem.svelte';
  import Thread from '../ui/Thread.svelte';
  import Cost from './Cost.svelte';
  import Inputs from './Inputs.svelte';
  import Options from './Options.svelte';
  import { Request } from './request.svelte';
  import { languages, t } from './text';
  import Whereto from './Whereto.svelte';

  const { library, router } = useApp();
  let request = $state.raw(new Request());
  const starting = new Doing();
  const open = $state({ inputs: false, options: false });

  $effect(() =>
    onFileDrop((paths) => {
      request.add(paths);
      open.inputs = true;
    }),
  );

  // A refusal is about the request as it was.
  $effect(() => {
    request.whole();
    starting.fault = undefined;
  });

  const start = (make: () => Promise<view.Guide>) =>
    starting.run(async () => {
      const guide = await make();
      library.add(guide);
      router.go(guideLink(guide.id, 'graph'));
    });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    start(() => api.Create(request.whole()));
  }
</script>

<Page width={660}>
  <header class="stack">
    <Thread size={52} />
    <h1>{t.question}</h1>
    <p>{t.promise}</p>
  </header>

  <form class="stack" {onsubmit}>
    <div class="sheet">
      <div class="topic row wrap">
        <input
          class="bare-input"
          aria-label={t.topic}
          placeholder={t.placeholder}
          bind:value={request.topic}
          {@attach focused}
        />
        <button class="button primary" disabled={!request.topic.trim() || starting.busy}>
          {t.start}<ArrowRight />
        </button>
      </div>
      <div class="tools row wrap">
        <button
          type="button"
          class="button quiet"
          aria-expanded={open.inputs}
          onclick={() => (open.inputs = !open.inputs)}
        >
          <File />{t.own}{request.inputs.length ? ` · ${request.inputs.length}` : ''}
        </button>
        <button
          type="button"
          class="button quiet"
          aria-expanded={open.options}
          onclick={() => (open.options = !open.options)}
        >
          <SlidersHorizontal />{t.options}
        </button>
        <span class="grow"></span>
        <Choice plain label={t.language} options={languages} bind:value={request.lang} />
      </div>
      <div class="notes stack">
        <Whereto {request} /><Problem fault={starting.fault ?? request.estimate.fault} />
      </div>
      {#if open.inputs}<div class="drawer"><Inputs {request} /></div>{/if}
      {#if open.options}<div class="drawer"><Options bind:request /></div>{/if}
    </div>

    <Cost {request} />
  </form>

  <footer class="stack">
    <button class="button" disabled={starting.busy} onclick={() => start(api.Example)}>
      <BookOpen />{t.example}
    </button>
    <p class="hint">{t.exampleHint}</p>
  </footer>
</Page>

<style>
  header,
  footer {
    align-items: center;
    text-align: center;
  }
  header {
    margin: 9vh 0 8px;
  }
  h1 {
    font-size: clamp(1.75rem, 4vw, 2.375rem);
  }
  header p {
    max-width: 46ch;
    color: var(--muted);
    font-size: 0.9375rem;
  }
  footer {
    margin-top: 4vh;
  }
  .sheet {
    border: 1px solid var(--line-strong);
    border-radius: 14px;
    background: var(--raised);
  }
  .sheet:has(.bare-input:focus) {
    border-color: var(--accent);
    box-shadow: 0 0 0 4px var(--accent-wash);
  }
  .topic {
    padding: 14px 14px 8px 18px;
  }
  .topic input {
    flex: 99 1 240px;
    height: 40px;
    font: 1.3125rem var(--serif);
  }
  .topic button {
    flex-grow: 1;
    min-height: 38px;
  }
  .tools {
    gap: 4px;
    padding: 0 14px 12px 10px;
  }
  [aria-expanded='true'] {
    background: var(--active);
  }
  .notes:has(:global(.note)) {
    padding: 0 14px 14px;
  }
  .drawer {
    padding: 18px;
    border-top: 1px solid var(--line);
  }
  form > :global(p) {
    text-align: center;
  }
  @media (width < 768px) {
    header {
      margin-top: 0;
    }
  }
</style>
