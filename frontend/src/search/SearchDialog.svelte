<script lang="ts">
  import type { view } from '../bridge';
  import { useApp } from '../shell/app.svelte';
  import { Search as SearchIcon } from '../ui/icons';
  import { modal } from '../ui/modal';
  import Problem from '../ui/Problem.svelte';
  import { passageOf, Search } from './search.svelte';
  import { t } from './text';

  let { onclose }: { onclose: () => void } = $props();
  const { router } = useApp();
  const search = new Search();

  function open(hit: view.Hit | undefined) {
    if (!hit) return;
    router.read(passageOf(hit));
    onclose();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'ArrowDown') search.move(1);
    else if (event.key === 'ArrowUp') search.move(-1);
    else if (event.key === 'Enter' && !event.isComposing) open(search.hits[search.chosen]);
    else return;
    event.preventDefault();
    document.getElementById(`hit-${search.chosen}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<dialog aria-label={t.title} {onclose} {@attach modal}>
  <header class="row">
    <SearchIcon />
    <input
      class="bare-input"
      role="combobox"
      aria-label={t.title}
      aria-controls="hits"
      aria-expanded={search.hits.length > 0}
      aria-activedescendant={search.chosen < 0 ? undefined : `hit-${search.chosen}`}
      placeholder={t.title}
      spellcheck="false"
      bind:value={search.query}
      {onkeydown}
    />
  </header>
  <div id="hits" role="listbox" aria-label={t.hits} hidden={!search.hits.length}>
    {#each search.hits as hit, i (i)}
      <button
        id="hit-{i}"
        class="item"
        role="option"
        tabindex="-1"
        aria-selected={i === search.chosen}
        onclick={() => open(hit)}
      >
        <span class="row">
          <strong class="clip">{hit.section || hit.chapter}</strong>
          <span class="where clip grow">{hit.guide}</span>
        </span>
        <span class="snippet">
          {#each hit.parts as { text, match }, j (j)}{#if match}<mark>{text}</mark>{:else}{text}{/if}{/each}
        </span>
      </button>
    {/each}
  </div>
  {#if search.answer.fault}
    <Problem fault={search.answer.fault} />
  {:else if !search.hits.length}
    <p class="hint" role="status">
      {search.answer.value?.query ? t.nothing(search.answer.value.query) : t.start}
    </p>
  {/if}
  <footer class="row wide-only" aria-hidden="true">
    <kbd>↑ ↓</kbd>{t.move}<kbd>Enter</kbd>{t.open}<kbd>Esc</kbd>{t.close}
  </footer>
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 680px;
    max-height: 72vh;
    margin-top: 12vh;
  }
  header {
    gap: 12px;
    padding: 15px 18px;
    border-bottom: 1px solid var(--line);
    font-size: 1rem;
  }
  #hits {
    padding: 6px;
    overflow-y: auto;
  }
  .item {
    display: block;
    padding: 9px 12px;
  }
  strong {
    color: var(--text);
    font-weight: 560;
  }
  .where {
    min-width: 25%;
    color: var(--muted);
    font-size: var(--tiny);
    text-align: right;
  }
  .snippet {
    display: -webkit-box;
    overflow: hidden;
    color: var(--muted);
    font-size: var(--small);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  p {
    padding: 32px 18px;
    text-align: center;
  }
  footer {
    gap: 6px;
    padding: 8px;
    border-top: 1px solid var(--line);
    color: var(--faint);
    font-size: var(--tiny);
  }
  kbd {
    margin-left: 10px;
  }
</style>
