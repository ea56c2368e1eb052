/**
 * Lengths as whole numbers, so that two ways of one length tie exactly, in whatever order their steps
 * are added up. DIAGONAL² = 2·STRAIGHT² + 1, which is so near √2 that no two lengths change places.
 *
 * @module
 */
export const STRAIGHT = 15_994_428;
export const DIAGONAL = 22_619_537;

/** What a step along a diagonal takes: without diagonal steps, two straight ones. */
export function slantLength(diagonal: boolean): number {
  return diagonal ? DIAGONAL : 2 * STRAIGHT;
}

/** The length of a way over so many columns and rows, with no wall in it. */
export function openLength(across: number, down: number, slant: number): number {
  return across > down
    ? (across - down) * STRAIGHT + down * slant
    : (down - across) * STRAIGHT + across * slant;
}

/** A length in cells, with `more` straight steps, to the last bit as `solve` gives it. */
export function inCells(length: number, more: number): number {
  // DIAGONAL² leaves 1 when divided by STRAIGHT, so this undoes the product and counts the diagonals.
  const rest = length - Math.floor(length / STRAIGHT) * STRAIGHT;
  const diagonals = rest === 0 ? 0 : rest * DIAGONAL % STRAIGHT;
  return (length - diagonals * DIAGONAL) / STRAIGHT + more + diagonals * Math.SQRT2;
}
