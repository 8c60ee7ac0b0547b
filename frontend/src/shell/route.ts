export const tabs = ['read', 'graph', 'figures', 'versions'] as const;
export type Tab = (typeof tabs)[number];

const pages = ['library', 'new', 'settings', 'workshop'] as const;

/** Version 0 is the published one. */
export type Route =
  { page: (typeof pages)[number] } | { page: 'guide'; id: string; tab: Tab; version: number };

export function parseRoute(hash: string): Route {
  const [, page, id, tab, version] = hash.split('/');
  if (page === 'guide' && id) {
    return { page, id, tab: tabs.find((known) => known === tab) ?? 'read', version: Number(version) || 0 };
  }
  return { page: pages.find((known) => known === page) ?? 'library' };
}

export const guideLink = (id: string, tab: Tab, version = 0) =>
  `#/guide/${id}/${tab}${version ? `/${version}` : ''}`;
