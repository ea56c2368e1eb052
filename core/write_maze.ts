import { type EncodeOptions, FIGURE_OPTIONS } from "./drawing/design.ts";
import { checkSize } from "./formats/faults.ts";
import {
  checkDrawingOptions,
  chooseFormat,
  refuseOtherOptions,
  requireCount,
} from "./formats/options.ts";
import { type FormatName, FORMATS } from "./formats/table.ts";
import { requireOneStart } from "./grid/endpoints.ts";
import type { Grid } from "./grid/grid.ts";
import { findMarks } from "./grid/marks.ts";
import { gridOf, type Maze } from "./maze.ts";
import type { Chunks } from "./util/bytes.ts";
import { requireDestination, requireOptions } from "./messages/kinds.ts";
import { oneOf } from "./messages/names.ts";
import { asCode, type Spelling } from "./messages/spelling.ts";
import { writeInto } from "./platform/streams.ts";

/** Options of {@linkcode writeMaze}. */
export interface WriteOptions extends EncodeOptions {
  /** `text` by default. */
  format?: FormatName;
}

/** The answer of {@linkcode writeMaze}. */
export interface WriteResult {
  /** What the format could not carry, a sentence each. */
  notes: string[];
}

/**
 * Writes a maze in any format, and closes `destination`. Where the format cannot hold the walls it
 * rejects with a `MazeFormatError` before it writes anything. Any failure aborts `destination`.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Maze, writeMaze } from "mazekit";
 *
 * const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
 * const written = new Response(readable).text();
 * await writeMaze(Maze.parse("S #\n# G"), writable, { format: "matrix" });
 * assertEquals(await written, "S,0,1\n1,0,G\n");
 * ```
 */
export async function writeMaze(
  maze: Maze,
  destination: WritableStream<Uint8Array>,
  options: WriteOptions = {},
): Promise<WriteResult> {
  requireDestination(destination);
  return await writeInto(destination, () => {
    requireWriteOptions(options);
    const grid = gridOf(maze);
    requireOneStart(grid, findMarks(grid), "write");
    return encodeGrid(grid, options, asCode);
  });
}

export function requireWriteOptions(options: WriteOptions): void {
  requireOptions(options, {
    format: "string",
    scale: "number",
    style: "string",
    visited: "boolean",
    markers: "string",
    lineWidth: "number",
    mono: "boolean",
    page: "string",
    title: "string",
    font: "object",
  });
}

/** The format that `options` ask for. Throws a `RangeError` if they are wrong whatever the maze. */
export function checkWriteOptions(options: WriteOptions, spell: Spelling): FormatName {
  const format = chooseFormat(options.format ?? "text", "write");
  requireCount("scale", options.scale);
  oneOf("style", options.style ?? "blocks", ["blocks", "lines"]);
  checkDrawingOptions(options);
  refuseOtherOptions(format, options, ["scale", "style", "visited", ...FIGURE_OPTIONS], spell);
  return format;
}

/** `checkWriteOptions`, and a `MazeFormatError` if no maze of this size can be written so. */
export function checkWriteSize(
  width: number,
  height: number,
  options: WriteOptions,
  spell: Spelling,
): FormatName {
  const name = checkWriteOptions(options, spell);
  FORMATS[name].checkSize?.(width, height, { options, notes: [], spell });
  checkSize(width, height, FORMATS[name].maxCells);
  return name;
}

/** The bytes of a grid's file, to be taken before the grid changes. */
export async function encodeGrid(
  grid: Grid,
  options: WriteOptions,
  spell: Spelling,
): Promise<WriteResult & { chunks: Chunks }> {
  const name = checkWriteSize(grid.width, grid.height, options, spell);
  const { drops, write } = FORMATS[name];
  const notes: string[] = [];
  if (drops) {
    const { starts, goals, path, visited } = findMarks(grid);
    const lost = [
      drops.includes("markers") && starts.length > 0 && "the start",
      drops.includes("markers") && goals.length > 0 && "the goal",
      drops.includes("marks") && path > 0 && "the path",
      drops.includes("marks") && visited > 0 && "the visited marks",
    ].filter(Boolean);
    if (lost.length > 0) notes.push(`dropped what ${name} cannot carry: ${lost.join(", ")}`);
  }
  return { chunks: await write!(grid, { options, notes, spell }), notes };
}
