<script lang="ts">
  import type { Fault } from '../bridge';
  import { tell } from '../i18n/messages';
  import { CircleAlert } from './icons';
  import Note from './Note.svelte';

  let { fault }: { fault: Fault | undefined } = $props();
</script>

{#if fault}
  {const { headline, detail, lang } = $derived(tell(fault))}
  <Note tone="bad" icon={CircleAlert}>
    <p>{headline}</p>
    {#if detail}<p class="hint" {lang}>{detail}</p>{/if}
  </Note>
{/if}
