import { api, type LibraryEvent, type view } from '../bridge';

/** The guides, newest first. A guide's object is replaced whenever it or its run has moved. */
export class Library {
  guides = $state.raw<view.Guide[]>([]);
  /** Events that have come while the list was on its way, and may be newer than it. */
  #meanwhile?: LibraryEvent[];

  async load() {
    const meanwhile: LibraryEvent[] = (this.#meanwhile = []);
    this.guides = await api.Guides().finally(() => (this.#meanwhile = undefined));
    for (const event of meanwhile) this.apply(event);
  }

  find(id: string) {
    return this.guides.find((guide) => guide.id === id);
  }

  apply(event: LibraryEvent) {
    this.#meanwhile?.push(event);
    const outdated = [...event.removed, ...event.changed.map((guide) => guide.id)];
    this.guides = [...event.changed, ...this.guides.filter((guide) => !outdated.includes(guide.id))].sort(
      (a, b) => Date.parse(b.created) - Date.parse(a.created) || a.id.localeCompare(b.id),
    );
  }

  /** Lists a new guide at once, unless its event was quicker. */
  add(guide: view.Guide) {
    if (!this.find(guide.id)) this.apply({ changed: [guide], removed: [], ended: [] });
  }
}
