<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { view } from '../bridge';
  import { useApp } from '../shell/app.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import { revise } from './revise';
  import { t } from './text';

  interface Props {
    id: string;
    title: string;
    change: Partial<view.Revision>;
    ready?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  let { id, change, children, ...dialog }: Props = $props();
  const app = useApp();
</script>

<FormDialog {...dialog} action={t.start} submit={() => revise(app, id, change)}>
  {@render children()}
  {#if app.library.find(id)?.published}<p class="hint">{t.onlyAffected}</p>{/if}
</FormDialog>
