import type { Encoded, WriteOptions, WriteResult } from "./encode.ts";
import { gridOfPuzzle } from "./formats/walls/square_puzzle.ts";
import { checkOptions, requireDestination } from "./messages/kinds.ts";
import { asCode, type Spelling } from "./messages/spelling.ts";
import { writeInto } from "./platform/streams.ts";
import { partsOf, type Puzzle } from "./puzzle.ts";
import { encodeAll } from "./util/bytes.ts";
import { encodeGrid } from "./write_maze.ts";
import { checkWriteOptions, WRITE_OPTIONS } from "./write_options.ts";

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
  return await writeInto(destination, async () => {
    const slips = checkOptions(options, WRITE_OPTIONS);
    const format = options.format ?? "json";
    const { chunks, notes } = await encodePuzzle(puzzle, { ...options, format }, asCode);
    return { chunks, notes: [...slips, ...notes] };
  });
}

export async function encodePuzzle(
  puzzle: Puzzle,
  options: WriteOptions,
  spell: Spelling,
): Promise<Encoded> {
  const { graph, route } = partsOf(puzzle);
  const format = checkWriteOptions(options, spell, { grid: graph.grid, rooms: graph.size });
  const json = (): string => JSON.stringify(puzzle);
  const notes: string[] = [];
  if (format === "json") return { chunks: encodeAll([json(), "\n"]), notes };
  if (format !== "svg" && format !== "png" && format !== "pdf") {
    return await encodeGrid(gridOfPuzzle(graph, route), options, spell);
  }
  const [{ puzzleSubject }, { drawingOf }] = await Promise.all([
    import("./drawing/puzzle_subject.ts"),
    import("./formats/pictures/drawings.ts"),
  ]);
  const { width, height } = graph.tiling;
  const scale = options.scale ??
    Math.max(12, Math.min(48, Math.floor(1000 / Math.max(width, height))));
  const chunks = await drawingOf(
    (icons) => puzzleSubject(graph, route, { icons }),
    format,
    scale,
    json,
    { options, notes, spell },
  );
  return { chunks, notes };
}
