/** Choosing puzzles from many: a varied book that gets harder, or a class's that are all as hard. @module */
import { SHAPES } from "../rooms/shapes.ts";
import type { Progress } from "../util/progress.ts";
import { type Entry, fingerprintOf, hardestOf, type Story } from "./_entry.ts";
import type { Maker } from "./_maker.ts";
import { type Choices, familyOf, motifsFrom } from "./_motifs.ts";
import { levelOf, LEVELS, type Range } from "./levels.ts";

/** There are so many candidates for each place in a book, and so many more however short it is. */
const CANDIDATES = { each: 4, more: 40 };

/** This share of the candidates lies beyond the last place, so that the end of the book has a choice too. */
const RESERVE = 0.15;

interface Candidate {
  entry: Entry;
  family: string;
}

/** In the order of their difficulty, with no two like outlines in a row if there is any other. */
export function variedEntries(
  count: number,
  range: Range,
  choices: Choices,
  maker: Maker,
  onProgress?: Progress,
): Entry[] {
  const wanted = CANDIDATES.each * count + CANDIDATES.more;
  const pool = new Map<string, Candidate>();
  for (let turn = 0; turn < wanted; turn++) {
    onProgress?.(count * turn / wanted);
    const stage = range.at(Math.min(1, turn / wanted / (1 - RESERVE)));
    const fresh = maker.tries(motifsFrom(choices, stage, turn), stage, stage.rooms < 300 ? 3 : 1)
      .filter((entry) => !pool.has(fingerprintOf(entry)));
    if (fresh.length === 0) continue;
    const entry = hardestOf(fresh);
    pool.set(fingerprintOf(entry), { entry, family: familyOf(entry) });
  }
  const sorted = [...pool.values()].sort((a, b) => a.entry.difficulty - b.entry.difficulty);
  const graded = range.levels ? trueToLevel(sorted) : sorted;
  if (graded.length < count) throw tooFew(count, graded.length);
  return spreadOver(graded, count).map(({ entry }) => entry);
}

/**
 * A level counts rooms, but a large maze may happen to be easy. Without those that are as hard as
 * another level's, the levels rise with the difficulty.
 */
function trueToLevel(sorted: Candidate[]): Candidate[] {
  const levels = sorted.map(({ entry }) => LEVELS.indexOf(levelOf(entry.graph.size)));
  const rising = levels.toSorted((a, b) => a - b);
  return sorted.filter((_, at) => levels[at] === rising[at]);
}

/** What it costs, in places out of step, to repeat the outline or the story of 1, 2, 3… pages before. */
const REPEATS = [10_000, 14, 8, 4, 2];

/** A story that comes again so soon costs no more than this. */
const RETOLD_AT_MOST = 40;

/** The same for each time that a story has been told, a grid used, and an outline used on that grid. */
const RETELLING = 5;
const SAME_GRID = 1;
const SAME_MOTIF = 3;

/** A story is better told in the shape of a picture than in a plain one, by so many places. */
const UNPICTURED = 6;

function spreadOver(sorted: Candidate[], count: number): Candidate[] {
  const chosen: Candidate[] = [];
  const uses = new Map<Story | string | undefined, number>();
  const usesOf = (part?: Story | string): number => uses.get(part) ?? 0;
  const most = mostTellings(sorted, count);
  const tellingsLeft = (story?: Story): number => most - usesOf(story);
  let next = 0;
  for (let place = 0; place < count; place++) {
    const ideal = (place + 0.5) / count * (1 - RESERVE) * sorted.length;
    const costOf = (at: number): number => {
      const { story, graph, shape } = sorted[at].entry;
      if (tellingsLeft(story) === 0) return Infinity;
      const outOfStep = at < ideal ? (ideal - at) / 2 : at - ideal;
      const isPictured = shape !== undefined && !Object.hasOwn(SHAPES, shape);
      const plainness = isPictured ? 0 : SAME_GRID * usesOf(graph.grid) + (story ? UNPICTURED : 0);
      const worn = RETELLING * usesOf(story) + plainness +
        SAME_MOTIF * usesOf(motifOf(sorted[at]));
      return outOfStep + worn + costOfRepeating(sorted[at], chosen);
    };
    let best = next;
    const last = lastStart(sorted, count - place, tellingsLeft);
    for (let at = next; at <= last; at++) {
      if (costOf(at) < costOf(best)) best = at;
      if (at - ideal > costOf(best)) break;
    }
    chosen.push(sorted[best]);
    const { story, graph } = sorted[best].entry;
    for (const part of [story, graph.grid, motifOf(sorted[best])]) uses.set(part, usesOf(part) + 1);
    next = best + 1;
  }
  return chosen;
}

/** A story may be told so many times, and more only in a book that cannot be filled otherwise. */
const TELLINGS = 2;

function mostTellings(sorted: Candidate[], count: number): number {
  let most = TELLINGS;
  while (lastStart(sorted, count, () => most) < 0) most++;
  return most;
}

/** The last candidate from which on so many places can still be filled, or -1. */
function lastStart(
  sorted: Candidate[],
  places: number,
  tellingsLeft: (story?: Story) => number,
): number {
  const told = new Map<Story | undefined, number>();
  let filled = 0;
  return sorted.findLastIndex(({ entry: { story } }) => {
    told.set(story, (told.get(story) ?? 0) + 1);
    if (told.get(story)! <= tellingsLeft(story)) filled++;
    return filled === places;
  });
}

function motifOf({ entry, family }: Candidate): string {
  return `${entry.graph.grid} ${family}`;
}

function costOfRepeating({ family, entry }: Candidate, chosen: Candidate[]): number {
  let total = 0;
  for (const [back, cost] of REPEATS.entries()) {
    const before = chosen.at(-1 - back);
    if (before?.family === family) total += cost;
    if (before?.entry.story === entry.story) total += Math.min(RETOLD_AT_MOST, cost);
  }
  return total;
}

/** From each pupil's tries, the one that is nearest to a common difficulty and that no other has. */
export function evenEntries(count: number, triesFor: (pupil: number) => Entry[]): Entry[] {
  const all = Array.from({ length: count }, (_, pupil) => triesFor(pupil));
  const difficulties = all.flat().map(({ difficulty }) => difficulty).sort((a, b) => a - b);
  // The easier half has the routes that run almost straight.
  const target = difficulties[Math.floor(0.6 * difficulties.length)];
  const miss = ({ difficulty }: Entry): number => Math.abs(difficulty - target) / target;
  const taken = new Set<string>();
  return all.map((tries, pupil) => {
    const free = (entries: Entry[]): Entry[] =>
      entries.filter((entry) => !taken.has(fingerprintOf(entry))).sort((a, b) => miss(a) - miss(b));
    let [best] = free(tries);
    for (let round = 0; round < (best ? MORE_ROUNDS : LAST_ROUND); round++) {
      if (best && miss(best) <= NEAR_ENOUGH) break;
      [best] = free([...best ? [best] : [], ...triesFor(pupil)]);
    }
    if (!best) throw tooFew(count, pupil);
    taken.add(fingerprintOf(best));
    return best;
  });
}

/** A pupil gets more rounds of tries while the best misses by more than this share, and most while all are taken. */
const NEAR_ENOUGH = 0.06;
const MORE_ROUNDS = 3;
const LAST_ROUND = 50;

function tooFew(wanted: number, found: number): RangeError {
  return new RangeError(
    `Cannot make ${wanted} different mazes as small as these: found only ${found}`,
  );
}
