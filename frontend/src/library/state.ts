import type { view } from '../bridge';
import { lookUp } from '../i18n/language.svelte';
import { guideLink } from '../shell/route';
import type { Tone } from '../ui/types';
import { t } from './text';

const tones: Record<string, Tone> = {
  running: 'busy',
  done: 'good',
  paused: 'warn',
  'over-budget': 'warn',
  failed: 'bad',
};

export const toneOf = (guide: view.Guide) => tones[guide.status] ?? 'plain';
export const stateOf = (guide: view.Guide) => lookUp(t.states, guide.status) ?? guide.status;
export const isActive = (guide: view.Guide) => guide.status === 'running' || guide.status === 'queued';
export const isHalted = (guide: view.Guide) => guide.status !== 'done' && !isActive(guide);
export const tokensOf = (spent: view.Spending) => spent.inputTokens + spent.outputTokens;

/** Where a guide opens: at its text, unless it has none or needs the user. */
export const homeOf = (guide: view.Guide) =>
  guideLink(guide.id, guide.published && !isHalted(guide) ? 'read' : 'graph');
