const BLOCK_SHIFT = 12;
const BLOCK_MASK = (1 << BLOCK_SHIFT) - 1;

/**
 * A stack of directions, packed at two bits a step (four with diagonals). It grows by whole blocks,
 * so it never copies itself and leaves no garbage behind.
 */
export class StepStack {
  length = 0;
  readonly #blocks: Uint8Array[] = [];
  readonly #bits: number;
  readonly #mask: number;
  /** Shifts a step's position to its byte's. */
  readonly #byteShift: number;

  constructor(diagonal = false) {
    this.#bits = diagonal ? 4 : 2;
    this.#mask = diagonal ? 0b1111 : 0b11;
    this.#byteShift = diagonal ? 1 : 2;
  }

  push(direction: number): void {
    const position = this.length++;
    const byte = position >> this.#byteShift;
    const shift = Math.imul(position, this.#bits) & 7;
    if (byte >> BLOCK_SHIFT === this.#blocks.length) {
      this.#blocks.push(new Uint8Array(BLOCK_MASK + 1));
    }
    const block = this.#blocks[byte >> BLOCK_SHIFT];
    block[byte & BLOCK_MASK] = block[byte & BLOCK_MASK] & ((1 << shift) - 1) | direction << shift;
  }

  pop(): number {
    return this.at(--this.length);
  }

  /** The direction at `position`, counting from the bottom of the stack. */
  at(position: number): number {
    const byte = position >> this.#byteShift;
    const shift = Math.imul(position, this.#bits) & 7;
    return this.#blocks[byte >> BLOCK_SHIFT][byte & BLOCK_MASK] >> shift & this.#mask;
  }
}
