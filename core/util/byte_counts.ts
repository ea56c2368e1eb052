/** Counting and replacing the bytes of a large array, two at a time. @module */
import { viewOf } from "./bytes.ts";

/** In a shorter array, a table of all pairs would cost more than it saves. */
const FEWEST_FOR_PAIRS = 2 ** 18;

/** The bytes that are handled in pairs: whole words of four. */
function pairedLength({ length }: Uint8Array): number {
  return length < FEWEST_FOR_PAIRS ? 0 : length - length % 4;
}

/** How often each of the 256 values occurs. */
export function countBytes(bytes: Uint8Array): Float64Array {
  const counts = new Float64Array(256);
  const paired = pairedLength(bytes);
  if (paired > 0) {
    countPairs(viewOf(bytes), paired).forEach((count, pair) => {
      counts[pair & 0xff] += count;
      counts[pair >> 8] += count;
    });
  }
  for (let at = paired; at < bytes.length; at++) counts[bytes[at]]++;
  return counts;
}

function countPairs(words: DataView, length: number): Int32Array {
  const counts = new Int32Array(2 ** 16);
  for (let at = 0; at < length; at += 4) {
    const word = words.getInt32(at, true);
    counts[word & 0xffff]++;
    counts[word >>> 16]++;
  }
  return counts;
}

/** Replaces each byte by its entry in `table`. */
export function replaceBytes(bytes: Uint8Array, table: Uint8Array): void {
  const paired = pairedLength(bytes);
  if (paired > 0) {
    const pairs = new Uint16Array(2 ** 16).map((_, pair) =>
      table[pair & 0xff] | table[pair >> 8] << 8
    );
    replacePairs(viewOf(bytes), paired, pairs);
  }
  for (let at = paired; at < bytes.length; at++) bytes[at] = table[bytes[at]];
}

function replacePairs(words: DataView, length: number, pairs: Uint16Array): void {
  for (let at = 0; at < length; at += 4) {
    const word = words.getInt32(at, true);
    words.setInt32(at, pairs[word & 0xffff] | pairs[word >>> 16] << 16, true);
  }
}
