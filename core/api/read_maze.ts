import type { DecodeOptions } from "../files/decode_options.ts";
import { notAGrid } from "../files/faults.ts";
import { fileOf } from "../files/input.ts";
import { readContents } from "../files/read.ts";
import type { FormatName } from "../files/table.ts";
import type { Cost } from "../grid/prices.ts";
import { requireOptions, wrongKind } from "../messages/kinds.ts";
import { type Maze, mazeOf } from "./maze.ts";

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
  /**
   * With the option `costs`: the prices, to pass to `solve` or a `Router` with either origin.
   * Called directly, it counts from the bottom left.
   */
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
    keepMargin: "boolean",
    encoding: "string",
    level: ["number", "string"],
    layer: "string",
  });
  const bytes = bytesOf(source);
  if (!bytes && typeof Object(source).getReader !== "function") {
    throw wrongKind("the maze to read", source, "a Uint8Array or a ReadableStream of bytes");
  }
  const input = bytes ? fileOf(bytes) : chunksOf(source as ReadableStream<unknown>);
  const contents = await readContents(input, options);
  if (contents.kind !== "grid") throw notAGrid(contents);
  const { grid, format, notes, cost, doubt } = contents;
  if (doubt?.suggestion) throw doubt;
  if (doubt) notes.push(doubt.message);
  return { maze: mazeOf(grid), format, notes, ...cost && { cost } };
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
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const bytes = bytesOf(next.value);
      if (!bytes) throw wrongKind("a chunk of the stream", next.value, "bytes");
      yield bytes;
    }
  } finally {
    await reader.cancel().catch(() => {});
    reader.releaseLock();
  }
}
