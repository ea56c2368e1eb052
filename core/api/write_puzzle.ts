import { encodePuzzle } from "../files/encode_puzzle.ts";
import { withTilesetNote } from "../files/tileset.ts";
import { WRITE_OPTIONS, type WriteOptions, type WriteResult } from "../files/write_options.ts";
import { requireDestination, requireOptions } from "../messages/kinds.ts";
import { asCode } from "../messages/spelling.ts";
import { writeInto } from "../platform/streams.ts";
import { partsOf, type Puzzle } from "./puzzle.ts";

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
    requireOptions(options, WRITE_OPTIONS);
    const format = options.format ?? "json";
    return withTilesetNote(await encodePuzzle(partsOf(puzzle), { ...options, format }, asCode));
  });
}
