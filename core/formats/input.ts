/** What a reader is given: a file that it can read at any place, or a stream to be held as one. @module */
import type { Grid } from "../grid/grid.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { grouped } from "../messages/wording.ts";
import { CHUNK_BYTES, concat } from "../util/bytes.ts";
import { HEADER_BYTES, ownHeader, roomFor } from "./text/own_text.ts";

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
export function* chunksOf(file: StoredFile): Generator<Uint8Array> {
  const buffer = new Uint8Array(Math.min(SHORT_CHUNK_BYTES, file.size));
  for (let position = 0; position < file.size; position += buffer.length) {
    yield buffer.subarray(0, file.read(buffer, position));
  }
}

/** The largest grid fits, with a CR LF for each row. */
const MOST_HELD_BYTES = 2_200_000_000;

/** No layout takes more for each cell of a header, nor for the words round the maze. */
const MOST_BYTES_A_CELL = 128;
const MOST_OTHER_BYTES = 16_000_000;

/** Past its room, a stream is held in blocks. Their unused pages cost nothing. */
const BLOCK_BYTES = 16 * 1024 * 1024;

/** `input` as a stored file. A stream that begins as our own text does is poured into its grid. */
export async function stored(input: FileInput): Promise<StoredFile> {
  if ("size" in input) return input;
  let head: Uint8Array = new Uint8Array(0);
  let holder: Holder | undefined;
  for await (const chunk of input) {
    if (holder) holder.add(chunk);
    else {
      head = concat([head, chunk]);
      if (head.length >= HEADER_BYTES) holder = new Holder(head);
    }
  }
  return holder?.toFile() ?? fileOf(head);
}

/** Keeps the bytes of a stream. */
class Holder {
  readonly #room?: Grid;
  readonly #limit: number;
  readonly #fullBlocks: Uint8Array[] = [];
  #block: Uint8Array;
  #used = 0;
  #size = 0;

  constructor(head: Uint8Array) {
    const header = ownHeader(head);
    const headerBytes = header?.length ?? 0;
    const grid = header && roomFor(header);
    const promised = grid ? MOST_BYTES_A_CELL * grid.width * grid.height : Infinity;
    this.#room = grid;
    this.#limit = Math.min(MOST_HELD_BYTES, promised + MOST_OTHER_BYTES);
    this.#fullBlocks.push(head.slice(0, headerBytes));
    this.#block = grid?.text() ?? new Uint8Array(CHUNK_BYTES);
    this.add(head.subarray(headerBytes));
  }

  add(chunk: Uint8Array): void {
    this.#size += chunk.length;
    if (this.#size > this.#limit) throw this.#tooLong();
    let rest = chunk;
    while (rest.length > 0) {
      if (this.#used === this.#block.length) {
        this.#fullBlocks.push(this.#block);
        this.#block = new Uint8Array(BLOCK_BYTES);
        this.#used = 0;
      }
      const fitting = rest.subarray(0, this.#block.length - this.#used);
      this.#block.set(fitting, this.#used);
      this.#used += fitting.length;
      rest = rest.subarray(fitting.length);
    }
  }

  toFile(): StoredFile {
    return {
      ...fileOf(...this.#fullBlocks, this.#block.subarray(0, this.#used)),
      room: this.#room,
    };
  }

  #tooLong(): MazeFormatError {
    if (!this.#room || this.#limit === MOST_HELD_BYTES) {
      return new MazeFormatError(`it is past the limit of ${grouped(MOST_HELD_BYTES)} bytes`);
    }
    const { width, height } = this.#room;
    return new MazeFormatError(
      `is a header that gives ${width}x${height}, but far more follows`,
      1,
    );
  }
}
