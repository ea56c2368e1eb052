/** `maz`: a 16 by 16 micromouse maze as 256 bytes of wall bits, at index 16x + y. @module */
import type { Grid } from "../../grid/grid.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { counted } from "../../messages/wording.ts";
import type { Chunks } from "../../util/bytes.ts";
import type { Format, Target } from "../_format.ts";
import type { FoundGrid } from "../_found.ts";
import type { Source } from "../source.ts";
import {
  BORDER_GAP_NOTE,
  checkMouseSize,
  gridFromBits,
  hasBorderGap,
  mouseSize,
  WALL_BITS,
  wallBits,
  withContestEndpoints,
} from "./_mouse_cells.ts";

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
  read: (source) => parse(source.bytes()),
  checkSize,
  write,
};

function recognize({ head }: Source): boolean {
  const isSpace = (byte: number): boolean => byte === 0x09 || byte === 0x0a || byte === 0x0d;
  if (head.every((byte) => byte < 16)) return !head.every(isSpace);
  // Some programs keep flags in the upper bits. Then only the walls around the maze give it away.
  const has = (x: number, y: number, bit: number): boolean => (head[SIDE * x + y] & bit) !== 0;
  const { north, east, south, west } = WALL_BITS;
  const last = SIDE - 1;
  const walledIn = (at: number): boolean =>
    has(0, at, west) && has(last, at, east) && has(at, 0, south) && has(at, last, north);
  return head.length === SIDE * SIDE && head.subarray(0, SIDE).every((_, at) => walledIn(at));
}

function parse(bytes: Uint8Array): FoundGrid {
  if (bytes.length !== SIDE * SIDE) {
    throw new MazeFormatError(`it has ${counted(bytes.length, "byte")}, but a maz file has 256`);
  }
  return withContestEndpoints(gridFromBits(SIDE, SIDE, (x, y) => bytes[SIDE * x + y]));
}

function checkSize(width: number, height: number, { spell }: Target): void {
  checkMouseSize(width, height);
  if (width === 2 * SIDE + 1 && height === width) return;
  throw new MazeFormatError(
    `the maz format holds 16x16 micromouse cells (33x33), not ${width >> 1}x${height >> 1}\n` +
      `Use ${spell("format", "num")}`,
  );
}

function write(grid: Grid, { notes }: Target): Chunks {
  mouseSize(grid);
  if (hasBorderGap(grid)) notes.push(BORDER_GAP_NOTE);
  if (wallBits(grid, 0, 0) !== WALL_BITS.east + WALL_BITS.south + WALL_BITS.west) {
    notes.push("its start cell does not open north only, so micromouse tools may refuse it");
  }
  return [
    new Uint8Array(SIDE * SIDE).map((_, at) => wallBits(grid, Math.floor(at / SIDE), at % SIDE)),
  ];
}
