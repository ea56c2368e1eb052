/** Reading and writing mazes in memory. */
import { assertEquals, assertRejects } from "@std/assert";
import {
  type Maze,
  MazeFormatError,
  readMaze,
  type ReadOptions,
  writeMaze,
  type WriteOptions,
} from "mazekit";
import { concat, inChunks } from "../../core/util/bytes.ts";
import { linesOf } from "./mazes.ts";

export const bytesOf = (file: string | Uint8Array) =>
  typeof file === "string" ? new TextEncoder().encode(file) : file;

export async function read(file: string | Uint8Array, options?: ReadOptions) {
  const { maze, format, notes } = await readMaze(bytesOf(file), options);
  return { rows: linesOf(maze), format, notes: notes.join("\n") };
}

export function streamOf(file: string | Uint8Array, chunkBytes: number) {
  return ReadableStream.from(inChunks(bytesOf(file), chunkBytes));
}

export async function write(maze: Maze, options: WriteOptions) {
  const chunks: Uint8Array[] = [];
  const stream = new WritableStream<Uint8Array>({ write: (chunk) => void chunks.push(chunk) });
  const { notes } = await writeMaze(maze, stream, options);
  const bytes = concat(chunks);
  return { bytes, text: new TextDecoder().decode(bytes), notes: notes.join("\n") };
}

/**
 * A file, a part of the message that refuses it, and the line and column that the error carries.
 */
export type Refusal = [file: string | Uint8Array, message: string, line?: number, column?: number];

export function testRefusals(format: string, refusals: Refusal[]) {
  for (const [at, [file, message, line, column]] of refusals.entries()) {
    Deno.test(`${format} refusal ${at + 1}: ${message}`, async () => {
      const error = await assertRejects(() => read(file), MazeFormatError, message);
      assertEquals([error.line, error.column], [line, column]);
    });
  }
}

/** The bytes that `writer` puts into a stream. */
export async function written(writer: (stream: WritableStream<Uint8Array>) => Promise<unknown>) {
  const chunks: Uint8Array[] = [];
  await writer(new WritableStream({ write: (chunk) => void chunks.push(chunk) }));
  return concat(chunks);
}
