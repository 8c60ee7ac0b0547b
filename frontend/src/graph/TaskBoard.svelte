<script lang="ts">
  import type { view } from '../bridge';
  import { count } from '../i18n/format';
  import { lookUp } from '../i18n/language.svelte';
  import Badge from '../ui/Badge.svelte';
  import Some from '../ui/Some.svelte';
  import { t, taskStates } from './text';
  import { toneOf } from './tone';

  let { tasks, onopen }: { tasks: view.Task[]; onopen: (task: view.Task) => void } = $props();

  const inState = (state: string) => tasks.filter((task) => task.state === state);
  /** Paths differ at their end, and addresses after their scheme. */
  const shorten = (label: string) => label.replace(/^https?:\/\/|^(?:[A-Z]:)?[\\/].*[\\/](?=.+[\\/])/, '');
  const byUrgency = ['failed', 'running', 'open', 'done'] as const;
</script>

<dl>
  {#each taskStates as state (state)}
    {const n = $derived(inState(state).length)}
    <div data-tone={n ? toneOf(state) : 'plain'}>
      <dt>{t.states[state]}</dt>
      <dd class="number">{count(n)}</dd>
    </div>
  {/each}
</dl>
{#each byUrgency as state (state)}
  {const lane = $derived(inState(state))}
  {#if lane.length}
    <section class="stack tight" data-tone={toneOf(state)}>
      <h3 class="eyebrow">{t.states[state]}</h3>
      <Some items={lane} first={8} key={(task) => task.key} class="stack tight">
        {#snippet children(task)}
          <button class="item" onclick={() => onopen(task)}>
            <span class="grow">
              <span class="clip" title={task.label}>{shorten(task.label) || t.whole}</span>
              {#if task.error}<span class="error clip">{task.error}</span>{/if}
            </span>
            {#if task.attempts}<span class="number">{t.failures(task.attempts)}</span>{/if}
            {#if task.class}
              <span title={lookUp(t.classHints, task.class)}>
                <Badge
                  tone={['critical', 'difficult'].includes(task.class) ? 'accent' : 'plain'}
                  label={lookUp(t.classes, task.class) ?? task.class}
                />
              </span>
            {/if}
          </button>
        {/snippet}
      </Some>
    </section>
  {/if}
{/each}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 8px;
  }
  dl div {
    padding-top: 6px;
    border-top: 2px solid color-mix(in srgb, var(--tone) 50%, transparent);
  }
  dt {
    color: var(--muted);
    font-size: var(--tiny);
  }
  dd {
    color: var(--tone);
    font: 500 1.375rem/1.2 var(--serif);
  }
  .item {
    border: 1px solid var(--line);
    color: var(--text);
    font-size: var(--small);
  }
  .clip {
    display: block;
  }
  .error {
    color: var(--bad);
  }
</style>
