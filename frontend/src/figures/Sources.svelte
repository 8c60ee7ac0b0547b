<script lang="ts">
  import type { view } from '../bridge';
  import SourceLine from '../evidence/SourceLine.svelte';
  import { explainFinding } from '../i18n/codes';
  import { worded } from '../i18n/messages';
  import ExcludeDialog from '../revise/ExcludeDialog.svelte';
  import { revise } from '../revise/revise';
  import { t as revising } from '../revise/text';
  import { useApp } from '../shell/app.svelte';
  import Block from '../ui/Block.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { Ban } from '../ui/icons';
  import Some from '../ui/Some.svelte';
  import { t } from './text';

  let { id, figures }: { id: string; figures: view.Figures } = $props();
  const app = useApp();

  const why = ({ code, detail }: view.SkippedSource) => worded(detail) ?? `${explainFinding(code)} ${detail}`;

  function showIfAsked(block: HTMLElement) {
    if (!app.router.toSkipped) return;
    app.router.toSkipped = false;
    block.scrollIntoView();
  }
</script>

<Block title={t.sources}>
  <Some items={figures.sources} first={8}>
    {#snippet children(source)}
      <SourceLine {source}>
        <span class="hint number">{t.quotes(source.citations)}</span>
        <IconButton
          icon={Ban}
          label={revising.exclude}
          onclick={() => app.openDialog(ExcludeDialog, { id, source })}
        />
      </SourceLine>
    {/snippet}
  </Some>
</Block>

{#if figures.skipped.length}
  <Block title={t.skipped} {@attach showIfAsked}>
    <Some items={figures.skipped} first={5}>
      {#snippet children(source)}
        <div class="row">
          <div class="grow">
            <p>{source.location}</p>
            <p class="hint">{why(source)}</p>
          </div>
          {#if source.code === 'excluded'}
            <button
              class="button"
              onclick={() => app.toasts.attempt(() => revise(app, id, { include: [source.id] }))}
            >
              {t.takeIn}
            </button>
          {/if}
        </div>
      {/snippet}
    </Some>
  </Block>
{/if}
