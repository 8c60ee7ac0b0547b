<!-- Says where the text of the user's files will go, before it does. -->
<script lang="ts">
  import type { view } from '../bridge';
  import { Lock, Upload } from '../ui/icons';
  import Note from '../ui/Note.svelte';
  import { t } from './text';

  let { estimate }: { estimate: view.Estimate | undefined } = $props();
</script>

{#if estimate?.files && estimate.remote}
  <Note tone="warn" icon={Upload}>{t.remote(estimate.files, estimate.host)}</Note>
{:else if estimate?.files}
  <Note tone="good" icon={Lock}>{t.local}</Note>
{/if}
