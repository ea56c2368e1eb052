/**
 * The `text` format exactly as it is written: a `width height` line, then that many full rows of the
 * six usual characters, each with a line feed. Those rows are already a grid, so nothing is guessed.
 *
 * @module
 */
import { CODES, Grid, gridBytes, sizeFault } from "../../grid/grid.ts";
import { type Marks, MarkTally } from "../../grid/marks.ts";
import type { PackedGrid } from "../../grid/packed/packed_grid.ts";
import { CHUNK_BYTES, type Chunks, inChunks, viewOf } from "../../util/bytes.ts";
import { bytesOf, type StoredFile } from "../input.ts";
import * as grids from "../../grid/grid.ts";

const { EDGE } = CODES;
const areWallOrEmpty = grids.areWallOrEmpty;

/** Large enough that handing it to another thread costs little. */
const PIECE_BYTES = 1024 * 1024;

/** A `Grid` is already the text, so nothing is converted or copied. */
export function* writeText(grid: Grid | PackedGrid): Chunks {
  yield new TextEncoder().encode(`${grid.width} ${grid.height}\n`);
  yield* grid instanceof Grid ? inChunks(grid.text()) : linesOf(grid);
}

/** The rows with their line feeds, through a buffer that holds a few of them. */
function* linesOf(grid: PackedGrid): Chunks {
  const { height, stride } = grid;
  const rowsAtOnce = Math.ceil(CHUNK_BYTES / stride);
  const buffer = new Uint8Array(rowsAtOnce * stride).fill(EDGE);
  for (let first = 0; first < height; first += rowsAtOnce) {
    const count = Math.min(rowsAtOnce, height - first);
    for (let row = 0; row < count; row++) buffer.set(grid.row(first + row), row * stride);
    yield buffer.subarray(0, count * stride);
  }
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

/** The header of a file that is as long as that says. Only the last line feed may be missing. */
export function headerOfWhole(file: StoredFile): OwnHeader | undefined {
  const header = ownHeader(bytesOf(file, HEADER_BYTES));
  if (!header) return undefined;
  const missing = header.length + (header.width + 1) * header.height - file.size;
  return missing === 0 || missing === 1 ? header : undefined;
}

/** A grid with nothing in it, which takes no memory until it is written to. */
export function roomFor({ width, height }: OwnHeader): Grid {
  return new Grid(width, height, new Uint8Array(gridBytes(width, height)));
}

/** Reads a file straight into a grid, unless it is not what `writeText` writes. */
export async function readOwnText(
  file: StoredFile,
): Promise<{ grid: Grid; marks: Marks } | undefined> {
  const header = headerOfWhole(file);
  if (!header) return undefined;
  const stride = header.width + 1;
  const length = file.size - header.length;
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
  const marks = tally.marksOf(grid.cells);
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
    tallyCells(cells, words, at, at + width, tally);
    at += width;
    if (cells[at] !== EDGE) return false;
  }
  return tally.hasOnlyCells();
}

/** Adds the marks of a row to `tally`. `first` is the index of its first cell. */
export function tallyRow(cells: Uint8Array, first: number, tally: MarkTally): void {
  tallyCells(cells, viewOf(cells), 0, cells.length, tally, first);
}

function tallyCells(
  cells: Uint8Array,
  words: DataView,
  from: number,
  to: number,
  tally: MarkTally,
  first = 0,
): void {
  for (let at = from; at < to; at += 32) {
    at = skipPlain(words, at, to);
    tally.add(cells, at, Math.min(at + 32, to), first);
  }
}

/** Passes sixteen cells at a time, for as long as they are all walls or empty. */
function skipPlain(words: DataView, at: number, end: number): number {
  while (
    at + 16 <= end && areWallOrEmpty(words.getInt32(at, true), words.getInt32(at + 4, true)) &&
    areWallOrEmpty(words.getInt32(at + 8, true), words.getInt32(at + 12, true))
  ) at += 16;
  return at;
}
