<script lang="ts">
  import { api, type guide } from '../bridge';
  import { Loaded } from '../bridge/calls.svelte';
  import Await from '../ui/Await.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import { moveSection, swap } from './outline';
  import OutlineRow from './OutlineRow.svelte';
  import Tick from '../ui/Tick.svelte';
  import { t } from './text';

  let { id, onclose }: { id: string; onclose: () => void } = $props();

  let chapters = $state<guide.Chapter[]>([]);
  let takeIn = $state<string[]>([]);
  const review = new Loaded(async () => {
    const answer = await api.Outline(id);
    chapters = answer.chapters;
    return answer;
  });
</script>

<FormDialog
  wide
  title={t.ways['review-outline']}
  action={takeIn.length ? t.takeIn : t.approve}
  ready={chapters.some((chapter) => chapter.sections.length)}
  submit={() => api.ApproveOutline(id, chapters, takeIn)}
  {onclose}
>
  <div class="row wrap">
    <p class="hint grow">{t.outlineHint}</p>
    <button type="button" class="button quiet" onclick={() => review.reload()}>{t.reset}</button>
  </div>
  <Await loaded={review}>
    {#snippet children({ unconfirmed })}
      <ol class="ruled">
        {#each chapters as chapter, c (chapter.id)}
          <li>
            <OutlineRow
              id={chapter.id}
              number={`${c + 1}`}
              label={t.chapter(c + 1)}
              bind:title={chapter.title}
              onmove={(step) => swap(chapters, c, step)}
              ondrop={() => chapters.splice(c, 1)}
            />
            {#each chapter.sections as section, s (section.id)}
              {const number = $derived(`${c + 1}.${s + 1}`)}
              <OutlineRow
                id={section.id}
                {number}
                label={t.section(number)}
                facts={section.facts.length}
                bind:title={section.title}
                onmove={(step) => moveSection(chapters, c, s, step)}
                ondrop={() => chapter.sections.splice(s, 1)}
              />
            {/each}
          </li>
        {/each}
      </ol>
      {#if unconfirmed.length}
        <details>
          <summary>{t.unconfirmed(unconfirmed.length)}</summary>
          <p class="hint">{t.takeInHint}</p>
          {#each unconfirmed as point, i (i)}
            <label class="item"><Tick value={point} bind:chosen={takeIn} />{point}</label>
          {/each}
        </details>
      {/if}
    {/snippet}
  </Await>
</FormDialog>

<style>
  .grow {
    flex-basis: 260px;
  }
</style>
