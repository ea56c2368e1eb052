/** Copying a block of lines of one length from a file into a grid. @module */
import type { Grid } from "../../../grid/grid.ts";
import { CHUNK_BYTES, viewOf } from "../../../util/bytes.ts";
import type { StoredFile } from "../../input.ts";
import { packDigits } from "./_values.ts";

export const LF = 0x0a;
export const CR = 0x0d;
const LONGEST_ENDING = 2;

/** Where the lines lie in the file. */
export interface Block {
  from: number;
  /** The bytes of a line, without its end and with it. */
  length: number;
  stride: number;
  height: number;
}

/** Returns false at a line that ends elsewhere, or a `mark` that is not between two values. */
export function copyRows(
  file: StoredFile,
  block: Block,
  mark: number | undefined,
  grid: Grid,
): boolean {
  const { length, stride, height } = block;
  // A read takes whole lines, or a part of one that begins with a value.
  const rowsAtOnce = Math.max(1, Math.floor(CHUNK_BYTES / stride));
  const buffer = new Uint8Array(Math.min(CHUNK_BYTES, stride * height) + LONGEST_ENDING);
  const copier = { buffer, words: viewOf(buffer), cells: grid.cells, mark };
  for (let first = 0; first < height; first += rowsAtOnce) {
    const rows = Math.min(rowsAtOnce, height - first);
    for (let column = 0; column < length; column += CHUNK_BYTES) {
      const count = Math.min(CHUNK_BYTES, length - column);
      const wanted = (rows - 1) * stride + count;
      const position = block.from + first * stride + column;
      if (file.read(buffer.subarray(0, wanted + LONGEST_ENDING), position) < wanted) return false;
      const endsLine = column + count === length;
      const to = grid.index(mark === undefined ? column : column / 2, first);
      for (let row = 0; row < rows; row++) {
        const at = row * stride;
        const isLast = first + row === height - 1;
        if (endsLine && !isLast && !endsAt(buffer, at + count, stride - length)) return false;
        if (!copyCells(copier, at, at + count, to + row * grid.stride)) return false;
      }
    }
  }
  return true;
}

function endsAt(buffer: Uint8Array, at: number, ending: number): boolean {
  return ending === 1 ? buffer[at] === LF : buffer[at] === CR && buffer[at + 1] === LF;
}

interface Copier {
  buffer: Uint8Array;
  words: DataView;
  cells: Uint8Array;
  mark?: number;
}

/** So few bytes are quicker to copy by hand than by a call. */
const FEW_BYTES = 48;

function copyCells(
  { buffer, words, cells, mark }: Copier,
  from: number,
  end: number,
  to: number,
): boolean {
  if (mark === undefined) {
    if (end - from > FEW_BYTES) cells.set(buffer.subarray(from, end), to);
    else for (let at = from; at < end; at++) cells[to++] = buffer[at];
    return true;
  }
  let at = from;
  if (end - from > FEW_BYTES) {
    at = packDigits(words, from, end, mark);
    cells.set(buffer.subarray(from, (from + at) / 2), to);
    to += (at - from) / 2;
  }
  for (; at < end; at += 2) {
    if (at + 1 < end && buffer[at + 1] !== mark) return false;
    cells[to++] = buffer[at];
  }
  return true;
}
