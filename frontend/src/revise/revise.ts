import { api, type view } from '../bridge';
import type { App } from '../shell/app.svelte';
import { guideLink } from '../shell/route';

/** Starts a guide's next version with one thing changed, and shows its run. */
export async function revise(app: App, id: string, change: Partial<view.Revision>) {
  const lists = { add: [], exclude: [], include: [], want: [] };
  await api.Revise(id, {
    ...lists,
    section: '',
    note: '',
    topic: '',
    lang: '',
    writer: '',
    keepLanguage: false,
    budget: 0,
    ...change,
  });
  app.router.go(guideLink(id, 'graph'));
}
