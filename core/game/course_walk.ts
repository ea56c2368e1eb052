import type { Spot } from "../image/picture.ts";
import { along, distanceOf } from "../rooms/plane.ts";
import { breadthFirst, NOWHERE } from "../util/breadth_first.ts";
import { waysOfKey } from "./_course_keys.ts";
import { movesTowards, reachOn } from "./_course_pointer.ts";
import type { Course } from "./course.ts";

const HINTED_MOVES = 6;
const NEVER = -1;

/** A stroke is followed at spots this far apart, so that a quick one passes over no room. */
const STROKE_STEP = 0.5;

/** How far a player has come, as plain data. */
export interface WalkProgress {
  trail: number[];
  moves: number;
}

/** A player on a course, who moves by direction or follows a pointer. */
export class CourseWalk {
  readonly course: Course;
  /** The places from the start to the player, without the detours. */
  trail: number[];
  moves = 0;
  /** The moves of a shortest way. */
  readonly fewest: number;
  readonly #movesLeft: number[];
  /** For each place, the move that last entered it, or `NEVER`. */
  readonly #entered: number[];
  readonly #reach: number;

  constructor(course: Course) {
    const { spots, start } = course;
    this.course = course;
    this.trail = [start];
    this.#entered = spots.map((_, place) => place === start ? 0 : NEVER);
    this.#reach = reachOn(course);
    this.#movesLeft = movesToGoals(course);
    this.fewest = this.#movesLeft[start];
  }

  get at(): number {
    return this.trail.at(-1)!;
  }

  get arrived(): boolean {
    return this.#movesLeft[this.at] === 0;
  }

  get progress(): WalkProgress {
    return { trail: [...this.trail], moves: this.moves };
  }

  /** Returns to an earlier `progress`. Anything that is no walk from the start is passed over. */
  resume(progress: unknown): void {
    const { trail, moves } = Object(progress) as WalkProgress;
    const { start, ways } = this.course;
    const isWalk = Array.isArray(trail) && trail[0] === start &&
      trail.slice(1).every((place, before) => ways[trail[before]].includes(place));
    if (!isWalk || !Number.isInteger(moves)) return;
    this.trail = [...trail];
    this.moves = moves;
    this.#entered.fill(NEVER);
    for (const [move, place] of trail.entries()) this.#entered[place] = move;
  }

  /**
   * Takes the passage that belongs to a direction, in degrees anticlockwise from east. Those that
   * share one are taken in turn. Returns whether there was one.
   */
  step(direction: number): boolean {
    const [next] = waysOfKey(this.course, this.trail, direction)
      .sort((one, other) => this.#entered[one] - this.#entered[other]);
    if (next !== undefined) this.#moveTo(next);
    return next !== undefined;
  }

  /** Takes one step back along the trail. */
  back(): void {
    if (this.trail.length > 1) this.#moveTo(this.trail.at(-2)!);
  }

  /** Follows a pointer that has come to a spot, for as long as it is within reach. */
  follow(to: Spot, from = to): void {
    const steps = Math.max(1, Math.ceil(distanceOf(from, to) / STROKE_STEP));
    for (let step = 1; step <= steps; step++) this.#approach(along({ from, to }, step / steps));
  }

  /** The player's place, and the next few on a shortest way. */
  hint(): number[] {
    const places = [this.at];
    while (places.length <= HINTED_MOVES) {
      const from = places.at(-1)!;
      const next = this.course.ways[from].find((to) => this.#movesLeft[to] < this.#movesLeft[from]);
      if (next === undefined) break;
      places.push(next);
    }
    return places;
  }

  #approach(spot: Spot): void {
    while (!this.arrived) {
      const places = movesTowards(this.course, this.at, spot, this.#reach);
      if (places.length === 0) return;
      for (const place of places) this.#moveTo(place);
    }
  }

  #moveTo(place: number): void {
    if (this.arrived) return;
    this.moves++;
    this.#entered[place] = this.moves;
    const earlier = this.trail.lastIndexOf(place);
    if (earlier < 0) this.trail.push(place);
    else this.trail.length = earlier + 1;
  }
}

/** For each place, the moves to the nearest goal, or `Infinity`. */
function movesToGoals({ ways, goals }: Course): number[] {
  const moves = ways.map(() => Infinity);
  const sides = ways.reduce((most, { length }) => Math.max(most, length), 0);
  for (const goal of goals) moves[goal] = 0;
  for (const goal of goals) {
    breadthFirst(goal, sides, (from, side) => {
      const next = ways[from][side];
      if (next === undefined || moves[next] <= moves[from] + 1) return NOWHERE;
      moves[next] = moves[from] + 1;
      return next;
    });
  }
  return moves;
}
