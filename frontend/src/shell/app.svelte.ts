import { createContext, type Component } from 'svelte';
import { MediaQuery } from 'svelte/reactivity';
import { Library } from '../library/library.svelte';
import { Preferences } from '../settings/preferences.svelte';
import { Router } from './router.svelte';
import { Toasts } from './toasts.svelte';

interface Closable {
  onclose: () => void;
}

/** The state that outlives a view. */
export class App {
  router = new Router();
  toasts = new Toasts();
  preferences = new Preferences();
  library = new Library();
  narrow = new MediaQuery('(width < 768px)');
  dialog = $state.raw<{ view: Component<Closable>; props: object }>();

  openDialog<Props extends object>(view: Component<Props & Closable>, props: Props) {
    this.dialog = { view: view as Component<Closable>, props };
  }
}

export const [useApp, provideApp] = createContext<App>();
