import type { Host, Signal } from "./host.ts";

/** The signals that end a process, with the exit status that shells expect of each. */
export const ENDING_SIGNALS: [Signal, number][] = [
  ["SIGHUP", 129],
  ["SIGINT", 130],
  ["SIGTERM", 143],
];

/** A signal is heard only while the program waits, so long work waits this often. */
const HEAR_EVERY_MS = 50;

/**
 * Keeps a signal from ending the process at once, which would leave a draft behind. One that has
 * come but was not yet heard is lost when the last listener goes, so `hear` before `release`.
 */
export class SignalGuard {
  readonly #host: Pick<Host, "onSignal" | "sleep">;
  readonly #onEnd: (status: number) => void;
  #stops: (() => void)[] = [];
  #heardAt = performance.now();

  /** `onEnd` gets the exit status that shells expect of the signal. */
  constructor(host: Pick<Host, "onSignal" | "sleep">, onEnd: (status: number) => void) {
    this.#host = host;
    this.#onEnd = onEnd;
  }

  hold(): void {
    if (this.#stops.length > 0) return;
    this.#stops = ENDING_SIGNALS.map(([signal, status]) =>
      this.#host.onSignal(signal, () => this.#onEnd(status))
    );
  }

  /** Whether it is time to `hear` again. */
  get isDue(): boolean {
    return performance.now() - this.#heardAt >= HEAR_EVERY_MS;
  }

  async hear(): Promise<void> {
    await this.#host.sleep(1);
    this.#heardAt = performance.now();
  }

  release(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }
}
