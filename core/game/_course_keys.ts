/** Which passage a key takes. Directions are in degrees, anticlockwise from east. @module */
import { type Course, doorBetween } from "./course.ts";

const ARROWS = [0, 90, 180, 270];

/** A key with no passage of its own takes the nearest within this angle, so Up climbs any slope. */
const WIDEST_ANGLE = 65;

interface Passage {
  to: number;
  angle: number;
}

function offBy({ angle }: Passage, direction: number): number {
  return Math.abs((angle - direction + 900) % 360 - 180);
}

/** The places that a key may lead to from the end of a trail. Every way belongs to one of the four arrows. */
export function waysOfKey(course: Course, trail: readonly number[], direction: number): number[] {
  const place = trail.at(-1)!;
  const here = course.spots[place];
  const passages = course.ways[place].map((to) => {
    const { x, y } = doorBetween(course, place, to);
    return { to, angle: Math.atan2(here.y - y, x - here.x) * 180 / Math.PI };
  });
  const own = sharedOut(passages, trail.at(-2)).get(direction);
  if (own) return own;
  return passages.filter((passage) => offBy(passage, direction) < WIDEST_ANGLE)
    .sort((one, other) => offBy(one, direction) - offBy(other, direction))
    .slice(0, 1).map(({ to }) => to);
}

/**
 * Each passage goes to its nearest arrow. Of two that lead nearly the same way, the straighter
 * keeps it, and the other has the arrow that it leans to, if that is free. Else they share.
 * The way back always yields, so that the arrow towards a door does not turn the player round.
 */
function sharedOut(passages: Passage[], behind?: number): Map<number, number[]> {
  const claims = passages.map((passage) => {
    const [first, second] = ARROWS.toSorted((a, b) => offBy(passage, a) - offBy(passage, b));
    return { to: passage.to, first, second, off: offBy(passage, first) };
  }).sort((one, other) =>
    Number(one.to === behind) - Number(other.to === behind) || one.off - other.off
  );
  const owners = new Map<number, number[]>();
  const isFree = (arrow: number): boolean =>
    !owners.has(arrow) && claims.every(({ first }) => first !== arrow);
  for (const { to, first, second } of claims) {
    const arrow = owners.has(first) && isFree(second) ? second : first;
    owners.set(arrow, [...owners.get(arrow) ?? [], to]);
  }
  return owners;
}
