<script lang="ts">
  import { api, type guide } from '../bridge';
  import Finding from '../graph/Finding.svelte';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import Tick from '../ui/Tick.svelte';
  import { t } from './text';

  let { id, blocking, onclose }: { id: string; blocking: guide.Finding[]; onclose: () => void } = $props();
  let chosen = $state<string[]>([]);
  let reason = $state('');

  async function submit() {
    for (const finding of chosen) await api.Waive(id, finding, reason);
    await api.Resume(id, 0);
  }
</script>

<FormDialog
  title={t.ways.waive}
  action={t.waiveAndResume}
  ready={chosen.length > 0 && !!reason.trim()}
  {submit}
  {onclose}
>
  <p class="hint">{t.waiveHint}</p>
  <div class="ruled">
    {#each blocking as finding (finding.id)}
      <label class="row">
        <Tick value={finding.id} bind:chosen /><Finding {finding} />
      </label>
    {/each}
  </div>
  <Field label={t.reason} bind:value={reason} />
</FormDialog>
