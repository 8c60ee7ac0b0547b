<script lang="ts">
  import Field from '../ui/Field.svelte';
  import ReviseDialog from './ReviseDialog.svelte';
  import { t } from './text';

  let { id, section, title, onclose }: { id: string; section: string; title: string; onclose: () => void } =
    $props();
  let note = $state('');
</script>

<ReviseDialog {id} title={t.rewrite} change={{ section, note }} ready={!!note.trim()} {onclose}>
  <p>{title}</p>
  <Field label={t.note} bind:value={note} />
</ReviseDialog>
