import { texts } from '../i18n/language.svelte';

export const t = texts(
  {
    navigation: 'Navigation',
    library: 'Library',
    create: 'New guide',
    search: 'Search',
    settings: 'Settings',
    workshop: 'Skills and pipeline',
    recent: 'Recent',
    ctrl: 'Ctrl',
    cannotOpen: 'The library could not be opened',
    open: 'Open',
    finished: (title: string) => `“${title}” is ready to read`,
    halted: (title: string) => `“${title}” needs you`,
  },
  {
    navigation: 'Navigation',
    library: 'Bibliothek',
    create: 'Neuer Leitfaden',
    search: 'Suchen',
    settings: 'Einstellungen',
    workshop: 'Skills und Pipeline',
    recent: 'Zuletzt',
    ctrl: 'Strg',
    cannotOpen: 'Die Bibliothek ließ sich nicht öffnen',
    open: 'Öffnen',
    finished: (title) => `„${title}“ ist fertig`,
    halted: (title) => `„${title}“ wartet auf dich`,
  },
);

export const shortcut = (key: string) =>
  navigator.userAgent.includes('Mac') ? `⌘ ${key}` : `${t.ctrl} ${key}`;
