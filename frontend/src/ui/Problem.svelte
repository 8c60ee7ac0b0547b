<script lang="ts">
  import type { Fault } from '../bridge';
  import { explain } from '../i18n/codes';
  import { CircleAlert } from './icons';
  import Note from './Note.svelte';

  let { fault }: { fault: Fault | undefined } = $props();
</script>

{#if fault}
  <Note tone="bad" icon={CircleAlert}>
    <p>{explain(fault.code)}</p>
    <p class="hint" lang="en">{fault.message}</p>
  </Note>
{/if}
