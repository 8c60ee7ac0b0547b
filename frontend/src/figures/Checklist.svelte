<script lang="ts">
  import type { guide, view } from '../bridge';
  import { count } from '../i18n/format';
  import WantDialog from '../revise/WantDialog.svelte';
  import { useApp } from '../shell/app.svelte';
  import Block from '../ui/Block.svelte';
  import Choice from '../ui/Choice.svelte';
  import Some from '../ui/Some.svelte';
  import ChapterPoints from './ChapterPoints.svelte';
  import { underOutline } from './outline';
  import { t } from './text';

  interface Props {
    id: string;
    version: number;
    checklist: guide.ChecklistItem[];
    chapters: view.ChapterEntry[];
  }
  let { id, version, checklist, chapters }: Props = $props();
  const app = useApp();

  let status = $state('covered');
  const having = (status: string) => checklist.filter((item) => item.status === status);
  const options = $derived(
    Object.fromEntries(
      Object.entries(t.states).map(([key, name]) => [key, `${name} ${count(having(key).length)}`]),
    ),
  );
  const read = (place: string) => app.router.read({ guide: id, place, words: [] }, version);
</script>

<Block title={t.checklist} hint={t.checklistHint}>
  <Choice plain label={t.show} {options} bind:value={status} />
  {#if status === 'covered'}
    <ul class="ruled">
      {#each underOutline(having(status), chapters) as chapter (chapter.id)}
        <li><ChapterPoints {chapter} onread={read} /></li>
      {/each}
    </ul>
  {:else}
    {#key status}
      <Some items={having(status)} first={8}>
        {#snippet children({ point, reason, publishers })}
          <div class="row wrap">
            <div class="grow">
              <p>{point}</p>
              <p class="hint">{reason || publishers.join(', ')}</p>
            </div>
            {#if status === 'unconfirmed'}
              <button class="button" onclick={() => app.openDialog(WantDialog, { id, point })}>
                {t.takeIn}
              </button>
            {/if}
          </div>
        {/snippet}
      </Some>
    {/key}
  {/if}
  {#if !having(status).length}<p class="hint">{t.none}</p>{/if}
</Block>

<style>
  .grow {
    flex-basis: 260px;
  }
</style>
