<script lang="ts">
  import type { view } from '../bridge';
  import ReviseDialog from './ReviseDialog.svelte';
  import { t } from './text';

  let { id, source, onclose }: { id: string; source: view.Source; onclose: () => void } = $props();
</script>

<ReviseDialog {id} title={t.exclude} change={{ exclude: [source.id] }} {onclose}>
  <p>{t.excluding(source.title)}</p>
</ReviseDialog>
