<script lang="ts">
  import type { guide } from '../bridge';
  import { count } from '../i18n/format';
  import WantDialog from '../revise/WantDialog.svelte';
  import { useApp } from '../shell/app.svelte';
  import Block from '../ui/Block.svelte';
  import Choice from '../ui/Choice.svelte';
  import { ArrowRight } from '../ui/icons';
  import Some from '../ui/Some.svelte';
  import { t } from './text';

  interface Props {
    id: string;
    version: number;
    checklist: guide.ChecklistItem[];
    /** Of the sections, by their ids. */
    titles: Record<string, string>;
  }
  let { id, version, checklist, titles }: Props = $props();
  const app = useApp();

  let status = $state('covered');
  const having = (status: string) => checklist.filter((item) => item.status === status);
  const options = $derived(
    Object.fromEntries(
      Object.entries(t.states).map(([key, name]) => [key, `${name} ${count(having(key).length)}`]),
    ),
  );
</script>

<Block title={t.checklist} hint={t.checklistHint}>
  <Choice plain label={t.show} {options} bind:value={status} />
  {#key status}
    <Some items={having(status)} first={8}>
      {#snippet children({ point, section, reason, publishers })}
        <div class="row wrap">
          <div class="grow">
            <p>{point}</p>
            <p class="hint">{reason || publishers.join(', ')}</p>
          </div>
          {#if titles[section]}
            <button
              class="button quiet"
              onclick={() => app.router.read({ guide: id, place: section, words: [] }, version)}
            >
              <span class="clip">{titles[section]}</span><ArrowRight />
            </button>
          {:else if status === 'unconfirmed'}
            <button class="button" onclick={() => app.openDialog(WantDialog, { id, point })}>
              {t.takeIn}
            </button>
          {/if}
        </div>
      {/snippet}
    </Some>
  {/key}
  {#if !having(status).length}<p class="hint">{t.none}</p>{/if}
</Block>

<style>
  .row {
    row-gap: 0;
  }
  .grow {
    flex-basis: 260px;
  }
  .quiet {
    max-width: min(300px, 100%);
    margin: 0 -8px;
    font-weight: 400;
  }
</style>
