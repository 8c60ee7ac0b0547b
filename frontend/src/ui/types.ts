import type { LucideIcon } from '@lucide/svelte';

export type Icon = LucideIcon;
export type Tone = 'plain' | 'good' | 'busy' | 'warn' | 'bad' | 'accent';

export interface Action {
  label: string;
  icon: Icon;
  run: () => unknown;
}
