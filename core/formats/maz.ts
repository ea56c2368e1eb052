/** `maz`: a 16 by 16 micromouse maze as 256 bytes of wall bits, at index 16x + y. @module */
import type { Chunks } from "../bytes.ts";
import type { Grid } from "../grid.ts";
import { MazeFormatError } from "../maze_format_error.ts";
import { counted } from "../words.ts";
import type { Format } from "./format.ts";
import { gridFromBits, mouseSize, wallBits } from "./mouse/cells.ts";
import type { Source } from "./source.ts";
import { wholeBytes } from "./whole_file.ts";

const SIDE = 16;

export const maz: Format = {
  summary: "a 16x16 micromouse maze in 256 bytes",
  extensions: [".maz"],
  options: [],
  maxCells: (2 * SIDE + 1) ** 2,
  drops: ["markers", "marks"],
  binary: true,
  micromouse: true,
  recognize,
  read: (source) => wholeBytes(source, (bytes) => parse(bytes, source.notes)),
  write,
};

function recognize({ head }: Source): boolean {
  const isSpace = (byte: number): boolean => byte === 0x09 || byte === 0x0a || byte === 0x0d;
  if (head.every((byte) => byte < 16)) return !head.every(isSpace);
  // Some programs keep flags in the upper bits. Then only the walls around the maze give it away.
  const walledIn = (at: number): number =>
    head[at] >> 3 & head[240 + at] >> 1 & head[SIDE * at] >> 2 & head[SIDE * at + 15] & 1;
  return head.length === SIDE * SIDE && head.subarray(0, SIDE).every((_, at) => walledIn(at));
}

function parse(bytes: Uint8Array, notes: string[]): Grid {
  if (bytes.length !== SIDE * SIDE) {
    throw new MazeFormatError(`it has ${counted(bytes.length, "byte")}, but a maz file has 256`);
  }
  return gridFromBits(SIDE, SIDE, (x, y) => bytes[SIDE * x + y], notes);
}

function write(grid: Grid): Chunks {
  const { columns, rows } = mouseSize(grid);
  if (columns !== SIDE || rows !== SIDE) {
    throw new MazeFormatError(
      `the maz format holds 16x16 micromouse cells (33x33), not ${columns}x${rows}\nUse --format num`,
    );
  }
  return [
    new Uint8Array(SIDE * SIDE).map((_, at) => wallBits(grid, Math.floor(at / SIDE), at % SIDE)),
  ];
}
