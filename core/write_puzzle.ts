import { gridOfPuzzle } from "./formats/walls/square_puzzle.ts";
import type { FormatName } from "./formats/table.ts";
import { partsOf, type Puzzle } from "./puzzle.ts";
import type { GridName } from "./rooms/tiling.ts";
import { type Chunks, encodeAll } from "./util/bytes.ts";
import { requireDestination } from "./messages/kinds.ts";
import { MazeFormatError } from "./messages/maze_format_error.ts";
import { asCode, type Spelling } from "./messages/spelling.ts";
import { writeInto } from "./platform/streams.ts";
import { counted, grouped } from "./messages/wording.ts";
import {
  checkWriteOptions,
  encodeGrid,
  requireWriteOptions,
  type WriteOptions,
  type WriteResult,
} from "./write_maze.ts";

/**
 * Writes a puzzle as `json` (the default), `svg`, `png` or `pdf`, and closes `destination`. A square
 * one also goes to the other formats of `writeMaze`. A solved one is drawn as its answer key.
 */
export async function writePuzzle(
  puzzle: Puzzle,
  destination: WritableStream<Uint8Array>,
  options: WriteOptions = {},
): Promise<WriteResult> {
  requireDestination(destination);
  return await writeInto(destination, () => {
    requireWriteOptions(options);
    return encodePuzzle(puzzle, { ...options, format: options.format ?? "json" }, asCode);
  });
}

/** The most rooms that a PDF takes, which is made in memory. */
const MOST_ON_A_PAGE = 250_000;

/** Throws a `RangeError` unless a puzzle on this grid can be written so. */
export function checkPuzzleOptions(
  grid: GridName,
  options: WriteOptions,
  spell: Spelling,
): FormatName {
  const format = checkWriteOptions(options, spell);
  if (options.style || options.visited) {
    throw new RangeError(
      `${spell(options.style ? "style" : "visited")} does not apply to a puzzle`,
    );
  }
  if (grid === "square" || ["json", "svg", "png", "pdf"].includes(format)) return format;
  throw new RangeError(
    `The ${format} format cannot hold a ${grid} puzzle\nChoose from json, svg, png, pdf`,
  );
}

export async function encodePuzzle(
  puzzle: Puzzle,
  options: WriteOptions,
  spell: Spelling,
): Promise<WriteResult & { chunks: Chunks }> {
  const { graph, route } = partsOf(puzzle);
  const format = checkPuzzleOptions(graph.grid, options, spell);
  const json = (): string => JSON.stringify(puzzle);
  const notes: string[] = [];
  if (format === "json") return { chunks: encodeAll([json(), "\n"]), notes };
  if (format !== "svg" && format !== "png" && format !== "pdf") {
    return await encodeGrid(gridOfPuzzle(graph, route), options, spell);
  }
  if (format === "pdf" && graph.size > MOST_ON_A_PAGE) {
    throw new MazeFormatError(
      `${counted(graph.size, "room")} are past the limit of ${grouped(MOST_ON_A_PAGE)} on a page`,
    );
  }
  const [{ puzzleSubject }, { drawingOf }] = await Promise.all([
    import("./drawing/puzzle_subject.ts"),
    import("./formats/pictures/drawings.ts"),
  ]);
  const { width, height } = graph.tiling;
  const scale = options.scale ??
    Math.max(12, Math.min(48, Math.floor(1000 / Math.max(width, height))));
  return {
    chunks: await drawingOf(puzzleSubject(graph, route), format, scale, json, {
      options,
      notes,
      spell,
    }),
    notes,
  };
}
