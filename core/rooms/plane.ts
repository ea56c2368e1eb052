/** Lines and rings in the plane. y runs downwards. @module */
import { boxAround, type Spot } from "../image/picture.ts";

export interface Segment {
  from: Spot;
  to: Spot;
}

export function distanceOf(one: Spot, other: Spot): number {
  return Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
}

export function lengthOf(lines: readonly Segment[]): number {
  return lines.reduce((sum, { from, to }) => sum + distanceOf(from, to), 0);
}

/** The place that lies `share` of the way from one spot to another. */
export function towards(from: Spot, to: Spot, share: number): Spot {
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

export function along({ from, to }: Segment, share: number): Spot {
  return towards(from, to, share);
}

/** The sides of a closed ring. */
export function sidesOfRing(ring: readonly Spot[]): Segment[] {
  return ring.map((from, at) => ({ from, to: ring[(at + 1) % ring.length] }));
}

/** What closed lines enclose. It is below 0 where they run against the clock. */
export function areaWithin(lines: readonly Segment[]): number {
  return lines.reduce((sum, { from, to }) => sum + from.x * to.y - to.x * from.y, 0) / 2;
}

export function centroidOf(lines: readonly Segment[]): Spot {
  let x = 0;
  let y = 0;
  for (const { from, to } of lines) {
    const weight = from.x * to.y - to.x * from.y;
    x += weight * (from.x + to.x);
    y += weight * (from.y + to.y);
  }
  const total = 6 * areaWithin(lines);
  return { x: x / total, y: y / total };
}

/** Above 0 where `spot` lies to the right of someone who walks along the line. */
function turnTo({ from, to }: Segment, spot: Spot): number {
  return (to.x - from.x) * (spot.y - from.y) - (to.y - from.y) * (spot.x - from.x);
}

/** The share of `line` at which `other` crosses it, if it does. Lines that only touch do not. */
export function crossingOf(line: Segment, other: Segment): number | undefined {
  const before = turnTo(other, line.from);
  const after = turnTo(other, line.to);
  const isCrossed = before * after < 0 && turnTo(line, other.from) * turnTo(line, other.to) < 0;
  return isCrossed ? before / (before - after) : undefined;
}

export function distanceToLine(spot: Spot, { from, to }: Segment): number {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const reach = ((spot.x - from.x) * across + (spot.y - from.y) * down) / (across ** 2 + down ** 2);
  const share = reach > 0 ? Math.min(1, reach) : 0;
  return Math.sqrt((from.x + share * across - spot.x) ** 2 + (from.y + share * down - spot.y) ** 2);
}

/** Whether a disc can move along `way` and touch none of `walls`. */
export function isRollable(way: Segment, radius: number, walls: readonly Segment[]): boolean {
  const left = Math.min(way.from.x, way.to.x) - radius;
  const right = Math.max(way.from.x, way.to.x) + radius;
  const top = Math.min(way.from.y, way.to.y) - radius;
  const bottom = Math.max(way.from.y, way.to.y) + radius;
  // Most walls are told from the way by their boxes alone.
  const isAside = ({ from, to }: Segment): boolean =>
    Math.max(from.x, to.x) < left || Math.min(from.x, to.x) > right ||
    Math.max(from.y, to.y) < top || Math.min(from.y, to.y) > bottom;
  return walls.every((wall) => isAside(wall) || distanceBetween(way, wall) >= radius);
}

function distanceBetween(one: Segment, other: Segment): number {
  if (crossingOf(one, other) !== undefined) return 0;
  return Math.min(
    distanceToLine(one.from, other),
    distanceToLine(one.to, other),
    distanceToLine(other.from, one),
    distanceToLine(other.to, one),
  );
}

/** Whether closed lines wind round a spot. */
export function isEnclosed(spot: Spot, lines: readonly Segment[]): boolean {
  let windings = 0;
  for (const line of lines) {
    const goesDown = line.to.y > spot.y;
    if (goesDown === line.from.y > spot.y) continue;
    if (goesDown === turnTo(line, spot) > 0) windings += goesDown ? 1 : -1;
  }
  return windings !== 0;
}

const BANDS = 64;

/** `isEnclosed` for many spots. Each looks only at the lines in its own band of rows. */
export function enclosureOf(rings: readonly Spot[][]): (spot: Spot) => boolean {
  const box = boxAround(rings.flat());
  const bandOf = (y: number): number => Math.floor(BANDS * (y - box.y) / box.height);
  const bands = Array.from({ length: BANDS + 1 }, (): Segment[] => []);
  for (const line of rings.flatMap(sidesOfRing)) {
    const [first, last] = [bandOf(line.from.y), bandOf(line.to.y)].sort((a, b) => a - b);
    for (let band = first; band <= last; band++) bands[band].push(line);
  }
  return (spot) => isEnclosed(spot, bands[bandOf(spot.y)] ?? []);
}

/** Lines that share their ends, in runs where each begins as the one before it ends. */
export function chainsOf<Link extends Segment>(lines: readonly Link[]): Link[][] {
  if (lines.length === 1) return [[...lines]];
  const unused = new Map(lines.map((line) => [line.from, line]));
  const ends = new Set(lines.map(({ to }) => to));
  const chains: Link[][] = [];
  // What is left after the open runs are closed rings.
  for (const first of [...lines.filter(({ from }) => !ends.has(from)), ...lines]) {
    const chain: Link[] = [];
    for (let line = unused.get(first.from); line; line = unused.get(line.to)) {
      unused.delete(line.from);
      chain.push(line);
    }
    if (chain.length > 0) chains.push(chain);
  }
  return chains;
}
