import { SvelteMap } from 'svelte/reactivity';
import { api } from '../bridge';
import { Loaded } from '../bridge/calls.svelte';

/** The files that say how guides are made, and the user's edits that are not yet approved. */
export class Workshop {
  recipes = new Loaded(api.Recipes);
  path = $state('pipeline.yaml');
  drafts = new SvelteMap<string, string>();
  recipe = $derived(this.recipes.value?.find(({ path }) => path === this.path));
  edited = $derived(this.text !== this.recipe?.text);

  get text(): string {
    return this.drafts.get(this.path) ?? this.recipe?.text ?? '';
  }

  set text(text: string) {
    this.drafts.set(this.path, text);
  }

  async approve(token: string) {
    await api.ApproveRecipe(token);
    await this.#settle();
  }

  async reset() {
    await api.ResetRecipe(this.path);
    await this.#settle();
  }

  async #settle() {
    await this.recipes.reload();
    this.drafts.delete(this.path);
  }
}
