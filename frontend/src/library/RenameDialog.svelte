<script lang="ts">
  import { api } from '../bridge';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import { t } from './text';

  let { id, title, onclose }: { id: string; title: string; onclose: () => void } = $props();
  let name = $derived(title);
</script>

<FormDialog
  title={t.rename}
  action={t.rename}
  ready={!!name.trim()}
  submit={() => api.Rename(id, name)}
  {onclose}
>
  <Field label={t.name} bind:value={name} />
</FormDialog>
