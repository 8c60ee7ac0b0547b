<script lang="ts">
  import { api, type view } from '../bridge';
  import ExportDialog from '../guide/ExportDialog.svelte';
  import AddSourceDialog from '../revise/AddSourceDialog.svelte';
  import { t as revise } from '../revise/text';
  import WantDialog from '../revise/WantDialog.svelte';
  import { useApp } from '../shell/app.svelte';
  import { guideLink } from '../shell/route';
  import { Download, File, Pause, PenLine, Play, Plus, RefreshCw, Square, Trash2 } from '../ui/icons';
  import Menu from '../ui/Menu.svelte';
  import { common } from '../ui/text';
  import type { Action } from '../ui/types';
  import RenameDialog from './RenameDialog.svelte';
  import { isActive, isHalted } from './state';
  import { t } from './text';

  let {
    guide,
    version = 0,
    extra = [],
  }: { guide: view.Guide; version?: number; extra?: Action[] } = $props();
  const app = useApp();

  function groups(): Action[][] {
    const { id, title } = guide;
    const call = (work: () => Promise<unknown>) => () => app.toasts.attempt(work);
    const only = (when: boolean, ...actions: Action[]) => (when ? actions : []);

    async function refresh() {
      await api.Refresh(id);
      app.router.go(guideLink(id, 'graph'));
    }

    async function remove() {
      await api.Delete(id);
      app.router.go('#/library');
      app.toasts.show({
        text: t.deleted(title),
        action: { label: common.undo, run: call(() => api.Undelete(id)) },
      });
    }

    return [
      [
        ...only(isActive(guide), { label: t.pause, icon: Pause, run: call(() => api.Pause(id)) }),
        ...only(isHalted(guide), { label: t.resume, icon: Play, run: call(() => api.Resume(id, 0)) }),
        ...only(isActive(guide) || guide.status === 'paused', {
          label: t.stop,
          icon: Square,
          run: call(() => api.Stop(id)),
        }),
      ],
      [
        ...only(guide.published > 0, {
          label: t.export,
          icon: Download,
          run: () => app.openDialog(ExportDialog, { id, version }),
        }),
        ...extra,
      ],
      only(
        guide.published > 0 && !isActive(guide),
        { label: t.refresh, icon: RefreshCw, run: call(refresh) },
        { label: revise.addSource, icon: File, run: () => app.openDialog(AddSourceDialog, { guide }) },
        { label: revise.want, icon: Plus, run: () => app.openDialog(WantDialog, { id }) },
      ),
      [
        { label: t.rename, icon: PenLine, run: () => app.openDialog(RenameDialog, { id, title }) },
        { label: t.delete, icon: Trash2, run: call(remove) },
      ],
    ];
  }
</script>

<Menu label={t.actions(guide.title)} {groups} />
