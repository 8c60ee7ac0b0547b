import { createContext, tick } from 'svelte';
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { api, type view } from '../bridge';
import { Loaded } from '../bridge/calls.svelte';
import { Evidence } from '../evidence/evidence.svelte';
import { rangesOf } from './marks';
import { Viewport } from './viewport';

/** One version of a guide, being read. The chapter in sight loads first, and the others behind it. */
export class Reader {
  readonly id: string;
  readonly version: number;
  readonly evidence = new Evidence();
  readonly chapters = new SvelteMap<number, view.Chapter>();
  readonly bookmarks = new SvelteSet<string>();

  contents = new Loaded(async () => {
    const contents = await api.Contents(this.id, this.version);
    for (const section of contents.bookmarks) this.bookmarks.add(section);
    return contents;
  });

  /** Each chapter and section by its id. */
  places = $derived.by(() => {
    const chapters = this.contents.value?.chapters ?? [];
    const entries = chapters.flatMap((chapter, index) =>
      [chapter, ...chapter.sections].map(({ id, title }) => [id, { title, chapter: index }] as const),
    );
    return Object.fromEntries(entries);
  });

  /** The chapter or section being read; empty above the first. */
  place = $state('');
  /** Where links were followed from, the latest last. */
  trail = $state.raw<{ title: string; back: () => void }[]>([]);
  /** The words of a search hit. */
  hit = $state.raw<Range[]>([]);
  complete = $state(false);
  viewport?: Viewport;
  #loading: Promise<void>[] = [];

  constructor(id: string, version: number) {
    this.id = id;
    this.version = version;
  }

  attach = (scroller: HTMLElement) => {
    this.viewport = new Viewport(scroller, (place) => (this.place = place));
    return () => {
      this.viewport?.close();
      this.viewport = undefined;
    };
  };

  async show(place: string, words: string[] = []) {
    const chapter = this.places[place]?.chapter ?? 0;
    await this.#load(chapter);
    const element = document.getElementById(`s-${place}`);
    if (!element) return;
    this.viewport?.show(element);
    element.focus({ preventScroll: true });
    this.hit = rangesOf(element, words);
    if (this.hit[0]) this.viewport?.reveal(this.hit[0]);
  }

  /** Loads the remaining chapters, those ahead first, and leaves time between them for the user's input. */
  async loadAll() {
    const total = this.contents.value?.chapters.length ?? 0;
    const first = this.places[this.place]?.chapter ?? 0;
    for (let i = 0; i < total && this.viewport; i++) {
      await new Promise((resume) => setTimeout(resume, 20));
      await this.#load((first + i) % total);
    }
    this.complete = true;
  }

  follow(place: string, from: string) {
    const back = this.viewport?.remember();
    if (back) this.trail = [...this.trail, { title: this.places[from]?.title ?? '', back }];
    return this.show(place);
  }

  goBack() {
    this.trail.at(-1)?.back();
    this.trail = this.trail.slice(0, -1);
  }

  async toggleBookmark(section: string) {
    await api.SetBookmark(this.id, section, !this.bookmarks.has(section));
    if (!this.bookmarks.delete(section)) this.bookmarks.add(section);
  }

  #load(index: number) {
    return (this.#loading[index] ??= api.Chapter(this.id, this.version, index).then((chapter) => {
      this.chapters.set(index, chapter);
      return tick();
    }));
  }
}

export const [useReader, provideReader] = createContext<Reader>();
