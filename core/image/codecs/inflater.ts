import { viewOf } from "../../util/bytes.ts";

/** What a piece inflates to is freed late, and adds to the peak of memory. So it aims at this many bytes. */
const INFLATED_BYTES = 32 * 1024;
const PIECE_BYTES = { fewest: 2 * 1024, most: 16 * 1024 };
const MOST_SPARE_BYTES = 2 ** 22;
const ADLER_BASE = 65521;

/** Inflates zlib data only as far as it is taken, so whatever follows that does no harm. */
export class Inflater {
  readonly #packed: Uint8Array;
  readonly #pieceBytes: number;
  #reader: ReadableStreamDefaultReader<Uint8Array>;
  #ready: Uint8Array = new Uint8Array(0);
  /** The bytes that went into the stream, and that have come out of it. */
  #fed = 0;
  #inflated = 0;
  #retried = false;
  /** The two halves of Adler-32, of all that the second try gave. */
  #sums = [1, 0];

  /** `expected` is about how many bytes it will give. */
  constructor(packed: Uint8Array, expected: number) {
    const fitting = Math.ceil(INFLATED_BYTES * packed.length / expected);
    this.#pieceBytes = Math.max(PIECE_BYTES.fewest, Math.min(fitting, PIECE_BYTES.most));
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
        if (this.#retried) this.#addToChecksum(value);
        this.#ready = value.subarray(skip);
        this.#inflated += this.#ready.length;
        skip -= value.length;
        if (skip < 0) return true;
      } catch (error) {
        if (this.#retried) throw error;
        // Spare bytes fail the whole piece that they are in. So come again, in single bytes there.
        this.#retried = true;
        this.#reader = this.#open(this.#fed - 3 * this.#pieceBytes);
        skip = this.#inflated;
      }
    }
  }

  /** Whether the data ends in its checksum. One that goes on far past what was taken is not followed, and passes. */
  async endsRightly(): Promise<boolean> {
    const most = this.#inflated + MOST_SPARE_BYTES;
    try {
      while (this.#inflated < most && await this.more());
      return true;
    } catch {
      // The stream fails for a wrong checksum, but also for spare bytes after a right one.
      return this.#hasChecksum();
    }
  }

  #hasChecksum(): boolean {
    const view = viewOf(this.#packed);
    const checksum = this.#sums[1] * 2 ** 16 + this.#sums[0];
    const last = Math.min(this.#fed, this.#packed.length - 4);
    for (let at = last; at >= Math.max(0, last - 4 * this.#pieceBytes); at--) {
      if (view.getUint32(at) === checksum) return true;
    }
    return false;
  }

  #addToChecksum(bytes: Uint8Array): void {
    let [low, high] = this.#sums;
    for (let at = 0; at < bytes.length; at++) {
      low = (low + bytes[at]) % ADLER_BASE;
      high = (high + low) % ADLER_BASE;
    }
    this.#sums = [low, high];
  }

  close(): Promise<void> {
    return this.#reader.cancel().catch(() => {});
  }

  #open(singlyFrom: number): ReadableStreamDefaultReader<Uint8Array> {
    let at = 0;
    return new ReadableStream<BufferSource>({
      pull: (controller): void => {
        if (at >= this.#packed.length) return controller.close();
        const size = Math.max(1, Math.min(this.#pieceBytes, singlyFrom - at));
        controller.enqueue(this.#packed.slice(at, at + size));
        at += size;
        this.#fed = at;
      },
    }).pipeThrough(new DecompressionStream("deflate")).getReader();
  }
}
