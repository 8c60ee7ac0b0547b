<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api, type view } from '../bridge';
  import { day } from '../i18n/format';
  import { useApp } from '../shell/app.svelte';
  import { t } from './text';

  let { source, children }: { source: view.Source; children?: Snippet } = $props();
  const { toasts } = useApp();

  const facts = $derived([source.publisher, day(source.date), source.licence, source.primary && t.primary]);
</script>

<div class="source row">
  <span class="index hint number">{source.number}</span>
  <div class="grow">
    <button title={source.location} onclick={() => toasts.attempt(() => api.OpenOriginal(source))}>
      {source.title}
    </button>
    <p class="hint">{facts.filter(Boolean).join(' · ')}</p>
    {#if !source.local}<p class="address hint">{source.location}</p>{/if}
  </div>
  {@render children?.()}
</div>

<style>
  .source {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  .index {
    flex: 0 0 22px;
    align-self: flex-start;
    padding-top: 1px;
  }
  button:hover {
    color: var(--accent);
  }
  @media screen {
    .address {
      display: none;
    }
  }
</style>
