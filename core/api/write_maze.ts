import { encodeGrid } from "../files/encode_grid.ts";
import { withTilesetNote } from "../files/tileset.ts";
import { WRITE_OPTIONS, type WriteOptions, type WriteResult } from "../files/write_options.ts";
import { requireOneStart } from "../grid/endpoints.ts";
import { findMarks } from "../grid/marks.ts";
import { requireDestination, requireOptions } from "../messages/kinds.ts";
import { asCode } from "../messages/spelling.ts";
import { writeInto } from "../platform/streams.ts";
import type { Maze } from "./maze.ts";
import { gridOf } from "./maze_grids.ts";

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
    requireOptions(options, WRITE_OPTIONS);
    const grid = gridOf(maze);
    requireOneStart(grid, findMarks(grid), "write");
    return withTilesetNote(await encodeGrid(grid, options, asCode));
  });
}
