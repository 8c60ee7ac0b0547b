<script lang="ts">
  import { api, type view } from '../bridge';
  import { Loaded } from '../bridge/calls.svelte';
  import { count, moment, seconds } from '../i18n/format';
  import { lookUp } from '../i18n/language.svelte';
  import Await from '../ui/Await.svelte';
  import Badge from '../ui/Badge.svelte';
  import Listing from '../ui/Listing.svelte';
  import Note from '../ui/Note.svelte';
  import { t } from './text';
  import { toneOf } from './tone';

  let { id, task }: { id: string; task: view.Task } = $props();

  // Prompts are long: they are fetched again only when this task has moved.
  const key = $derived(task.key);
  const progress = $derived(`${task.state} ${task.attempts}`);
  const attempts = new Loaded(() => (void progress, api.Attempts(id, key)));
</script>

<Await loaded={attempts}>
  {#snippet children(list)}
    {#each list as attempt, i (i)}
      <section class="stack">
        <div class="row wrap">
          <h3>{t.attempt(i + 1)}</h3>
          <Badge tone={toneOf(attempt.status)} label={lookUp(t.states, attempt.status) ?? attempt.status} />
          <span class="hint">{moment(attempt.at)} · {seconds(attempt.millis / 1000)}</span>
        </div>
        {#if attempt.error}<Note tone="warn">{attempt.error}</Note>{/if}
        {#each attempt.calls as call, j (j)}
          {const { inputTokens, outputTokens, cachedTokens } = $derived(call.spent)}
          <div class="card stack tight">
            <div class="row">
              <span class="grow hint">{[call.model, ...call.skills].join(' · ')}</span>
              <Badge tone={toneOf(call.status)} label={call.status} />
            </div>
            <p class="hint">
              {t.usage(count(inputTokens), count(outputTokens), count(cachedTokens))} · {seconds(
                call.millis / 1000,
              )}
            </p>
            {#if call.error}<Note tone="warn">{call.error}</Note>{/if}
            <Listing title={t.prompt} text={call.prompt} />
            <Listing title={t.reply} text={call.reply} />
          </div>
        {:else}
          <p class="hint">{t.noCall}</p>
        {/each}
      </section>
    {:else}
      <p class="hint">{t.noAttempt}</p>
    {/each}
  {/snippet}
</Await>
