<script lang="ts">
  import type { view } from '../bridge';
  import Prose from './Prose.svelte';
  import { useReader } from './reader.svelte';
  import Section from './Section.svelte';
  import { t } from './text';

  let { entry, index }: { entry: view.ChapterEntry; index: number } = $props();
  const reader = useReader();
  const chapter = $derived(reader.chapters.get(index));
</script>

<!-- Until its text is there, a chapter takes up about the room that it will need. -->
<div
  id="s-{entry.id}"
  class="chapter place"
  data-place={entry.id}
  tabindex="-1"
  style:min-height={chapter ? undefined : `${entry.words / 3.5}em`}
>
  <p class="eyebrow row">{t.chapter(index + 1)}</p>
  <h2 class="findable">{entry.title}</h2>
  {#if chapter}
    <div class="intro"><Prose text={chapter.intro} place={entry.id} /></div>
    {#each chapter.sections as section, i (section.id)}
      <Section {section} change={entry.sections[i]?.change ?? ''} />
    {/each}
    {#if chapter.summary.html}
      <div class="summary card">
        <h3 class="eyebrow">{t.takeaways}</h3>
        <Prose text={chapter.summary} place={entry.id} />
      </div>
    {/if}
  {/if}
</div>

<style>
  .chapter {
    margin-top: 4.2em;
  }
  .eyebrow {
    color: var(--accent);
  }
  p::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: '';
  }
  h2 {
    margin: 0.4em 0 0.5em;
    font: 560 1.75em/1.2 var(--serif);
    letter-spacing: -0.012em;
  }
  .intro {
    --prose: var(--muted);
  }
  .summary {
    margin-top: 2.3em;
    padding: 1.1em 1.4em 1.2em;
    font-size: 0.94em;
  }
  h3 {
    margin-bottom: 0.8em;
  }
  @media print {
    .chapter {
      margin-top: 0;
      break-before: page;
    }
  }
</style>
