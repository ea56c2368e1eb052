/** The bytes of a maze's or a puzzle's file. Only a format other than `text` loads the others. @module */
import { Grid } from "../grid/grid.ts";
import type { Spelling } from "../messages/spelling.ts";
import type { RoutedGraph } from "../rooms/room_graph.ts";
import { writeText } from "./text/own_text.ts";
import type { Encoded, WriteOptions } from "./write_options.ts";

/** Without a format it is `text`, or `json` for a puzzle that text cannot hold. */
export async function encode(
  subject: Grid | RoutedGraph,
  options: WriteOptions,
  spell: Spelling,
): Promise<Encoded> {
  if (!(subject instanceof Grid)) {
    return await (await import("./encode_puzzle.ts")).encodePuzzle(subject, options, spell);
  }
  if ((options.format ?? "text") === "text") return { chunks: writeText(subject), notes: [] };
  return await (await import("./encode_grid.ts")).encodeGrid(subject, options, spell);
}
