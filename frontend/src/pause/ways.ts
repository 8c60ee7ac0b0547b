import { api, type view } from '../bridge';
import AddSourceDialog from '../revise/AddSourceDialog.svelte';
import { revise } from '../revise/revise';
import type { App } from '../shell/app.svelte';
import { guideLink } from '../shell/route';
import BudgetDialog from './BudgetDialog.svelte';
import ModelDialog from './ModelDialog.svelte';
import OutlineDialog from './OutlineDialog.svelte';
import TakeBackDialog from './TakeBackDialog.svelte';
import { t } from './text';
import TopicDialog from './TopicDialog.svelte';
import WaiveDialog from './WaiveDialog.svelte';

/** What each way out of a halt does. */
export const ways: Record<
  keyof typeof t.ways | 'switch-language',
  (app: App, status: view.Status) => unknown
> = {
  retry: (_, { id }) => api.Resume(id, 0),
  'raise-budget': (app, guide) => app.openDialog(BudgetDialog, { guide }),
  'add-source': (app, guide) => app.openDialog(AddSourceDialog, { guide }),
  'take-back': (app, { id, brief }) => app.openDialog(TakeBackDialog, { id, brief }),
  'reword-topic': (app, { id, brief }) => app.openDialog(TopicDialog, { id, brief }),
  'read-draft': (app, { id, version }) => app.router.go(guideLink(id, 'read', version)),
  waive: (app, { id, blocking }) => app.openDialog(WaiveDialog, { id, blocking }),
  'review-outline': (app, { id }) => app.openDialog(OutlineDialog, { id }),
  'open-settings': (app) => app.router.go('#/settings'),
  'keep-language': (app, { id }) => revise(app, id, { keepLanguage: true }),
  'switch-language': (app, { id, lang }) => revise(app, id, { lang: lang === 'de' ? 'en' : 'de' }),
  'use-model': (app, { id, brief }) => app.openDialog(ModelDialog, { id, brief }),

  async 'save-bundle'(app, { id }) {
    const path = await api.SaveBundle(t.ways['save-bundle'], id);
    if (path) app.toasts.show({ text: t.bundleSaved, detail: path });
  },

  async 'try-example'(app) {
    const example = await api.Example();
    app.library.add(example);
    app.router.go(guideLink(example.id, 'graph'));
  },
};
