<script lang="ts">
  import type { view } from '../bridge';
  import { lookUp } from '../i18n/language.svelte';
  import RewriteDialog from '../revise/RewriteDialog.svelte';
  import { t as revise } from '../revise/text';
  import { useApp } from '../shell/app.svelte';
  import { guideLink } from '../shell/route';
  import Badge from '../ui/Badge.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { Bookmark, PenLine } from '../ui/icons';
  import Prose from './Prose.svelte';
  import { useReader } from './reader.svelte';
  import { t } from './text';

  let { section, change }: { section: view.Section; change: string } = $props();
  const app = useApp();
  const reader = useReader();

  // Hundreds of sections need no buttons until the user comes near one.
  let visited = $state(false);
  const visit = () => (visited = true);
  const marked = $derived(reader.bookmarks.has(section.id));
  const rewritable = $derived(
    reader.contents.value?.writer === 'model' && app.library.find(reader.id)?.published === reader.version,
  );
</script>

<section
  id="s-{section.id}"
  class="place"
  data-place={section.id}
  role="group"
  tabindex="-1"
  onpointerenter={visit}
  onfocusin={visit}
>
  <header class="row">
    <h3 class="findable">{section.title}</h3>
    {#if change}
      <a class="no-print" href={guideLink(reader.id, 'versions', reader.version)}>
        <Badge tone="good" label={lookUp(t.changes, change) ?? change} />
      </a>
    {/if}
    <div class="tools row end no-print">
      {#if visited && rewritable}
        <IconButton
          icon={PenLine}
          label={revise.rewrite}
          onclick={() =>
            app.openDialog(RewriteDialog, { id: reader.id, section: section.id, title: section.title })}
        />
      {/if}
      {#if visited || marked}
        <IconButton
          icon={Bookmark}
          label={t.bookmark}
          aria-pressed={marked}
          onclick={() => app.toasts.attempt(() => reader.toggleBookmark(section.id))}
        />
      {/if}
    </div>
  </header>
  <Prose text={section.text} place={section.id} />
</section>

<style>
  section {
    margin-top: 2.3em;
  }
  header {
    margin-bottom: 0.55em;
    break-after: avoid;
  }
  h3 {
    min-width: 0;
    font-size: 1.12em;
    line-height: 1.35;
    letter-spacing: -0.008em;
  }
  a {
    display: flex;
  }
  .tools {
    flex: 1 0 64px;
    gap: 0;
    height: 0;
  }
  section:not(:hover, :has(:focus-visible)) .tools :global([aria-label]:not([aria-pressed='true'])) {
    opacity: 0;
  }
  .tools :global([aria-pressed='true'] svg) {
    fill: currentColor;
  }
</style>
