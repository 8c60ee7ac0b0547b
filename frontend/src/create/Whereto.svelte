<!-- Says where the text of the user's files will go, from the moment that one is named. -->
<script lang="ts">
  import { Lock, Upload } from '../ui/icons';
  import Note from '../ui/Note.svelte';
  import { isAddress, type Request } from './request.svelte';
  import { t } from './text';

  /** A guide keeps its `writer`, whatever the next new one would get. */
  let { request, writer = 'model' }: { request: Request; writer?: string } = $props();
  const estimate = $derived(request.estimate.value);
</script>

{#if estimate && request.inputs.some(({ location }) => !isAddress(location))}
  {#if estimate.remote && writer === 'model'}
    <Note tone="warn" icon={Upload}>{t.remote(estimate.host)}</Note>
  {:else}
    <Note tone="good" icon={Lock}>{t.local}</Note>
  {/if}
{/if}
