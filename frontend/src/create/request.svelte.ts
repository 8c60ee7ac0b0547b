import { api, type guide, type view } from '../bridge';
import { Loaded } from '../bridge/calls.svelte';
import { language, type Lang } from '../i18n/language.svelte';

export const isAddress = (location: string) => /^https?:\/\//i.test(location);

/** What the user is about to ask for, with its estimate. */
export class Request {
  topic = $state('');
  lang = $state<Lang>(language.current);
  focus = $state('');
  depth = $state<'quick' | 'standard' | 'thorough'>('standard');
  budget = $state(0);
  web = $state(true);
  reviewOutline = $state(false);
  inputs = $state<guide.Input[]>([]);

  /** Follows only what it depends on, so that typing asks nothing of Go. */
  estimate = new Loaded(() => api.Estimate(this.#scope()));

  add = (locations: string[]) => {
    for (const location of locations) {
      if (location && !this.inputs.some((input) => input.location === location)) {
        this.inputs.push({ location, primary: true });
      }
    }
  };

  whole(): view.Request {
    const { topic, lang, focus, budget, reviewOutline } = this;
    return { ...this.#scope(), topic, lang, focus, budget: Math.round(budget), reviewOutline };
  }

  #scope(): view.Request {
    const scope = { depth: this.depth, noWeb: !this.web, inputs: $state.snapshot(this.inputs) };
    return { ...scope, topic: '', lang: '', focus: '', budget: 0, keepLanguage: false, reviewOutline: false };
  }
}
