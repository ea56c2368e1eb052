/** Reading a grid from a file's chunks. Only a file that needs the other formats loads them. @module */
import type { Grid } from "../grid/grid.ts";
import type { Marks } from "../grid/marks.ts";
import type { Cost } from "../grid/prices.ts";
import { inChunks } from "../util/bytes.ts";
import type { MazeFormatError } from "../messages/maze_format_error.ts";
import type { Spelling } from "../messages/spelling.ts";
import type { DecodeOptions } from "./format.ts";
import type { FormatName } from "./table.ts";
import { type ReadAt, readOwnText } from "./text/own_text.ts";

export interface GridOptions extends DecodeOptions {
  inputFormat?: FormatName;
  /** Passes over options that do not apply to the file, instead of refusing them. */
  lenient?: boolean;
  spell?: Spelling;
}

export interface Reading {
  grid: Grid;
  format: FormatName;
  notes: string[];
  /** Those of `grid`, where reading has found them already. */
  marks?: Marks;
  cost?: Cost;
  /** Why the maze is probably not the one that is meant. */
  doubt?: MazeFormatError;
  /** Whether two moves make one of a micromouse's. */
  micromouse?: boolean;
  /** Whether its format takes the option `invert`. */
  invertible?: boolean;
}

/** Whether the caller has anything to say about how to read. */
export function hasWishes({ inputFormat, legend, costs, invert, cellSize }: GridOptions): boolean {
  return invert || [inputFormat, legend, costs, cellSize].some((wish) => wish !== undefined);
}

/** A file to be read. */
export interface FileInput {
  /** They may share one buffer. */
  chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
  /** Knowing it saves memory. */
  size?: number;
  /** Absent for a stream. Two calls may run at once, and neither disturbs `chunks`. */
  readAt?: ReadAt;
}

/** A file that is in memory. */
export function inputOf(file: Uint8Array): FileInput {
  const readAt: ReadAt = (bytes, position) => {
    const part = file.subarray(position, position + bytes.length);
    bytes.set(part);
    return Promise.resolve(part.length);
  };
  return { chunks: [file], size: file.length, readAt };
}

export async function readGrid(
  { chunks, size, readAt }: FileInput,
  options: GridOptions,
): Promise<Reading> {
  const own = size && readAt && !hasWishes(options) && await readOwnText(size, readAt);
  if (own) return { ...own, format: "text", notes: [] };
  const reader = (await import("./any_format.ts")).anyReader(options, size);
  for await (const chunk of chunks) for (const piece of inChunks(chunk)) reader.push(piece);
  return await reader.end();
}
