/** What all formats share: their signature, and the options of reading and writing. @module */
import type { EncodeOptions } from "../drawing/design.ts";
import type { Grid } from "../grid/grid.ts";
import type { RoomGraph } from "../rooms/room_graph.ts";
import type { Chunks } from "../util/bytes.ts";
import type { Spelling } from "../messages/spelling.ts";
import type { Legend } from "./legend.ts";
import type { Source } from "./source.ts";

/** How to understand a file, whatever its format. */
export interface DecodeOptions {
  /** Other characters for a text maze or a matrix: `{ wall: "@" }`, or `"wall=@,open=-"`. */
  legend?: Legend | string;
  /** Prices for a text maze or a matrix: `"digits"` for 1 to 9, or a list such as `"~=4,^=2.5"`. */
  costs?: string;
  /** Swaps wall and open in text, a matrix or a picture. */
  invert?: boolean;
  /** Takes every row and column as cells, in text and in pictures, and drops no margin. */
  keepMargin?: boolean;
  /** The pixels that a cell takes in a picture, where the guess is wrong. */
  cellSize?: number;
  /** The encoding of a text without a byte order mark, such as `latin1`: UTF-8 by default. */
  encoding?: string;
}

/** What a writer is asked, and what it has to say. */
export interface Target {
  options: EncodeOptions;
  /** What the file could not carry. */
  notes: string[];
  spell: Spelling;
}

/** A puzzle as a file holds it. */
export interface StoredPuzzle {
  graph: RoomGraph;
  route?: number[];
}

/** One file format. Faults in a file, and mazes that it cannot hold, are `MazeFormatError`s. */
export interface Format {
  summary: string;
  /** The endings of file names that choose this format for writing. */
  extensions: readonly string[];
  /** The options that mean something here. Others are refused. */
  options: readonly (keyof DecodeOptions | keyof EncodeOptions)[];
  /** The largest maze that is read or written. */
  maxCells: number;
  /** What a written file loses: `marks` are `PATH` and `VISITED`, `markers` `START` and `GOAL`. */
  drops?: readonly ("marks" | "markers")[];
  binary?: boolean;
  /** Whether it holds a micromouse maze, whose cells are two moves apart. */
  micromouse?: boolean;
  /** Whether other files can begin like it. If the whole does not fit, the next format gets its turn. */
  isTentative?: boolean;
  /** Whether the beginning of a file looks like this format. */
  recognize?(source: Source): boolean;
  read?(source: Source): Grid | StoredPuzzle | Promise<Grid | StoredPuzzle>;
  /** Refuses a size that is within `maxCells`, and yet cannot be written. */
  checkSize?(width: number, height: number, target: Target): void;
  /** Refuses, if it must, before it returns: not while its chunks are being taken. */
  write?(grid: Grid, target: Target): Chunks | Promise<Chunks>;
}
