/** A stack of the four directions, packed at two bits a step. */
export class StepStack {
  length = 0;
  bytes = new Uint8Array(64);

  /** Makes room for `count` more steps. Loops call this now and then, so `push` need not check. */
  reserve(count: number): void {
    const needed = ((this.length + count) >> 2) + 1;
    if (needed <= this.bytes.length) return;
    // Pages cost nothing until they are touched, so a large factor wastes less than doubling does.
    const larger = new Uint8Array(Math.min(16 * needed, needed + 2 ** 28));
    larger.set(this.bytes);
    this.bytes = larger;
  }

  push(direction: number): void {
    const { bytes } = this, position = this.length++;
    const shift = position << 1 & 6;
    bytes[position >> 2] = bytes[position >> 2] & ~(3 << shift) | direction << shift;
  }

  pop(): number {
    return this.at(--this.length);
  }

  /** The direction at `position`, counting from the bottom of the stack. */
  at(position: number): number {
    return this.bytes[position >> 2] >> (position << 1 & 6) & 3;
  }
}
