<script lang="ts">
  import type { view } from '../bridge';
  import { count, moment, money } from '../i18n/format';
  import { t as library } from '../library/text';
  import { guideLink } from '../shell/route';
  import Badge from '../ui/Badge.svelte';
  import Changes from './Changes.svelte';
  import { t } from './text';

  interface Props {
    id: string;
    edition: view.Edition;
    first: boolean;
    newest: boolean;
    open: boolean;
  }
  let { id, edition, first, newest, open }: Props = $props();

  const version = $derived(edition.version);
  const kinds = $derived(
    first ? [] : (['added', 'changed', 'removed'] as const).filter((kind) => edition[kind]),
  );
  const summary = $derived.by(() => {
    if (first) return t.first;
    return kinds.length
      ? t.sections(kinds.map((kind) => `${count(edition[kind])} ${t.counted[kind]}`).join(', '))
      : t.same;
  });
  const facts = $derived([
    moment(edition.date),
    library.words(edition.words),
    edition.spent.calls && money(edition.spent.cost),
    summary,
  ]);
</script>

<li class={['stack', { newest }]}>
  <div class="row wrap">
    <div class="grow">
      <h3 class="row">
        {t.version(version)}{#if newest}<Badge tone="accent" label={t.newest} />{/if}
      </h3>
      <p class="hint">{facts.filter(Boolean).join(' · ')}</p>
    </div>
    {#if kinds.length}
      <button class="button quiet" aria-expanded={open} onclick={() => (open = !open)}>
        {t.whatChanged}
      </button>
    {/if}
    <a class="button" href={guideLink(id, 'read', newest ? 0 : version)}>{t.read}</a>
  </div>
  {#if open && kinds.length}<Changes {id} {version} />{/if}
</li>

<style>
  li {
    position: relative;
    margin-left: 4px;
    padding: 0 0 24px 22px;
  }
  li:not(:last-child)::before {
    position: absolute;
    inset: 10px auto -10px 0;
    border-left: 1px solid var(--line-strong);
    content: '';
  }
  li::after {
    position: absolute;
    top: 6px;
    left: -4px;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--line-strong);
    box-shadow: 0 0 0 4px var(--page);
    content: '';
  }
  .newest::after {
    background: var(--accent);
  }
  .grow {
    flex-basis: 240px;
  }
</style>
