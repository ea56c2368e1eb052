import { viewOf } from "./bytes.ts";
import { STEPS_PER_CALL as BLOCK } from "./slices.ts";

/**
 * A stack of directions. The newest take a byte each, so that they are quick to push and pop. Older
 * ones are put away in blocks, at two bits a step unless one of them is a diagonal.
 */
export class StepStack {
  /** A hot loop may use these two directly. */
  readonly newest: Uint8Array;
  count = 0;
  readonly #blocks: Uint8Array[] = [];

  /** It never holds more than `most` steps. */
  constructor(most: number) {
    this.newest = new Uint8Array(Math.min(most, 4 * BLOCK));
  }

  get length(): number {
    return this.#blocks.length * BLOCK + this.count;
  }

  /**
   * Makes the next `STEPS_PER_CALL` pushes and pops safe, so that they need no check. Before the
   * last of them, `count` is 0 only if the stack is empty.
   */
  prepare(): void {
    const { newest, count } = this;
    if (count > 3 * BLOCK) {
      this.#blocks.push(packed(newest));
      newest.copyWithin(0, BLOCK, count);
      this.count -= BLOCK;
    } else if (count < BLOCK && this.#blocks.length > 0) {
      newest.copyWithin(BLOCK, 0, count);
      unpack(this.#blocks.pop()!, newest);
      this.count += BLOCK;
    }
  }

  push(direction: number): void {
    this.newest[this.count++] = direction;
  }

  pop(): number {
    return this.newest[--this.count];
  }

  /** The direction at `position`, counting from the bottom of the stack. */
  at(position: number): number {
    const older = this.#blocks.length * BLOCK;
    if (position >= older) return this.newest[position - older];
    const block = this.#blocks[Math.floor(position / BLOCK)];
    const at = position % BLOCK;
    return block.length === BLOCK ? block[at] : block[at >> 2] >> (at << 1 & 6) & 3;
  }
}

/** The first block of `steps`: four to a byte, or as it is if it has a diagonal. */
function packed(steps: Uint8Array): Uint8Array {
  const block = new Uint8Array(BLOCK / 4);
  const words = viewOf(steps);
  for (let at = 0; at < block.length; at++) {
    const four = words.getInt32(4 * at, true);
    if ((four & 0x04040404) !== 0) return steps.slice(0, BLOCK);
    block[at] = four | four >> 6 | four >> 12 | four >> 18;
  }
  return block;
}

function unpack(block: Uint8Array, steps: Uint8Array): void {
  if (block.length === BLOCK) return steps.set(block);
  const words = viewOf(steps);
  for (let at = 0; at < block.length; at++) {
    const four = block[at];
    words.setInt32(4 * at, (four | four << 6 | four << 12 | four << 18) & 0x03030303, true);
  }
}
