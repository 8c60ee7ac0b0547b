<script lang="ts">
  import { api } from '../bridge';
  import { Doing } from '../bridge/calls.svelte';
  import { useApp } from '../shell/app.svelte';
  import { Download, Upload } from '../ui/icons';
  import Problem from '../ui/Problem.svelte';
  import { t } from './text';

  const { toasts } = useApp();
  const doing = new Doing();

  async function backUp() {
    const path = await api.Backup(t.backup);
    if (path) toasts.show({ text: t.backedUp, detail: path });
  }

  async function restore() {
    const path = await api.ChooseBackup(t.restore);
    if (path) toasts.show({ text: t.restored((await api.Restore(path)).length) });
  }
</script>

<div class="row wrap">
  <button class="button" disabled={doing.busy} onclick={() => doing.run(backUp)}>
    <Download />{t.backup}
  </button>
  <button class="button" disabled={doing.busy} onclick={() => doing.run(restore)}>
    <Upload />{t.restore}
  </button>
</div>
<Problem fault={doing.fault} />
