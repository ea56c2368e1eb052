/** Counting and replacing the bytes of a large array, sixteen at a time. @module */
import { hasSimd, workbench } from "./simd.ts";

/** A shorter array is done before the WebAssembly would be ready. */
const FEWEST_FOR_SIMD = 2 ** 16;

/** A block fits the processor's nearest cache. */
const BLOCK = 2 ** 14;

const LINE_FEED = 0x0a;

/** The bytes that are handled in whole blocks. */
function blockedLength({ length }: Uint8Array): number {
  return length >= FEWEST_FOR_SIMD && hasSimd() ? length - length % BLOCK : 0;
}

/** For each of the 256 values: how often it occurs, and where first and last. */
export interface ByteCounts {
  counts: Int32Array;
  firsts: Int32Array;
  lasts: Int32Array;
}

/** A block with nothing but the commonest values and line feeds is counted at once. */
export function countBytes(bytes: Uint8Array): ByteCounts {
  const tally = {
    counts: new Int32Array(256),
    firsts: new Int32Array(256).fill(-1),
    lasts: new Int32Array(256),
  };
  const blocked = blockedLength(bytes);
  if (blocked > 0) countBlocks(bytes, blocked, tally);
  countSingly(bytes, blocked, bytes.length, tally);
  return tally;
}

function countBlocks(bytes: Uint8Array, length: number, tally: ByteCounts): void {
  const { counts, firsts, lasts } = tally;
  const { loops, bytes: bench, places: [place] } = workbench(BLOCK);
  const values = commonValues(bytes);
  for (let from = 0; from < length; from += BLOCK) {
    const block = bytes.subarray(from, from + BLOCK);
    bench.set(block, place);
    const found = values.map((value) => loops.count(place, BLOCK, value));
    if (found.reduce((sum, count) => sum + count) < BLOCK) {
      countSingly(bytes, from, from + BLOCK, tally);
      continue;
    }
    values.forEach((value, nth) => {
      if (found[nth] === 0) return;
      if (counts[value] === 0) firsts[value] = from + block.indexOf(value);
      lasts[value] = from + BLOCK - 1; // For now, only the block is known.
      counts[value] += found[nth];
    });
  }
  for (const value of values) lasts[value] = Math.max(0, bytes.lastIndexOf(value, lasts[value]));
}

/** With more values than this, counting each in turn is no quicker than counting singly. */
const MOST_COMMON = 12;

/** The commonest values in a sample, and the line feed. */
function commonValues(bytes: Uint8Array): number[] {
  const counts = new Int32Array(256);
  const step = Math.floor(bytes.length / 1000) | 1;
  for (let at = 0; at < bytes.length; at += step) counts[bytes[at]]++;
  counts[LINE_FEED] = bytes.length;
  const present = [...counts.keys()].filter((value) => counts[value] > 0);
  return present.sort((a, b) => counts[b] - counts[a]).slice(0, MOST_COMMON);
}

function countSingly(bytes: Uint8Array, from: number, to: number, tally: ByteCounts): void {
  const { counts, firsts, lasts } = tally;
  for (let at = from; at < to; at++) {
    const value = bytes[at];
    if (counts[value]++ === 0) firsts[value] = at;
    lasts[value] = at;
  }
}

const SAME_BYTES = new Uint8Array(256).map((_, byte) => byte);

/** A table for `replaceBytes` that changes nothing. The fewer entries change, the quicker that is. */
export function sameBytes(): Uint8Array {
  return SAME_BYTES.slice();
}

/** Replaces each byte by its entry in `table`. */
export function replaceBytes(bytes: Uint8Array, table: Uint8Array): void {
  const blocked = blockedLength(bytes);
  if (blocked > 0) replaceBlocks(bytes.subarray(0, blocked), table);
  for (let at = blocked; at < bytes.length; at++) bytes[at] = table[bytes[at]];
}

function replaceBlocks(bytes: Uint8Array, table: Uint8Array): void {
  const { loops, bytes: bench, places: [place, flipsPlace] } = workbench(BLOCK, table.length);
  const flips = table.map((to, from) => to ^ from);
  const parts = flips.reduce((bits, flip, from) => flip ? bits | 1 << (from >> 4) : bits, 0);
  const flipped = bench.subarray(place, place + BLOCK);
  bench.set(flips, flipsPlace);
  for (let from = 0; from < bytes.length; from += BLOCK) {
    flipped.set(bytes.subarray(from, from + BLOCK));
    loops.flip(place, BLOCK, flipsPlace, parts);
    bytes.set(flipped, from);
  }
}
