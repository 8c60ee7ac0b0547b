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
  busy = $state(false);
  fault = $state.raw<Fault>();

  async run(work: () => Promise<unknown>) {
    if (this.busy) return;
    this.busy = true;
    this.fault = undefined;
    try {
      await work();
    } catch (error) {
      this.fault = faultOf(error);
    }
    this.busy = false;
  }
}
