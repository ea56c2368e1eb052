/** What a reader is given: a file that it can read at any place, or a stream. @module */
import type { Grid } from "../grid/grid.ts";

/** A file that may be read many times over, so that only its maze has to be in memory. */
export interface StoredFile {
  size: number;
  /** Fills `bytes` from a place in the file, and returns their number, which is less at its end. */
  read(bytes: Uint8Array, position: number): number;
  /** The same on another thread, if there is one. Two calls may run at once. */
  readAside?(bytes: Uint8Array, position: number): Promise<number>;
  /** A grid in whose memory the file's rows lie already. */
  room?: Grid;
}

/** The chunks of a stream may share one buffer. */
export type FileInput = StoredFile | AsyncIterable<Uint8Array>;

/** A file whose bytes are `parts`, one after another. */
export function fileOf(...parts: Uint8Array[]): StoredFile {
  return {
    size: parts.reduce((sum, part) => sum + part.length, 0),
    read(bytes, position): number {
      let done = 0;
      let before = 0;
      for (const part of parts) {
        const from = Math.max(0, position + done - before);
        const wanted = part.subarray(from, from + bytes.length - done);
        bytes.set(wanted, done);
        done += wanted.length;
        before += part.length;
      }
      return done;
    },
  };
}

/** The bytes of a file from its beginning, up to `most` of them. */
export function bytesOf(file: StoredFile, most = file.size): Uint8Array {
  const bytes = new Uint8Array(Math.min(most, file.size));
  return bytes.subarray(0, file.read(bytes, 0));
}

/** The text of a longer chunk would be a large object to V8, which frees those late. */
const SHORT_CHUNK_BYTES = 32 * 1024;

/** A file's bytes, in chunks that share one buffer. */
export function* chunksOf(file: StoredFile, from = 0): Generator<Uint8Array> {
  const buffer = new Uint8Array(Math.min(SHORT_CHUNK_BYTES, file.size));
  for (let position = from; position < file.size; position += buffer.length) {
    yield buffer.subarray(0, file.read(buffer, position));
  }
}
