/** Where a finger or a mouse leads a player. @module */
import { boxAround, type Spot } from "../image/picture.ts";
import { distanceToLine } from "../rooms/plane.ts";
import { type Course, doorBetween } from "./course.ts";

/** A pointer leads from this far away, in rooms, or from this share of the maze: a fingertip on a phone. */
const LEAST_REACH = 1.75;
const REACH_OF_WHOLE = 1 / 16;

/** A pointer this near to the middle of a passage is in it. */
const HALF_A_PASSAGE = 0.48;

export function reachOn({ spots }: Course): number {
  const { width, height } = boxAround(spots);
  return Math.max(LEAST_REACH, REACH_OF_WHOLE * Math.max(width, height));
}

/**
 * The next move towards a spot, or the next two where a finger has cut a corner. There is none if
 * the spot is out of reach, or if no move gets nearer.
 */
export function movesTowards(course: Course, place: number, spot: Spot, reach: number): number[] {
  const { ways } = course;
  const away = (moves: number[]): number => distanceToPlace(course, moves.at(-1) ?? place, spot);
  const nearest = (choices: number[][]): number[] =>
    choices.reduce((best, moves) => away(moves) < away(best) ? moves : best);
  if (away([]) > reach) return [];
  const single = nearest([[], ...ways[place].map((next) => [next])]);
  // In a tunnel, the rooms at the ends of the bridge above may be nearer, but are not meant.
  if (away(single) < HALF_A_PASSAGE) return single;
  const pairs = ways[place].flatMap((next) => ways[next].map((after) => [next, after]));
  return nearest([single, ...pairs]);
}

/** A place stretches from its middle to each of its doors, however long its room or tunnel is. */
function distanceToPlace(course: Course, place: number, spot: Spot): number {
  const from = course.spots[place];
  const toDoor = (next: number): number =>
    distanceToLine(spot, { from, to: doorBetween(course, place, next) });
  return Math.min(...course.ways[place].map(toDoor));
}
