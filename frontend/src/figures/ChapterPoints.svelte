<!-- The points that one chapter covers, folded until they are asked for. -->
<script lang="ts">
  import { ArrowRight } from '../ui/icons';
  import type { CoveringChapter } from './outline';
  import { t } from './text';

  let { chapter, onread }: { chapter: CoveringChapter; onread: (section: string) => void } = $props();
  let open = $state(false);
</script>

<details bind:open>
  <summary>
    <span class="hint number place">{chapter.number}</span>
    <span class="grow">{chapter.title}</span>
    <span class="hint number">{t.points(chapter.size)}</span>
  </summary>
  {#each open ? chapter.sections : [] as section (section.id)}
    <section>
      <h3><button onclick={() => onread(section.id)}>{section.title}<ArrowRight /></button></h3>
      <ul class="stack">
        {#each section.points as { point, publishers }, i (i)}
          <li>{point} <span class="hint">{publishers.join(', ')}</span></li>
        {/each}
      </ul>
    </section>
  {/each}
</details>

<style>
  summary {
    display: flex;
    align-items: baseline;
    font-weight: 500;
  }
  summary::before {
    flex: none;
  }
  .hint {
    font-weight: 400;
  }
  .place {
    width: 26px;
  }
  summary .grow {
    padding-right: 12px;
  }
  section {
    margin: 14px 0 6px min(43px, 5vw);
  }
  h3 {
    margin-bottom: 6px;
    font-size: inherit;
  }
  button {
    color: var(--accent);
    font-weight: 500;
    text-align: left;
  }
  button:hover {
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  button :global(svg.lucide) {
    display: inline;
    width: 14px;
    margin-left: 6px;
    vertical-align: -3px;
  }
  ul {
    gap: 10px;
  }
  li {
    padding-left: 12px;
    border-left: 2px solid var(--line);
    color: var(--prose);
    overflow-wrap: anywhere;
  }
  li .hint {
    display: block;
    color: var(--faint);
  }
</style>
