/**
 * The `text` format exactly as it is written: a `width height` line, then that many full rows of the
 * six usual characters, each with a line feed. Those rows are already a grid, so nothing is guessed.
 *
 * @module
 */
import * as codes from "../../grid/grid.ts";
import { type Marks, MarkTally } from "../../grid/marks.ts";
import { type Chunks, inChunks, viewOf } from "../../util/bytes.ts";

const { EDGE, areWallOrEmpty } = codes;

export const WRITE_BYTES = 4 * 1024 * 1024;

/** Large enough that handing it to another thread costs little. */
const PIECE_BYTES = 1024 * 1024;

/** The grid is already the text, so nothing is converted or copied. */
export function* writeText(grid: codes.Grid): Chunks {
  yield new TextEncoder().encode(`${grid.width} ${grid.height}\n`);
  yield* inChunks(grid.text(), WRITE_BYTES);
}

/** Fills `bytes` from a place in a file. It resolves to their number, which is less at the end or if the file has changed. */
export type ReadAt = (bytes: Uint8Array, position: number) => Promise<number>;

/** Reads a file of `size` bytes straight into a grid, unless it is not what `writeText` writes. */
export async function readOwnText(
  size: number,
  readAt: ReadAt,
): Promise<{ grid: codes.Grid; marks: Marks } | undefined> {
  const head = new Uint8Array(24);
  await readAt(head, 0);
  const header = /^([1-9]\d*) ([1-9]\d*)\n/.exec(String.fromCharCode(...head));
  if (!header) return undefined;
  const width = Number(header[1]);
  const height = Number(header[2]);
  const stride = width + 1;
  // Only the last line feed may be missing.
  const length = size - header[0].length;
  const missing = stride * height - length;
  if (missing < 0 || missing > 1 || codes.sizeFault(width, height)) return undefined;

  const grid = new codes.Grid(width, height, new Uint8Array(codes.gridBytes(width, height)));
  grid.cells.fill(EDGE, 0, stride).fill(EDGE, stride + length);
  const tally = new MarkTally();
  const pieceBytes = stride * Math.ceil(PIECE_BYTES / stride);
  let next = 0;
  let isOwn = true;
  const readPieces = async (): Promise<void> => {
    while (isOwn && next < length) {
      const from = next;
      const to = next = Math.min(from + pieceBytes, stride * height);
      const piece = grid.text().subarray(from, Math.min(to, length));
      const count = await readAt(piece, header[0].length + from);
      isOwn &&= count === piece.length && areRows(grid, stride + from, stride + to, tally);
    }
  };
  // Most of the time goes to the system, for handing out fresh memory. Two threads halve that.
  await Promise.all([readPieces(), readPieces()]);
  const marks = tally.marksOf(grid);
  return isOwn && marks.starts.length <= 1 ? { grid, marks } : undefined;
}

/** Whether the grid holds only full rows of cells between two indexes. Their marks go to `tally`. */
function areRows(
  { cells, width }: codes.Grid,
  from: number,
  to: number,
  tally: MarkTally,
): boolean {
  const words = viewOf(cells);
  for (let at = from; at < to; at++) {
    for (const end = at + width; (at = skipPlain(words, at, end)) < end;) {
      const next = Math.min(at + 32, end);
      tally.add(cells, at, next);
      at = next;
    }
    if (cells[at] !== EDGE) return false;
  }
  return tally.hasOnlyCells();
}

/** Passes sixteen cells at a time, for as long as they are all walls or empty. */
function skipPlain(words: DataView, at: number, end: number): number {
  while (
    at + 16 <= end && areWallOrEmpty(words.getInt32(at, true), words.getInt32(at + 4, true)) &&
    areWallOrEmpty(words.getInt32(at + 8, true), words.getInt32(at + 12, true))
  ) at += 16;
  return at;
}
