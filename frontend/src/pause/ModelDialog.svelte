<!-- Hands a guide to the model, once the user has seen what that costs and where their files go. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { guide } from '../bridge';
  import Cost from '../create/Cost.svelte';
  import { Request } from '../create/request.svelte';
  import Whereto from '../create/Whereto.svelte';
  import ReviseDialog from '../revise/ReviseDialog.svelte';
  import { t } from './text';

  let { id, brief, onclose }: { id: string; brief: guide.Brief; onclose: () => void } = $props();
  const request = new Request();
  untrack(() => Object.assign(request, { inputs: brief.inputs, depth: brief.depth, web: !brief.noWeb }));
  const estimate = $derived(request.estimate.value);
</script>

<ReviseDialog
  {id}
  title={t.ways['use-model']}
  change={{ writer: 'model' }}
  ready={estimate?.writer === 'model'}
  {onclose}
>
  <Cost {request} />
  <Whereto {request} />
</ReviseDialog>
