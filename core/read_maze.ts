import { inChunks } from "./bytes.ts";
import type { DecodeOptions, Decoder } from "./formats/format.ts";
import { parseLegend } from "./formats/legend.ts";
import { Reader } from "./formats/reader.ts";
import type { Source } from "./formats/source.ts";
import { type FormatName, FORMATS } from "./formats/table.ts";
import { chooseFormat, refuseOtherOptions, requireCount } from "./format_options.ts";
import { type Maze, mazeOf } from "./maze.ts";
import { namesOf } from "./words.ts";

/** Options of {@linkcode readMaze}. */
export interface ReadOptions extends DecodeOptions {
  /** The format, where telling it by the content goes wrong. */
  inputFormat?: FormatName;
}

/** The answer of {@linkcode readMaze}. */
export interface ReadResult {
  /** The maze that was read. */
  maze: Maze;
  /** The format that it was in. */
  format: FormatName;
  /** What the reader guessed or mended, a sentence each. */
  notes: string[];
}

/**
 * Reads a maze in any format, told by its content. Rejects with a `MazeFormatError` for a bad
 * file, and with a `RangeError` for an option that is wrong or does not apply to the file.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { readMaze } from "mazekit";
 *
 * const { maze, format } = await readMaze(new TextEncoder().encode("S,0,1\n1,0,G\n"));
 * assertEquals([format, maze.toString()], ["matrix", "S #\n# G"]);
 * ```
 */
export async function readMaze(
  source: Uint8Array | ReadableStream<Uint8Array>,
  options: ReadOptions = {},
): Promise<ReadResult> {
  if (source instanceof Uint8Array) return await readChunks([source], options, source.length);
  if (typeof source?.getReader !== "function") {
    throw new TypeError("Cannot read a maze: expected a Uint8Array or a ReadableStream of bytes");
  }
  return await readChunks(chunksOf(source), options);
}

/** Throws a `RangeError` for options that are wrong whatever the file. */
export function checkReadOptions({ inputFormat, legend, cellSize }: ReadOptions): void {
  if (inputFormat !== undefined) chooseFormat(inputFormat, "read");
  parseLegend(legend);
  requireCount("cell size", cellSize);
}

/** `lenient` passes over options that do not apply to the file, instead of refusing them. */
export type ChunkOptions = ReadOptions & { lenient?: boolean };

/** `readMaze` from chunks, which may share one buffer. A known `size` saves memory. */
export async function readChunks(
  chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  options: ChunkOptions,
  size?: number,
): Promise<ReadResult> {
  checkReadOptions(options);
  const reader = new Reader((source) => decoderFor(source, options), options, size);
  for await (const chunk of chunks) for (const piece of inChunks(chunk)) reader.push(piece);
  return await reader.end();
}

function decoderFor(source: Source, options: ChunkOptions): Decoder<Promise<ReadResult>> {
  const format = options.inputFormat ??
    namesOf(FORMATS).find((name) => FORMATS[name].recognize?.(source))!;
  if (!options.lenient) refuseOtherOptions(format, options, ["legend", "invert", "cellSize"]);
  const decoder = FORMATS[format].read!(source);
  return {
    push: (chunk) => decoder.push(chunk),
    end: async () => ({ maze: mazeOf(await decoder.end()), format, notes: source.notes }),
  };
}

/** Not every browser can iterate over a stream. */
async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value;
  } finally {
    await reader.cancel().catch(() => {});
    reader.releaseLock();
  }
}
