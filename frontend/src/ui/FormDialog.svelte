<!-- A dialog that closes once its action has succeeded, and shows why if not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Doing } from '../bridge/calls.svelte';
  import Dialog from './Dialog.svelte';
  import Problem from './Problem.svelte';
  import { common } from './text';

  interface Props {
    title: string;
    action: string;
    ready?: boolean;
    wide?: boolean;
    submit: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }
  let { title, action, ready = true, wide = false, submit, onclose, children }: Props = $props();
  const doing = new Doing();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    doing.run(() => submit().then(onclose));
  }
</script>

<Dialog {title} {wide} {onclose}>
  <form class="stack" {onsubmit}>
    {@render children()}
    <Problem fault={doing.fault} />
    <footer class="row end">
      <button type="button" class="button" onclick={onclose}>{common.cancel}</button>
      <button class="button primary" disabled={!ready || doing.busy}>{action}</button>
    </footer>
  </form>
</Dialog>

<style>
  footer {
    position: sticky;
    bottom: -22px;
    margin: 0 -4px -22px;
    padding: 12px 4px 18px;
    background: var(--raised);
  }
</style>
