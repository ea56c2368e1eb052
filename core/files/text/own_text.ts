/**
 * The `text` format exactly as it is written: a `width height` line, then that many full rows of the
 * six usual characters, each with a line feed. Those rows are already a grid, so nothing is guessed.
 *
 * @module
 */
import { CODES, Grid, gridBytes, sizeFault } from "../../grid/grid.ts";
import { type Marks, MarkTally } from "../../grid/marks.ts";
import { type Chunks, inChunks, viewOf } from "../../util/bytes.ts";
import type { StoredFile } from "../input.ts";
import * as grids from "../../grid/grid.ts";

const { EDGE } = CODES;
const areWallOrEmpty = grids.areWallOrEmpty;

export const WRITE_BYTES = 4 * 1024 * 1024;

/** Large enough that handing it to another thread costs little. */
const PIECE_BYTES = 1024 * 1024;

/** The grid is already the text, so nothing is converted or copied. */
export function* writeText(grid: Grid): Chunks {
  yield new TextEncoder().encode(`${grid.width} ${grid.height}\n`);
  yield* inChunks(grid.text(), WRITE_BYTES);
}

/** No header that `writeText` writes is longer. */
export const HEADER_BYTES = 24;

export interface OwnHeader {
  width: number;
  height: number;
  /** In bytes, with its line feed. */
  length: number;
}

export function ownHeader(head: Uint8Array): OwnHeader | undefined {
  const beginning = String.fromCharCode(...head.subarray(0, HEADER_BYTES));
  const match = /^([1-9]\d*) ([1-9]\d*)\n/.exec(beginning);
  if (!match) return undefined;
  const header = { width: Number(match[1]), height: Number(match[2]), length: match[0].length };
  return sizeFault(header.width, header.height) ? undefined : header;
}

/** A grid with nothing in it, which takes no memory until it is written to. */
export function roomFor({ width, height }: OwnHeader): Grid {
  return new Grid(width, height, new Uint8Array(gridBytes(width, height)));
}

/** Reads a file straight into a grid, unless it is not what `writeText` writes. */
export async function readOwnText(
  file: StoredFile,
): Promise<{ grid: Grid; marks: Marks } | undefined> {
  const head = new Uint8Array(HEADER_BYTES);
  file.read(head, 0);
  const header = ownHeader(head);
  if (!header) return undefined;
  const stride = header.width + 1;
  const length = file.size - header.length;
  // Only the last line feed may be missing.
  const missing = stride * header.height - length;
  if (missing !== 0 && missing !== 1) return undefined;

  const grid = file.room ?? roomFor(header);
  const rows = grid.text();
  grid.cells.fill(EDGE, 0, stride).fill(EDGE, stride + length);
  const tally = new MarkTally();
  const pieceBytes = stride * Math.ceil(PIECE_BYTES / stride);
  const read = file.readAside ?? file.read;
  let next = 0;
  let isOwn = true;
  const readPieces = async (): Promise<void> => {
    while (isOwn && next < length) {
      const from = next;
      const to = Math.min(from + pieceBytes, rows.length);
      next = to;
      const piece = rows.subarray(from, Math.min(to, length));
      const count = await read(piece, header.length + from);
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
  { cells, width }: Grid,
  from: number,
  to: number,
  tally: MarkTally,
): boolean {
  const words = viewOf(cells);
  for (let at = from; at < to; at++) {
    const end = at + width;
    while (at < end) {
      at = skipPlain(words, at, end);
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
