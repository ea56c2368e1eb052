/** Keeping the kind of a free cell's price in the cell itself, which spares a look into a second array. @module */
import { viewOf } from "../util/bytes.ts";

/** A free cell is this plus its kind: `EMPTY` with its top bit set. No other byte has the same top three bits. */
export const PRICED = 0xa0;
export const KIND_BITS = 0x1f;

/** Four cells at a time. The few that are left over lie in the frame, which ends a grid with three bytes or more. */
export function putKindsIn(cells: Uint8Array, kinds: Uint8Array): void {
  const [words, kindWords] = [cells, kinds].map(viewOf);
  for (let at = 0; at < cells.length - 3; at += 4) {
    const word = words.getInt32(at, true);
    // The sum carries into the top bit of every byte that is not a space.
    const free = ~((word ^ 0x20202020) + 0x7f7f7f7f | 0) & 0x80808080;
    const kind = kindWords.getInt32(at, true) & Math.imul(free >>> 7, KIND_BITS);
    words.setInt32(at, word | free | kind, true);
  }
}

/** The cells that are still free are `EMPTY` again. */
export function takeKindsOut(cells: Uint8Array): void {
  const words = viewOf(cells);
  for (let at = 0; at < cells.length - 3; at += 4) {
    const word = words.getInt32(at, true);
    const free = word & word << 2 & 0x80808080;
    words.setInt32(at, word & ~Math.imul(free >>> 7, 0x80 | KIND_BITS), true);
  }
}
