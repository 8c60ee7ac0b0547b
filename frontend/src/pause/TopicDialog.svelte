<script lang="ts">
  import type { guide } from '../bridge';
  import ReviseDialog from '../revise/ReviseDialog.svelte';
  import Field from '../ui/Field.svelte';
  import { t } from './text';

  let { id, brief, onclose }: { id: string; brief: guide.Brief; onclose: () => void } = $props();
  let topic = $derived(brief.topic);
</script>

<ReviseDialog {id} title={t.ways['reword-topic']} change={{ topic }} ready={!!topic.trim()} {onclose}>
  <Field label={t.topic} hint={t.topicHint} bind:value={topic} />
</ReviseDialog>
