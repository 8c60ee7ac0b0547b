<script lang="ts">
  import { api, type view } from '../bridge';
  import { count } from '../i18n/format';
  import { tokensOf } from '../library/state';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import { t } from './text';

  let { guide, onclose }: { guide: view.Guide; onclose: () => void } = $props();
  let budget = $derived(guide.budget * 2);
</script>

<FormDialog
  title={t.ways['raise-budget']}
  action={t.ways.retry}
  submit={() => api.Resume(guide.id, budget)}
  {onclose}
>
  <Field
    label={t.budget}
    hint={t.spent(count(tokensOf(guide.spent)), count(guide.budget))}
    type="number"
    required
    min={guide.budget + 1}
    bind:value={budget}
  />
</FormDialog>
