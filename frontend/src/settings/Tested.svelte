<!-- A field with the button that tests its service, and the answer. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api, type view } from '../bridge';
  import { Doing } from '../bridge/calls.svelte';
  import { seconds } from '../i18n/format';
  import { useApp } from '../shell/app.svelte';
  import { CircleCheck } from '../ui/icons';
  import Note from '../ui/Note.svelte';
  import Problem from '../ui/Problem.svelte';
  import { t } from './text';

  interface Props {
    service: string;
    name: string;
    /** Saves what has been typed but not yet saved. */
    before?: () => Promise<void>;
    children: Snippet<[button: Snippet]>;
  }
  let { service, name, before, children }: Props = $props();
  const { preferences } = useApp();

  const testing = new Doing();
  let check = $state.raw<view.Check>();

  const test = () =>
    testing.run(async () => {
      check = undefined;
      await preferences.settled();
      await before?.();
      check = await api.Check(service);
    });
</script>

{#snippet button()}
  <button type="button" class="button" aria-label={t.testOf(name)} aria-busy={testing.busy} onclick={test}>
    {t.test}
  </button>
{/snippet}

<div class="stack tight">
  {@render children(button)}
  <div aria-live="polite">
    {#if check?.ok}
      <Note tone="good" icon={CircleCheck}>
        {t.works(seconds(check.millis / 1000))} <span class="hint">{check.message}</span>
      </Note>
    {:else}
      <Problem fault={check ?? testing.fault} />
    {/if}
  </div>
</div>

<style>
  [aria-busy='true'] {
    opacity: 0.5;
    cursor: progress;
  }
</style>
