/** The bytes of a puzzle, in any format that holds it. @module */
import type { Spelling } from "../messages/spelling.ts";
import type { RoutedGraph } from "../rooms/room_graph.ts";
import { encodeAll } from "../util/bytes.ts";
import { encodeGrid } from "./encode_grid.ts";
import { puzzleToJson } from "./json/puzzle.ts";
import { gridOfPuzzle } from "./walls/_square_puzzle.ts";
import { checkWriteOptions, type Encoded, type WriteOptions } from "./write_options.ts";

export async function encodePuzzle(
  { graph, route }: RoutedGraph,
  options: WriteOptions,
  spell: Spelling,
): Promise<Encoded> {
  const format = checkWriteOptions(options, spell, { grid: graph.grid, rooms: graph.size });
  const json = (): string => JSON.stringify(puzzleToJson(graph, route));
  const notes: string[] = [];
  if (format === "json") return { chunks: encodeAll([json(), "\n"]), notes };
  if (format !== "svg" && format !== "png" && format !== "pdf") {
    return await encodeGrid(gridOfPuzzle(graph, route), options, spell);
  }
  const [{ puzzleSubject }, { drawingOf }] = await Promise.all([
    import("../draw/puzzle_subject.ts"),
    import("./pictures/_drawings.ts"),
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
