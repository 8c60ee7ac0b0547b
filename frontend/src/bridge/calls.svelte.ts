import { faultOf, type Fault } from '.';

/** An answer from Go that is fetched again whenever state that `load` reads has changed. */
export class Loaded<T> {
  value = $state.raw<T>();
  fault = $state.raw<Fault>();
  #asked = 0;
  #shown = 0;
  #load: () => Promise<T>;

  constructor(load: () => Promise<T>) {
    this.#load = load;
    $effect(() => void this.reload());
  }

  async reload() {
    const number = ++this.#asked;
    const answer = await this.#load().then(
      (value) => ({ value, fault: undefined }),
      (error: unknown) => ({ value: undefined, fault: faultOf(error) }),
    );
    if (number < this.#shown) return;
    this.#shown = number;
    this.value = answer.value;
    this.fault = answer.fault;
  }
}

/** Something that the user has asked for: whether it is under way, and how it failed. */
export class Doing {
  #running = $state(0);
  busy = $derived(this.#running > 0);
  fault = $state.raw<Fault>();

  async run(work: () => Promise<unknown>) {
    this.#running++;
    this.fault = undefined;
    try {
      await work();
    } catch (error) {
      this.fault = faultOf(error);
    }
    this.#running--;
  }
}
