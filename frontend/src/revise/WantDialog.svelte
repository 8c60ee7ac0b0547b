<script lang="ts">
  import Field from '../ui/Field.svelte';
  import ReviseDialog from './ReviseDialog.svelte';
  import { t } from './text';

  let { id, point = '', onclose }: { id: string; point?: string; onclose: () => void } = $props();
  let wanted = $derived(point);
</script>

<ReviseDialog {id} title={t.want} change={{ want: [wanted.trim()] }} ready={!!wanted.trim()} {onclose}>
  <Field label={t.point} bind:value={wanted} />
</ReviseDialog>
