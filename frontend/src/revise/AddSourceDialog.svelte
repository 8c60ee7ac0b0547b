<script lang="ts">
  import { onFileDrop, type view } from '../bridge';
  import Inputs from '../create/Inputs.svelte';
  import { Request } from '../create/request.svelte';
  import Whereto from '../create/Whereto.svelte';
  import Problem from '../ui/Problem.svelte';
  import ReviseDialog from './ReviseDialog.svelte';
  import { t } from './text';

  let { guide, onclose }: { guide: view.Guide; onclose: () => void } = $props();
  const request = new Request();

  $effect(() => onFileDrop(request.add));
</script>

<ReviseDialog
  id={guide.id}
  title={t.addSource}
  change={{ add: request.inputs }}
  ready={request.inputs.length > 0 && !request.estimate.fault}
  {onclose}
>
  <Inputs {request} />
  <Whereto {request} writer={guide.writer} />
  <Problem fault={request.estimate.fault} />
</ReviseDialog>
