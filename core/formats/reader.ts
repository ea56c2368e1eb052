import { CHUNK_BYTES, concat } from "../util/bytes.ts";
import type { DecodeOptions, Decoder } from "./format.ts";
import { Source } from "./source.ts";

/**
 * Holds back the beginning of a file until there is enough to tell what it is, and then passes all
 * of it to the decoder that `open` chooses. The choice never depends on how the file was chunked.
 */
export class Reader<Result> implements Decoder<Result> {
  readonly #open: (head: Uint8Array) => Decoder<Result>;
  #held: Uint8Array[] = [];
  #heldBytes = 0;
  #decoder?: Decoder<Result>;

  /** `size` is the length of the file, where that is known. */
  constructor(open: (source: Source) => Decoder<Result>, options: DecodeOptions, size?: number) {
    this.#open = (head) => open(new Source(head, options, size));
  }

  push(chunk: Uint8Array): void {
    if (this.#decoder) return this.#decoder.push(chunk);
    const wanted = CHUNK_BYTES - this.#heldBytes;
    this.#held.push(new Uint8Array(chunk.subarray(0, wanted)));
    this.#heldBytes += chunk.length;
    if (chunk.length >= wanted) this.#begin().push(chunk.subarray(wanted));
  }

  end(): Result {
    return (this.#decoder ?? this.#begin()).end();
  }

  #begin(): Decoder<Result> {
    const head = concat(this.#held);
    this.#held = [];
    this.#decoder = this.#open(head);
    this.#decoder.push(head);
    return this.#decoder;
  }
}
