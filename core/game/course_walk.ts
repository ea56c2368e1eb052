import type { Spot } from "../image/picture.ts";
import { breadthFirst, NOWHERE } from "../util/breadth_first.ts";
import type { Course } from "./course.ts";

/** A key takes a passage that is this far from its own direction, in degrees, if none is nearer. */
const WIDEST_ANGLE = 65;

/** Each passage belongs to the arrow that it is within this angle of, so the arrows reach them all. */
const ARROW_ANGLE = 45.5;

const HINTED_MOVES = 6;

/** A player on a course, who moves by direction or follows a pointer. */
export class CourseWalk {
  readonly course: Course;
  /** The places from the start to the player, without the detours. */
  readonly trail: number[];
  moves = 0;
  /** The moves of a shortest way. */
  readonly fewest: number;
  readonly #movesLeft: number[];
  readonly #visits: number[];

  constructor(course: Course) {
    const { spots, start } = course;
    this.course = course;
    this.trail = [start];
    this.#visits = spots.map((_, place) => place === start ? 1 : 0);
    this.#movesLeft = movesToGoals(course);
    this.fewest = this.#movesLeft[start];
  }

  get at(): number {
    return this.trail.at(-1)!;
  }

  get arrived(): boolean {
    return this.#movesLeft[this.at] === 0;
  }

  /**
   * Takes the passage that lies most nearly in a direction, in degrees anticlockwise from east. Of
   * two that belong to one arrow, it takes the less trodden. Returns whether there was one.
   */
  step(direction: number): boolean {
    const { spots, ways } = this.course;
    const here = spots[this.at];
    const offBy = (place: number): number => {
      const angle = Math.atan2(here.y - spots[place].y, spots[place].x - here.x) * 180 / Math.PI;
      return Math.abs((angle - direction + 900) % 360 - 180);
    };
    const near = ways[this.at].filter((place) => offBy(place) < WIDEST_ANGLE)
      .sort((a, b) => offBy(a) - offBy(b));
    const own = near.filter((place) => direction % 90 === 0 && offBy(place) < ARROW_ANGLE)
      .sort((a, b) => this.#visits[a] - this.#visits[b]);
    const next = own[0] ?? near[0];
    if (next !== undefined) this.#moveTo(next);
    return next !== undefined;
  }

  /** Takes one step back along the trail. */
  back(): void {
    if (this.trail.length > 1) this.#moveTo(this.trail.at(-2)!);
  }

  /** Goes on while one or two moves bring it nearer to a spot, so that a finger may cut a corner. */
  follow(spot: Spot): void {
    const { spots, ways } = this.course;
    const away = (place: number): number =>
      Math.hypot(spots[place].x - spot.x, spots[place].y - spot.y);
    while (!this.arrived) {
      let best = [this.at];
      for (const next of ways[this.at]) {
        for (const way of [[next], ...ways[next].map((after) => [next, after])]) {
          if (away(way.at(-1)!) < away(best.at(-1)!)) best = way;
        }
      }
      if (best[0] === this.at) return;
      for (const place of best) this.#moveTo(place);
    }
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

  #moveTo(place: number): void {
    if (this.arrived) return;
    this.moves++;
    this.#visits[place]++;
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
