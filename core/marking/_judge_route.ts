/** Walking a route that is written out, in each way that it may fairly be meant. @module */
import { flipped, type Origin } from "../grid/coordinates.ts";
import { OFFSETS } from "../grid/grid.ts";
import type { MarkedPath } from "../measure/answer.ts";
import { counted } from "../messages/wording.ts";
import type { WrittenRoute } from "./_route_text.ts";
import type { Direction, Pair } from "./_route_tokens.ts";
import { right, undecided, unlessGapIsWide, withoutEnds, wrong } from "./_verdicts.ts";
import { Walker } from "./_walker.ts";
import type { Question } from "./question.ts";

export function judgeRoute(route: WrittenRoute, question: Question): MarkedPath {
  if (!question.ends) return withoutEnds(question);
  const verdict = "pairs" in route
    ? judgePoints(route.pairs, question)
    : bestOf(question.eitherWay().flatMap((way) => [...walksOf(route.directions, way)]));
  if (verdict.valid !== false || route.isSure) return unlessGapIsWide(question, verdict);
  return undecided(
    `it is unclear which of its words are the route; in the last, ${verdict.reason}`,
  );
}

/** For an answer that says that there is no path. */
export function judgeNoWay(question: Question): MarkedPath {
  if (!question.ends) return withoutEnds(question);
  return question.hasWay ? wrong("it says that there is no path, but there is one") : right(0);
}

/** The verdict on the first walk that arrives, else on the one that gets farthest. */
function bestOf(walks: Iterable<Walker>): MarkedPath {
  let best: Walker | undefined;
  for (const walker of walks) {
    if (walker.hasArrived) return right(walker.moves);
    if (!best || walker.followed > best.followed) best = walker;
  }
  return wrong(best!.reason, best!.moves);
}

/** By cells, and on a lattice by rooms, where a route may leave out the steps through the gaps. */
function* walksOf(directions: Direction[], question: Question): Generator<Walker> {
  for (const joinsSides of question.task.diagonal ? [true, false] : [false]) {
    const walked = (walker: Walker, step: (side: number) => void): Walker => {
      for (const side of sidesOf(directions, joinsSides)) {
        if (walker.isStopped) break;
        step(side);
      }
      return walker;
    };
    const byCells = new Walker(question);
    yield walked(byCells, (side) => byCells.step(side));
    if (!question.isLattice) continue;
    for (const beginsInside of [false, true]) {
      const byRooms = new Walker(question);
      if (beginsInside) byRooms.enterRoom();
      yield walked(byRooms, (side) => byRooms.stepToRoom(side)).leaveRoom();
    }
  }
}

/** With `joinsSides`, "NE" is one diagonal step. */
function* sidesOf(directions: Direction[], joinsSides: boolean): Generator<number> {
  for (const { sides, count } of directions) {
    const [right, down] = [0, 1].map((axis) =>
      sides.slice(0, 2).reduce((sum, side) => sum + OFFSETS[side][axis], 0)
    );
    const isDiagonal = joinsSides && sides.length === 2 && right !== 0 && down !== 0;
    if (!isDiagonal) yield* sides.slice(0, -1);
    const last = isDiagonal ? sideOf(right, down) : sides.at(-1)!;
    for (let taken = 0; taken < count; taken++) yield last;
  }
}

function sideOf(right: number, down: number): number {
  return OFFSETS.findIndex((offset) => offset[0] === right && offset[1] === down);
}

/** One way to write a cell as two numbers. */
interface Convention {
  origin: Origin;
  isRowFirst?: boolean;
  countsFromOne?: boolean;
  countsRooms?: boolean;
}

function* conventionsOf(question: Question): Generator<Convention> {
  for (const countsRooms of question.isLattice ? [false, true] : [false]) {
    for (const countsFromOne of [false, true]) {
      for (const isRowFirst of [false, true]) {
        yield { origin: "bottom-left", isRowFirst, countsFromOne, countsRooms };
        yield { origin: "top-left", isRowFirst, countsFromOne, countsRooms };
      }
    }
  }
}

/** The column and the row of a point. */
function cellOf(pair: Pair, convention: Convention, { grid }: Question): Pair {
  const { origin, isRowFirst, countsFromOne, countsRooms } = convention;
  const inCells = (number: number): number => {
    const fromZero = countsFromOne ? number - 1 : number;
    return countsRooms ? 2 * fromZero + 1 : fromZero;
  };
  const [x, y] = isRowFirst ? [pair[1], pair[0]] : pair;
  return [inCells(x), flipped(grid, inCells(y), origin)];
}

/** A recursion prints its path as it returns, so the points may run from the goal. */
function* walksThrough(pairs: Pair[], question: Question, mayJump = false): Generator<Walker> {
  const orders = [pairs, pairs.toReversed()];
  for (const convention of conventionsOf(question)) {
    for (const order of orders) yield walkThrough(order, convention, question, mayJump);
  }
}

/** The start itself may be left out. Where it is, the goal may be too. */
function walkThrough(
  pairs: Pair[],
  convention: Convention,
  question: Question,
  mayJump = false,
): Walker {
  const { countsRooms } = convention;
  const walker = new Walker(question);
  if (countsRooms) walker.enterRoom();
  const hasStart = walker.isAt(cellOf(pairs[0], convention, question));
  const isRoom = (pair: Pair): boolean => {
    const at = question.grid.index(...cellOf(pair, convention, question));
    return question.isRoom(at) || question.isEnd(at);
  };
  const stride = pairs.every(isRoom) && question.isLattice ? 2 : 1;
  for (const pair of pairs) {
    if (walker.isStopped) break;
    const cell = cellOf(pair, convention, question);
    const [right, down] = walker.offsetTo(cell);
    const distance = Math.max(Math.abs(right), Math.abs(down));
    const side = sideOf(right / distance, down / distance);
    if (distance === 0) walker.followed++;
    else if (side < 0 || distance > stride && !mayJump) walker.refuseJump(cell);
    else for (let taken = 0; taken < distance && !walker.isStopped; taken++) walker.step(side);
  }
  if (countsRooms) walker.leaveRoom();
  else if (!hasStart) walker.stepOntoGoal();
  return walker;
}

function judgePoints(pairs: Pair[], question: Question): MarkedPath {
  const strict = [...walksThrough(pairs, question)];
  const verdict = bestOf(strict);
  if (verdict.valid) return verdict;
  const walks = [...walksThrough(pairs, question, true)];
  const cornered = walks.find((walker) => walker.hasArrived);
  if (cornered) {
    return undecided("its points leave out cells of straight stretches", cornered.moves);
  }
  const nearlyThere = strict.find((walker) => walker.stepOntoGoal().hasArrived);
  if (nearlyThere) return undecided("its points end one step before the goal", verdict.moves);
  if (walks.some(({ followed }) => followed > 0)) return verdict;
  return undecided(`its ${counted(pairs.length, "point")} begin at neither end, from any origin`);
}

/** For a data set, whose points are x and y from a known origin. */
export function judgeExactPoints(pairs: Pair[], origin: Origin, question: Question): MarkedPath {
  if (!question.ends) return withoutEnds(question);
  const verdict = bestOf([walkThrough(pairs, { origin }, question)]);
  if (verdict.valid || !bestOf(walksThrough(pairs, question)).valid) {
    return unlessGapIsWide(question, verdict);
  }
  return undecided(`it is a path, but not as x and y of cells from the ${origin}, start first`);
}
