/** Counting and replacing the bytes of a large array, several at a time. @module */
import { viewOf } from "./bytes.ts";

/** In a shorter array, a table of all pairs would cost more than it saves. */
const FEWEST_FOR_PAIRS = 2 ** 18;

/** The bytes that are handled in pairs: whole words of four. */
function pairedLength({ length }: Uint8Array): number {
  return length < FEWEST_FOR_PAIRS ? 0 : length - length % 4;
}

/** For each of the 256 values: how often it occurs, and where first and last. */
export interface ByteCounts {
  counts: Int32Array;
  firsts: Int32Array;
  lasts: Int32Array;
}

/** So many bytes are counted at once, if they all have one of the two commonest values. */
const BLOCK = 16;

/** A byte's counter within a word must not overflow. */
const LONGEST_RUN = 63 * BLOCK;

export function countBytes(bytes: Uint8Array): ByteCounts {
  const tally = {
    counts: new Int32Array(256),
    firsts: new Int32Array(256).fill(-1),
    lasts: new Int32Array(256),
  };
  const [one, other] = commonestTwo(bytes);
  const words = viewOf(bytes);
  for (let at = 0; at < bytes.length;) {
    const end = Math.min(at + LONGEST_RUN, bytes.length);
    const from = countBlocks(words, at, end, one, other, tally.counts);
    // Where not even one block fits, there are more values than two, and the next would not either.
    at = from === at ? end : Math.min(from + BLOCK, end);
    countSingly(bytes, from, at, tally);
  }
  for (const value of [one, other].filter((value) => tally.counts[value] > 0)) {
    tally.firsts[value] = bytes.indexOf(value);
    tally.lasts[value] = bytes.lastIndexOf(value);
  }
  return tally;
}

function commonestTwo(bytes: Uint8Array): number[] {
  const counts = new Int32Array(256);
  const step = Math.floor(bytes.length / 1000) | 1;
  for (let at = 0; at < bytes.length; at += step) counts[bytes[at]]++;
  const one = counts.indexOf(Math.max(...counts));
  counts[one] = -1;
  return [one, counts.indexOf(Math.max(...counts))];
}

function countSingly(bytes: Uint8Array, from: number, to: number, tally: ByteCounts): void {
  const { counts, firsts, lasts } = tally;
  for (let at = from; at < to; at++) {
    const value = bytes[at];
    if (counts[value]++ === 0) firsts[value] = at;
    lasts[value] = at;
  }
}

/** Counts blocks for as long as they hold only `one` and `other`, and returns where it stopped. */
function countBlocks(
  words: DataView,
  from: number,
  to: number,
  one: number,
  other: number,
  counts: Int32Array,
): number {
  const ones = Math.imul(one, 0x01010101);
  const difference = one ^ other;
  // One bit tells the two apart. All the other bits must then be those of the value that it names.
  const shift = 31 - Math.clz32(difference);
  const othersIn = (word: number): number => word >> shift & 0x01010101;
  const strays = (word: number): number => word ^ Math.imul(othersIn(word), difference);
  let others = 0;
  let at = from;
  for (; at + BLOCK <= to; at += BLOCK) {
    const a = words.getInt32(at, true) ^ ones;
    const b = words.getInt32(at + 4, true) ^ ones;
    const c = words.getInt32(at + 8, true) ^ ones;
    const d = words.getInt32(at + 12, true) ^ ones;
    if ((strays(a) | strays(b) | strays(c) | strays(d)) !== 0) break;
    others = others + othersIn(a) + othersIn(b) + othersIn(c) + othersIn(d) | 0;
  }
  const count = (others & 255) + (others >> 8 & 255) + (others >> 16 & 255) + (others >>> 24);
  counts[other] += count;
  counts[one] += at - from - count;
  return at;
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
