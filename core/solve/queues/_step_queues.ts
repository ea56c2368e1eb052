/** A first-in, first-out queue of steps that all have one length. Its size is a power of two. */
export class StepQueue {
  readonly length: number;
  keys = new Float64Array(16);
  /** Pairs: the place that a step enters, and its direction. */
  steps = new Int32Array(32);
  head = 0;
  size = 0;

  constructor(length: number) {
    this.length = length;
  }

  /** Adds a step from a place whose key is `from`. */
  push(from: number, place: number, direction: number): void {
    if (this.size === this.keys.length) this.#grow();
    const slot = this.head + this.size & this.keys.length - 1;
    this.keys[slot] = from + this.length;
    this.steps[2 * slot] = place;
    this.steps[2 * slot + 1] = direction;
    this.size++;
  }

  /** Two copies, one after the other, hold the ring unbroken from its head on. */
  #grow(): void {
    const { keys, steps } = this;
    this.keys = new Float64Array(2 * keys.length);
    this.steps = new Int32Array(2 * steps.length);
    for (const copy of [0, 1]) {
      this.keys.set(keys, copy * keys.length);
      this.steps.set(steps, copy * steps.length);
    }
  }
}

/**
 * The frontier of a search whose steps have only a few different lengths. Places leave it in the
 * order of their keys, so the steps of any one length arrive in order too. A plain queue for each
 * length therefore does the work of a heap: the next step is at the head of one of them.
 */
export class StepQueues {
  /** The step that was taken last. */
  key = 0;
  place = 0;
  direction = 0;
  /** Steps of no length are taken newest first, so that a search follows up its latest lead. */
  readonly #free = new StepQueue(0);
  readonly #queues: StepQueue[] = [];
  #current = this.#free;

  queueFor(length: number): StepQueue {
    if (length === 0) return this.#free;
    const known = this.#queues.find((queue) => queue.length === length);
    return known ?? this.#queues[this.#queues.push(new StepQueue(length)) - 1];
  }

  /** Takes the step with the least key, unless there is none. */
  take(): boolean {
    let queue = this.#free;
    let slot: number;
    if (queue.size > 0) slot = queue.size - 1;
    else {
      queue = this.#current;
      if (queue.size === 0 || queue.keys[queue.head] !== this.key) {
        if (!this.#advance()) return false;
        queue = this.#current;
      }
      slot = queue.head;
      queue.head = slot + 1 & queue.keys.length - 1;
    }
    queue.size--;
    this.place = queue.steps[2 * slot];
    this.direction = queue.steps[2 * slot + 1];
    return true;
  }

  /** Takes another step with the key of the last, if there is one. No step may be free. */
  takeTied(): boolean {
    for (const queue of this.#queues) {
      if (queue.size === 0 || queue.keys[queue.head] !== this.key) continue;
      this.#current = queue;
      return this.take();
    }
    return false;
  }

  #advance(): boolean {
    let least = Infinity;
    let isAny = false;
    for (const queue of this.#queues) {
      if (queue.size === 0 || queue.keys[queue.head] > least) continue;
      least = queue.keys[queue.head];
      this.#current = queue;
      isAny = true;
    }
    this.key = least;
    return isAny;
  }
}
