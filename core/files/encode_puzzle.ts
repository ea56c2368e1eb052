/** The bytes of a puzzle, in any format that holds it. @module */
import type { Spelling } from "../messages/spelling.ts";
import type { RoutedGraph } from "../rooms/room_graph.ts";
import { encodeAll } from "../util/bytes.ts";
import { encodeGrid } from "./encode_grid.ts";
import { puzzleToJson } from "./json/puzzle.ts";
import { FORMATS } from "./table.ts";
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
  const { writeRooms } = FORMATS[format];
  if (writeRooms) {
    const lost = [
      graph.start.side === undefined && "the start",
      graph.goal.side === undefined && "the goal",
      route && "the route",
    ].filter(Boolean);
    if (lost.length > 0) notes.push(`dropped what ${format} cannot carry: ${lost.join(", ")}`);
    return { chunks: await writeRooms(graph, { options, notes, spell }), notes };
  }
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
