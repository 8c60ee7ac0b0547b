import { createContext } from 'svelte';
import type { view } from '../bridge';
import type { Loaded } from '../bridge/calls.svelte';

/** What Go knows of keys and variables; reloaded after each change. */
export const [usePage, providePage] = createContext<Loaded<view.SettingsPage>>();
