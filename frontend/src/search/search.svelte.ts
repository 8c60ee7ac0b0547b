import { api, type view } from '../bridge';
import { Loaded } from '../bridge/calls.svelte';
import type { Passage } from '../shell/router.svelte';

export class Search {
  query = $state('');
  answer = new Loaded(async () => {
    const query = this.query.trim();
    return { query, hits: query ? await api.Search(query) : [] };
  });
  hits = $derived(this.answer.value?.hits ?? []);
  /** Goes back to the first hit with each answer. */
  chosen = $derived(this.hits.length ? 0 : -1);

  move(step: number) {
    if (this.hits.length) this.chosen = (this.chosen + step + this.hits.length) % this.hits.length;
  }
}

export const passageOf = (hit: view.Hit): Passage => ({
  guide: hit.guideId,
  place: hit.sectionId || hit.chapterId,
  words: hit.marks,
});
