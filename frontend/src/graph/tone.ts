import type { view } from '../bridge';
import type { Tone } from '../ui/types';

const tones: Record<string, Tone> = {
  running: 'busy',
  checking: 'busy',
  done: 'good',
  passed: 'good',
  ok: 'good',
  fixed: 'good',
  'sent-back': 'warn',
  failed: 'bad',
  blocked: 'bad',
  error: 'bad',
};

/** The colour of a task's, a gate's or a call's state. */
export const toneOf = (state: string) => tones[state] ?? 'plain';

export function nodeTone(node: view.Node): Tone {
  if (node.failed) return 'bad';
  if (node.running) return 'busy';
  if (node.kind === 'gate') return toneOf(node.gate);
  return node.done && !node.open ? 'good' : 'plain';
}
