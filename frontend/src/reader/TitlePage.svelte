<script lang="ts">
  import type { view } from '../bridge';
  import { day, percent } from '../i18n/format';
  import { lookUp } from '../i18n/language.svelte';
  import { t as library } from '../library/text';
  import { guideLink } from '../shell/route';
  import { CircleAlert, Info, Quote } from '../ui/icons';
  import Note from '../ui/Note.svelte';
  import { t } from './text';

  let { contents, title }: { contents: view.Contents; title: string } = $props();

  const wordsPerMinute = 200;
</script>

<header class="stack">
  <p class="title">{title}</p>
  <p class="facts row wrap">
    <span>{day(contents.date)}</span>
    <span>{t.readingTime(Math.ceil(contents.words / wordsPerMinute))}</span>
    <span>{t.sourceCount(contents.sources.length)}</span>
    <a href={guideLink(contents.id, 'figures', contents.version)}>
      {percent(contents.coverage)}
      {library.covered}
    </a>
  </p>
  <ul class="notes stack tight hint">
    {#each contents.notes as { kind, detail } (kind)}
      <li><Info />{lookUp<(detail: string) => string>(t.notes, kind)?.(detail) ?? detail}</li>
    {/each}
    <li class="no-print"><Quote />{t.howTo}</li>
  </ul>
  {#if contents.draft}<Note tone="warn" icon={CircleAlert}>{t.draftNote}</Note>{/if}
  {#each contents.waivers as waiver (waiver.id)}
    <Note tone="warn" icon={CircleAlert}>{t.waived(waiver.subject, waiver.reason)}</Note>
  {/each}
</header>

<style>
  .title {
    font: 560 2.5em/1.12 var(--serif);
    letter-spacing: -0.018em;
  }
  .facts {
    gap: 0 10px;
    color: var(--muted);
    font-size: 0.875rem;
  }
  .facts span::after {
    margin-left: 10px;
    color: var(--line-strong);
    content: '•';
  }
  a {
    color: var(--accent);
  }
  .notes {
    margin-top: 6px;
  }
  li {
    display: flex;
    gap: 8px;
    color: var(--faint);
  }
  li :global(svg.lucide) {
    width: 14px;
    margin-top: 2px;
  }
  @media (width < 768px) {
    .title {
      font-size: 1.9em;
    }
  }
</style>
