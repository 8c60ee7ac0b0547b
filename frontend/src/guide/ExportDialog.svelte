<script lang="ts">
  import { api } from '../bridge';
  import { useApp } from '../shell/app.svelte';
  import Choice from '../ui/Choice.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import { t } from './text';

  let { id, version, onclose }: { id: string; version: number; onclose: () => void } = $props();
  const { toasts } = useApp();
  let format = $state<keyof typeof t.formats>('html');

  async function submit() {
    const path = await api.Export(t.export, id, version, format);
    if (path) toasts.show({ text: t.saved, detail: path });
  }
</script>

<FormDialog title={t.export} action={t.saveAs} {submit} {onclose}>
  <Choice plain label={t.format} options={t.formats} bind:value={format} />
  <p class="hint">{t.formatHints[format]}</p>
</FormDialog>

<style>
  p {
    min-height: 3em;
  }
</style>
