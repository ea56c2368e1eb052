/** The survey of a grid, tuned for a huge one. @module */
import { EMPTY, exitsOf, type Grid, isOpen, PATH } from "../grid/grid.ts";
import { Rings } from "../grid/rings.ts";
import { keepOnlyWalls } from "../grid/sweeps.ts";
import { viewOf } from "../util/bytes.ts";
import { networkOf } from "./_network.ts";
import type { Survey } from "./survey.ts";

/** It keeps what it has seen in the cells of `scratch`, a copy of the maze. */
export function gridSurvey(scratch: Grid): Survey {
  const { cells } = keepOnlyWalls(scratch);
  const rings = new Rings(scratch);
  return {
    network: networkOf(scratch),
    countExits: () => countExits(scratch),
    addToRoute(at): void {
      cells[at] = PATH;
    },
    isOnRoute: (at) => cells[at] === PATH,
    spread: (first) => cells[first] === EMPTY ? rings.spread(first).rings : 0,
    nextUnseen: (from) => cells.indexOf(EMPTY, from),
  };
}

/** The cells that are counted in one go: a byte's counter within a word must not overflow. */
const RUN = 4 * 255;

function countExits(grid: Grid): number[] {
  const { cells, stride } = grid;
  const counts = [0, 0, 0, 0, 0];
  const words = viewOf(cells);
  const end = cells.length - stride;
  let at = stride;
  for (; at + RUN <= end; at += RUN) countRun(words, at, stride, counts);
  for (; at < end; at++) if (isOpen(cells[at])) counts[exitsOf(grid, at)]++;
  return counts;
}

/** Four cells to a word. Their exits are 0 to 4, and are told apart by the bits of that number. */
function countRun(words: DataView, from: number, stride: number, counts: number[]): void {
  let open = 0;
  let odd = 0;
  let twoOrThree = 0;
  let three = 0;
  let four = 0;
  for (let at = from; at < from + RUN; at += 4) {
    const here = openOf(words, at);
    const exits = openOf(words, at + 1) + openOf(words, at - 1) + openOf(words, at - stride) +
      openOf(words, at + stride);
    open = open + here | 0;
    odd = odd + (here & exits) | 0;
    twoOrThree = twoOrThree + (here & exits >> 1) | 0;
    three = three + (here & exits & exits >> 1) | 0;
    four = four + (here & exits >> 2) | 0;
  }
  counts[0] += sumOf(open) - sumOf(odd) - sumOf(twoOrThree) + sumOf(three) - sumOf(four);
  counts[1] += sumOf(odd) - sumOf(three);
  counts[2] += sumOf(twoOrThree) - sumOf(three);
  counts[3] += sumOf(three);
  counts[4] += sumOf(four);
}

/** A 1 in each byte that is `EMPTY`. A wall and an edge both have the bit 2, which that lacks. */
function openOf(words: DataView, at: number): number {
  return ~words.getInt32(at, true) >> 1 & 0x01010101;
}

function sumOf(word: number): number {
  return (word & 255) + (word >> 8 & 255) + (word >> 16 & 255) + (word >>> 24);
}
