/** Writing the address, no more often than browsers allow. @module */

/** Safari throws after 100 writes in 30 seconds. Half of them may come at once, and the rest spaced out. */
const AT_ONCE = 45;
const WINDOW_MS = 30_000;
const SPACING_MS = WINDOW_MS / AT_ONCE;

export class AddressBar {
  readonly #onWritten: () => void;
  #times: number[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(onWritten: () => void) {
    this.#onWritten = onWritten;
  }

  /** Makes a step that Back undoes, after `delay`. One that is still waiting is given up for it. */
  push(address: string, delay = 0): void {
    this.#write("pushState", address, delay);
  }

  replace(address: string): void {
    this.#write("replaceState", address, 0);
  }

  cancel(): void {
    clearTimeout(this.#timer);
  }

  #write(method: "pushState" | "replaceState", address: string, delay: number): void {
    this.cancel();
    const now = performance.now();
    this.#times = this.#times.filter((time) => now - time < WINDOW_MS);
    const owed = this.#times.length < AT_ONCE ? 0 : this.#times.at(-1)! + SPACING_MS - now;
    const write = (): void => {
      if (address === location.hash) return;
      this.#times.push(performance.now());
      history[method](null, "", address);
      this.#onWritten();
    };
    const wait = Math.max(delay, owed);
    if (wait > 0) this.#timer = setTimeout(write, wait);
    else write();
  }
}
