<script lang="ts">
  import { api } from '../bridge';
  import { Doing } from '../bridge/calls.svelte';
  import { useApp } from '../shell/app.svelte';
  import Await from '../ui/Await.svelte';
  import Badge from '../ui/Badge.svelte';
  import { Play, Undo2 } from '../ui/icons';
  import Page from '../ui/Page.svelte';
  import Problem from '../ui/Problem.svelte';
  import Editor from './Editor.svelte';
  import { t } from './text';
  import TrialDialog from './TrialDialog.svelte';
  import { Workshop } from './workshop.svelte';

  const app = useApp();
  const workshop = new Workshop();
  const doing = new Doing();

  const groupOf = (path: string) => path.split('/')[1] ?? 'pipeline';
  const nameOf = (path: string) => path.replace(/^.*\/|\.md$/g, '');

  async function tryOut() {
    const trial = await api.TryRecipe(workshop.path, workshop.text);
    async function approve() {
      await workshop.approve(trial.token);
      app.toasts.show({ text: t.approved });
    }
    app.openDialog(TrialDialog, { trial, approve });
  }
</script>

<Page width={1080}>
  <header>
    <h1>{t.title}</h1>
    <p class="hint">{t.hint}</p>
  </header>
  <Await loaded={workshop.recipes}>
    {#snippet children(recipes)}
      <div class="bench">
        <nav aria-label={t.files}>
          {#each Object.entries(t.groups) as [group, name] (group)}
            <p class="eyebrow">{name}</p>
            {#each recipes.filter(({ path }) => groupOf(path) === group) as { path, changed } (path)}
              <button
                class="item"
                disabled={doing.busy}
                aria-current={path === workshop.path ? 'page' : undefined}
                onclick={() => (workshop.path = path)}
              >
                <span class="grow clip">{nameOf(path)}</span>{#if changed}<Badge
                    tone="accent"
                    label={t.changed}
                  />{/if}
              </button>
            {/each}
          {/each}
        </nav>
        <div class="stack">
          <div class="row wrap end">
            <code class="path grow hint">{workshop.path}</code>
            {#if workshop.edited}
              <button
                class="button quiet"
                disabled={doing.busy}
                onclick={() => workshop.drafts.delete(workshop.path)}
              >
                {t.discard}
              </button>
            {:else if workshop.recipe?.changed}
              <button class="button" onclick={() => doing.run(() => workshop.reset())}>
                <Undo2 />{t.reset}
              </button>
            {/if}
            <button
              class="button primary"
              disabled={!workshop.edited || doing.busy}
              onclick={() => doing.run(tryOut)}
            >
              <Play />{doing.busy ? t.trying : t.try}
            </button>
          </div>
          <Problem fault={doing.fault} />
          {#key workshop.path}<Editor
              label={workshop.path}
              readonly={doing.busy}
              bind:text={workshop.text}
            />{/key}
        </div>
      </div>
    {/snippet}
  </Await>
</Page>

<style>
  .bench {
    display: grid;
    grid-template: minmax(360px, calc(100vh - 170px)) / 190px minmax(0, 1fr);
    gap: 20px;
    margin-bottom: -56px;
  }
  nav {
    margin-left: -10px;
    overflow-y: auto;
    font-size: var(--small);
  }
  .eyebrow {
    padding: 10px 10px 4px;
  }
  .item {
    min-height: 28px;
    padding-block: 3px;
  }
  .path {
    flex-basis: 160px;
  }
  @media (width < 768px) {
    .bench {
      grid-template: 150px 70vh / minmax(0, 1fr);
    }
  }
</style>
