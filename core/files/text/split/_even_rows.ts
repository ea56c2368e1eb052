/**
 * Most large files are a block of lines of one length, in ASCII, with one character a cell. Their
 * bytes are copied straight into the sheet, so the time follows the bytes and not the lines.
 * Whatever is otherwise, in any row, leaves the file to be split line by line, with the same result.
 *
 * @module
 */
import { Grid, gridBytes, sizeFault } from "../../../grid/grid.ts";
import { countBytes } from "../../../platform/simd/byte_counts.ts";
import { CHUNK_BYTES } from "../../../util/bytes.ts";
import { chunksOf, type StoredFile } from "../../input.ts";
import type { Source } from "../../source.ts";
import { MOST_SAMPLED, sampleOf } from "../_lines.ts";
import { LONGEST_COMMENT } from "../unwrap/_prose.ts";
import { type Block, copyRows, CR, LF } from "./_copy_rows.ts";
import { separatorOf } from "./_separators.ts";
import { Alphabet, type Sheet } from "./_sheet.ts";
import { isOwnSymbol } from "./_values.ts";

export interface EvenRows {
  sheet: Sheet;
  /** What `sampleOf` gives for the rows, and the separator that it shows. */
  sample: string[];
  separator?: string;
}

/** The rows from the body's top line to the end of the file, if they are such a block. */
export function evenRowsOf(source: Source, maxCells: number): EvenRows | undefined {
  const { file, body: { topLine }, legend } = source;
  const block = blockOf(source);
  if (!block) return undefined;
  const sample = sampleOf(beginningsOf(file, block));
  if (sample.some((row) => row.trim() === "")) return undefined;
  const separator = separatorOf(sample, legend);
  const pitch = separator ? 2 : 1;
  const width = (block.length + pitch - 1) / pitch;
  if (sizeFault(width, block.height) || width * block.height > maxCells) return undefined;

  const grid = new Grid(width, block.height, new Uint8Array(gridBytes(width, block.height)));
  if (!copyRows(file, block, separator?.charCodeAt(0), grid)) return undefined;
  grid.drawFrame();
  const counted = { ...countBytes(grid.cells), grid };
  if (counted.counts[LF] > grid.cells.length - width * block.height) return undefined;
  if (!hasOnlyCells(counted.counts, block, separator)) return undefined;
  const placeOf: Sheet["placeOf"] = (at) => ({
    line: topLine + grid.rowOf(at),
    column: grid.columnOf(at) + 1,
  });
  const sheet = {
    grid,
    alphabet: new Alphabet(),
    placeOf,
    isTable: !!separator,
    counted,
    notes: [],
  };
  return { sheet, sample, separator };
}

/** The first row gives the length. Only line ends may follow the last. */
function blockOf({ file, head, body, options }: Source): Block | undefined {
  if (options.encoding !== undefined) return undefined;
  let from = 0;
  for (let line = 1; line < body.topLine; line++) from = head.indexOf(LF, from) + 1;
  const above = head.subarray(0, from);
  if (body.topLine > 1 && from === 0) return undefined;
  if (above.some((byte, at) => byte === CR && above[at + 1] !== LF)) return undefined;

  const lineFeed = firstLineFeed(file, from);
  const ending = bytesAt(file, Math.max(0, lineFeed - 1), 1)[0] === CR ? 2 : 1;
  const stride = lineFeed + 1 - from;
  const length = stride - ending;
  const tailFrom = Math.max(from, file.size - CHUNK_BYTES);
  const tail = bytesAt(file, tailFrom, file.size - tailFrom);
  const end = tailFrom + tail.findLastIndex((byte) => byte !== LF && byte !== CR) + 1;
  const height = (end + ending - from) / stride;
  return length > 0 && Number.isInteger(height) ? { from, length, stride, height } : undefined;
}

function firstLineFeed(file: StoredFile, from: number): number {
  let passed = from;
  for (const chunk of chunksOf(file, from)) {
    const at = chunk.indexOf(LF);
    if (at >= 0) return passed + at;
    passed += chunk.length;
  }
  return passed;
}

function bytesAt(file: StoredFile, position: number, count: number): Uint8Array {
  const bytes = new Uint8Array(count);
  return bytes.subarray(0, file.read(bytes, position));
}

/** As much of each line as a sample can take. */
function* beginningsOf(file: StoredFile, block: Block): Generator<{ text: string }> {
  const decoder = new TextDecoder();
  const count = Math.min(block.length, MOST_SAMPLED + 1);
  for (let row = 0; row < block.height; row++) {
    yield { text: decoder.decode(bytesAt(file, block.from + row * block.stride, count)) };
  }
}

/** Whether each byte that was copied stands for itself, and no row can be a comment. */
function hasOnlyCells(counts: Int32Array, { length }: Block, separator?: string): boolean {
  const present = [...counts.keys()].filter((byte) => counts[byte] > 0 && byte !== LF);
  if (separator) return present.every((byte) => isOwnSymbol(byte, separator.charCodeAt(0)));
  const countOf = (kind: RegExp): number =>
    present.reduce(
      (sum, byte) => sum + (kind.test(String.fromCharCode(byte)) ? counts[byte] : 0),
      0,
    );
  const mayHaveComment = countOf(/\//) >= 2 || countOf(/[#;%]/) > 0 && countOf(/[a-zA-OQ-Z]/) >= 3;
  const isPrintable = present.every((byte) => byte >= 0x20 && byte < 0x7f);
  return isPrintable && !(length < LONGEST_COMMENT && mayHaveComment);
}
