/**
 * The `text` format exactly as it is written: a `width height` line, then that many full rows of the
 * six usual characters, each with a line feed. Those rows are already a grid, so nothing is guessed.
 *
 * @module
 */
import * as codes from "../../grid/grid.ts";
import { type Chunks, inChunks, viewOf } from "../../util/bytes.ts";

const { EDGE, EMPTY, GOAL, PATH, START, VISITED, WALL, areWallOrEmpty } = codes;

export const WRITE_BYTES = 4 * 1024 * 1024;

/** Large enough that handing it to another thread costs little. */
const PIECE_BYTES = 1024 * 1024;

/** The grid is already the text, so nothing is converted or copied. */
export function* writeText(grid: codes.Grid): Chunks {
  yield new TextEncoder().encode(`${grid.width} ${grid.height}\n`);
  yield* inChunks(grid.text(), WRITE_BYTES);
}

/** Fills `bytes` from a place in a file. It resolves to their number, which is less at the end. */
export type ReadAt = (bytes: Uint8Array, position: number) => Promise<number>;

/** Reads a file of `size` bytes straight into a grid, unless it is not what `writeText` writes. */
export async function readOwnText(size: number, readAt: ReadAt): Promise<codes.Grid | undefined> {
  const head = new Uint8Array(24);
  await readAt(head, 0);
  const header = /^([1-9]\d*) ([1-9]\d*)\n/.exec(String.fromCharCode(...head));
  if (!header) return undefined;
  const width = Number(header[1]), height = Number(header[2]), stride = width + 1;
  // Only the last line feed may be missing.
  const length = size - header[0].length, missing = stride * height - length;
  if (missing < 0 || missing > 1 || codes.sizeFault(width, height)) return undefined;

  const grid = new codes.Grid(width, height, new Uint8Array(codes.gridBytes(width, height)));
  grid.cells.fill(EDGE, 0, stride).fill(EDGE, stride + length);
  const text = grid.text(), pieceBytes = stride * Math.ceil(PIECE_BYTES / stride);
  let next = 0, starts = 0;
  const readPieces = async (): Promise<void> => {
    while (next < length && starts <= 1) {
      const from = next, rows = text.subarray(from, next += pieceBytes);
      const count = await readAt(rows, header[0].length + from);
      starts += count < Math.min(rows.length, length - from) ? Infinity : startsIn(rows, width);
    }
  };
  // Most of the time goes to the system, for handing out fresh memory. Two threads halve that.
  await Promise.all([readPieces(), readPieces()]);
  return starts <= 1 ? grid : undefined;
}

/** How many starts are in these whole rows, or infinity if they hold anything but cells. */
function startsIn(rows: Uint8Array, width: number): number {
  const words = viewOf(rows);
  let starts = 0;
  for (let at = 0; at < rows.length; at++) {
    for (const end = at + width; (at = skipPlain(words, at, end)) < end;) {
      for (const stop = Math.min(at + 16, end); at < stop; at++) {
        if (rows[at] === START) starts++;
        else if (!isCell(rows[at])) return Infinity;
      }
    }
    if (rows[at] !== EDGE) return Infinity;
  }
  return starts;
}

function isCell(cell: number): boolean {
  return cell === EMPTY || cell === WALL || cell === VISITED || cell === PATH || cell === GOAL;
}

/** Passes sixteen cells at a time, for as long as they are all walls or empty. */
function skipPlain(words: DataView, at: number, end: number): number {
  while (
    at + 16 <= end && areWallOrEmpty(words.getInt32(at, true), words.getInt32(at + 4, true)) &&
    areWallOrEmpty(words.getInt32(at + 8, true), words.getInt32(at + 12, true))
  ) at += 16;
  return at;
}
