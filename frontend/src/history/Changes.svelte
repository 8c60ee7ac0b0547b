<script lang="ts">
  import { api } from '../bridge';
  import { Loaded } from '../bridge/calls.svelte';
  import { lookUp } from '../i18n/language.svelte';
  import Await from '../ui/Await.svelte';
  import Badge from '../ui/Badge.svelte';
  import Edits from '../ui/Edits.svelte';
  import Some from '../ui/Some.svelte';
  import { t } from './text';

  let { id, version }: { id: string; version: number } = $props();
  const changes = new Loaded(() => api.Changes(id, version));
</script>

<Await loaded={changes}>
  {#snippet children(items)}
    <Some {items} first={6} class="stack">
      {#snippet children({ chapter, title, change, edits })}
        <div class="card stack tight">
          <div class="row">
            <h4 class="grow">{title} <span class="hint">· {chapter}</span></h4>
            <Badge tone={change === 'removed' ? 'bad' : 'good'} label={lookUp(t.counted, change) ?? change} />
          </div>
          <p><Edits {edits} /></p>
        </div>
      {/snippet}
    </Some>
  {/snippet}
</Await>

<style>
  h4 {
    font-weight: 600;
  }
  span {
    font-weight: 400;
  }
  p {
    color: var(--muted);
    line-height: 1.65;
    white-space: pre-line;
  }
</style>
