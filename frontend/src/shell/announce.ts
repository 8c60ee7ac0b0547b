import { api, type view } from '../bridge';
import { explain } from '../i18n/codes';
import { homeOf } from '../library/state';
import type { App } from './app.svelte';
import { t } from './text';

/** Tells of a run that has finished or halted: by the system when the window is in the background. */
export function announce({ router, toasts }: App, guide: view.Guide) {
  const done = guide.status === 'done';
  const text = done ? t.finished(guide.title) : t.halted(guide.title);
  const detail = done ? '' : explain(guide.reason.code);
  // Not every desktop shows notifications; the window tells in any case.
  if (!document.hasFocus()) api.Notify(guide.id, text, detail).catch(() => {});

  const { route } = router;
  const tab = route.page === 'guide' && route.id === guide.id ? route.tab : undefined;
  const inPlainSight = tab === 'graph' || (done && tab === 'versions');
  if (inPlainSight) return;
  toasts.show({ text, detail, action: { label: t.open, run: () => router.go(homeOf(guide)) } });
}
