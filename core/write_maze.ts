import type { Encoded, WriteOptions, WriteResult } from "./encode.ts";
import { FORMATS } from "./formats/table.ts";
import { requireOneStart } from "./grid/endpoints.ts";
import type { Grid } from "./grid/grid.ts";
import { findMarks } from "./grid/marks.ts";
import { gridOf } from "./grid/maze_grids.ts";
import type { Maze } from "./maze.ts";
import { checkOptions, requireDestination } from "./messages/kinds.ts";
import { asCode, type Spelling } from "./messages/spelling.ts";
import { writeInto } from "./platform/streams.ts";
import { checkWriteOptions, WRITE_OPTIONS } from "./write_options.ts";
import { croppedGrid } from "./grid/crop.ts";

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
  return await writeInto(destination, async () => {
    const slips = checkOptions(options, WRITE_OPTIONS);
    const grid = gridOf(maze);
    requireOneStart(grid, findMarks(grid), "write");
    const { chunks, notes } = await encodeGrid(grid, options, asCode);
    return { chunks, notes: [...slips, ...notes] };
  });
}

export async function encodeGrid(
  grid: Grid,
  options: WriteOptions,
  spell: Spelling,
): Promise<Encoded> {
  const name = checkWriteOptions(options, spell, grid);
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
  const shown = options.crop ? croppedGrid(grid, options.crop, options.origin) : grid;
  return { chunks: await write!(shown, { options, notes, spell }), notes };
}
