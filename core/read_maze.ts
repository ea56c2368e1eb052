import { parseCosts } from "./formats/costs.ts";
import type { DecodeOptions, Decoder } from "./formats/format.ts";
import { parseLegend } from "./formats/legend.ts";
import { chooseFormat, refuseOtherOptions, requireCount } from "./formats/options.ts";
import { Reader } from "./formats/reader.ts";
import type { Source } from "./formats/source.ts";
import { type FormatName, FORMATS } from "./formats/table.ts";
import type { Cost } from "./grid/prices.ts";
import { type Maze, mazeOf } from "./maze.ts";
import { inChunks } from "./util/bytes.ts";
import { requireOptions, wrongKind } from "./util/kinds.ts";
import type { MazeFormatError } from "./util/maze_format_error.ts";
import { namesOf } from "./util/names.ts";
import type { Spelling } from "./util/spelling.ts";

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
  /** With the option `costs`: the prices, for `solve` or a `Router` with the default origin. */
  cost?: Cost;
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
  requireOptions(options, {
    inputFormat: "string",
    legend: ["string", "object"],
    costs: "string",
    invert: "boolean",
    cellSize: "number",
  });
  const bytes = bytesOf(source);
  if (!bytes && typeof Object(source).getReader !== "function") {
    throw wrongKind("the maze to read", source, "a Uint8Array or a ReadableStream of bytes");
  }
  const chunks = bytes ? [bytes] : chunksOf(source as ReadableStream<unknown>);
  const { doubt, ...result } = await readChunks(chunks, options, bytes?.length);
  if (doubt) result.notes.push(doubt.message);
  return result;
}

/** Throws a `RangeError` for options that are wrong whatever the file. */
export function checkReadOptions({ inputFormat, legend, costs, cellSize }: ReadOptions): void {
  if (inputFormat !== undefined) chooseFormat(inputFormat, "read");
  parseLegend(legend);
  parseCosts(costs);
  requireCount("cell size", cellSize);
}

/** `lenient` passes over options that do not apply to the file, instead of refusing them. */
export type ChunkOptions = ReadOptions & { lenient?: boolean; spell?: Spelling };

/** `doubt` says why the maze is probably not the one that is meant. */
export type Reading = ReadResult & { doubt?: MazeFormatError };

/** `readMaze` from chunks, which may share one buffer. A known `size` saves memory. */
export async function readChunks(
  chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  options: ChunkOptions,
  size?: number,
): Promise<Reading> {
  checkReadOptions(options);
  const reader = new Reader((source) => decoderFor(source, options), options, size);
  for await (const chunk of chunks) for (const piece of inChunks(chunk)) reader.push(piece);
  return await reader.end();
}

function decoderFor(source: Source, options: ChunkOptions): Decoder<Promise<Reading>> {
  const format = options.inputFormat ??
    namesOf(FORMATS).find((name) => FORMATS[name].recognize?.(source))!;
  if (!options.lenient) {
    refuseOtherOptions(format, options, ["legend", "costs", "invert", "cellSize"], source.spell);
  } else if (!FORMATS[format].options.includes("invert")) {
    source.options = { ...options, invert: false };
  }
  const decoder = FORMATS[format].read!(source);
  return {
    push: (chunk) => decoder.push(chunk),
    end: async () => ({
      maze: mazeOf(await decoder.end()),
      format,
      notes: source.notes,
      doubt: source.doubt,
      ...source.cost && { cost: source.cost },
    }),
  };
}

/** The bytes of a buffer, or of any view of one. */
function bytesOf(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  return value instanceof ArrayBuffer ? new Uint8Array(value) : undefined;
}

/** Not every browser can iterate over a stream. */
async function* chunksOf(stream: ReadableStream<unknown>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next; !(next = await reader.read()).done;) {
      const bytes = bytesOf(next.value);
      if (!bytes) throw wrongKind("a chunk of the stream", next.value, "bytes");
      yield bytes;
    }
  } finally {
    await reader.cancel().catch(() => {});
    reader.releaseLock();
  }
}
