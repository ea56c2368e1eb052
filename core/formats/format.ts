/** What all formats share: their signature, and the options of reading and writing. @module */
import type { Chunks } from "../bytes.ts";
import type { Grid } from "../grid.ts";
import type { Legend } from "./legend.ts";
import type { Source } from "./source.ts";

/** How to understand a file, whatever its format. */
export interface DecodeOptions {
  /** Other characters for a text maze or a matrix: `{ wall: "@" }`, or `"wall=@,open=-"`. */
  legend?: Legend | string;
  /** Swaps wall and open in a matrix or a picture. */
  invert?: boolean;
  /** The pixels that a cell takes in a picture, where the guess is wrong. */
  cellSize?: number;
}

/** How to draw a picture. */
export interface EncodeOptions {
  /** Pixels a cell. By default, enough to make the picture about 1,000 pixels across. */
  scale?: number;
  /** `blocks` (the default) fills each wall cell, and `lines` draws thin walls. */
  style?: "blocks" | "lines";
  /** Shows the `VISITED` cells. */
  visited?: boolean;
}

/** Takes a file in chunks, from its first byte. It must not keep a chunk, which may be reused. */
export interface Decoder<Result = Grid | Promise<Grid>> {
  push(chunk: Uint8Array): void;
  end(): Result;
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
  /** Whether the beginning of a file looks like this format. */
  recognize?(source: Source): boolean;
  read?(source: Source): Decoder;
  /** Refuses, if it must, before it returns: not while its chunks are being taken. */
  write?(grid: Grid, options: EncodeOptions, notes: string[]): Chunks | Promise<Chunks>;
}
