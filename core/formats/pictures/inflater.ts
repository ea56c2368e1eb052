const PIECE_BYTES = 16 * 1024;

/** Inflates zlib data only as far as it is taken, so whatever follows that does no harm. */
export class Inflater {
  readonly #packed: Uint8Array;
  #reader: ReadableStreamDefaultReader<Uint8Array>;
  #ready: Uint8Array = new Uint8Array(0);
  /** The bytes that went into the stream, and that have come out of it. */
  #fed = 0;
  #inflated = 0;
  #retried = false;

  constructor(packed: Uint8Array) {
    this.#packed = packed;
    this.#reader = this.#open(Infinity);
  }

  /** Copies what is ready into `row` from `at` on, and returns how many bytes that was. */
  take(row: Uint8Array, at: number): number {
    const part = this.#ready.subarray(0, row.length - at);
    row.set(part, at);
    this.#ready = this.#ready.subarray(part.length);
    return part.length;
  }

  /** Makes more ready, and says whether there was any. Rejects if the data is damaged. */
  async more(): Promise<boolean> {
    for (let skip = 0;;) {
      try {
        const { value } = await this.#reader.read();
        if (!value) return false;
        this.#ready = value.subarray(skip);
        this.#inflated += this.#ready.length;
        skip -= value.length;
        if (skip < 0) return true;
      } catch (error) {
        if (this.#retried) throw error;
        // Spare bytes fail the whole piece that they are in. So come again, in single bytes there.
        this.#retried = true;
        this.#reader = this.#open(this.#fed - 3 * PIECE_BYTES);
        skip = this.#inflated;
      }
    }
  }

  close(): Promise<void> {
    return this.#reader.cancel().catch(() => {});
  }

  #open(singlyFrom: number): ReadableStreamDefaultReader<Uint8Array> {
    let at = 0;
    return new ReadableStream<BufferSource>({
      pull: (controller): void => {
        if (at >= this.#packed.length) return controller.close();
        const size = Math.max(1, Math.min(PIECE_BYTES, singlyFrom - at));
        controller.enqueue(this.#packed.slice(at, at + size));
        at += size;
        this.#fed = at;
      },
    }).pipeThrough(new DecompressionStream("deflate")).getReader();
  }
}
