/** Holding a stream, so that it can be read as a file. @module */
import type { Grid } from "../grid/grid.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { grouped } from "../messages/wording.ts";
import { CHUNK_BYTES, concat } from "../util/bytes.ts";
import { type FileInput, fileOf, type StoredFile } from "./input.ts";
import { HEADER_BYTES, ownHeader, roomFor } from "./text/own_text.ts";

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
