/** An outline at the size of its puzzle, where a room is about 1 across. @module */
import type { Box, Spot } from "../../image/picture.ts";
import type { Polygons } from "../../platform/geometry.ts";
import { areaWithin, distanceOf, type Segment, sidesOfRing } from "../plane.ts";
import type { Outline } from "../shapes.ts";

/** No eye sees an edge move by so little. */
const SLACK = 0.006;

/** A part can hold rooms of its own if, shrunk by `reach`, it still has this `area`. */
const CORE = { reach: 0.42, area: 0.5 };

/** Wide enough for rooms to be cut from it, wherever the grid falls. */
const NECK = 1.2;

/** Rings in the unit box of an outline, placed in `box`. */
export function placedIn(rings: readonly Spot[][], box: Box): Spot[][] {
  return rings.map((ring) =>
    ring.map(({ x, y }) => ({ x: box.x + x * box.width, y: box.y + y * box.height }))
  );
}

/** Rings that do not cross. Large parts that are apart, or joined only thinly, get a neck. */
export function ringsOf(outline: Outline, box: Box, polygons: Polygons): Spot[][] {
  const whole = polygons.simplified(polygons.union(placedIn(outline.contours, box)), SLACK);
  // A word has its own bridges, and its dots stay apart.
  if (outline.bridges) return whole;
  const cores = polygons.grown(whole, -CORE.reach)
    .filter((ring) => areaWithin(sidesOfRing(ring)) >= CORE.area);
  if (cores.length < 2) return whole;
  const necks = linksBetween(cores).map(({ from, to }) => [from, to]);
  return polygons.simplified(polygons.union([...whole, ...polygons.stroked(necks, NECK)]), SLACK);
}

/** The shortest lines that join all the rings, by Prim's method. */
function linksBetween([first, ...others]: Spot[][]): Segment[] {
  const waiting = others.map((ring) => ({ ring, link: shortestLink(first, ring) }));
  const length = ({ from, to }: Segment): number => distanceOf(from, to);
  const links: Segment[] = [];
  while (waiting.length > 0) {
    const { ring, link } = waiting.sort((a, b) => length(b.link) - length(a.link)).pop()!;
    links.push(link);
    for (const other of waiting) {
      const offer = shortestLink(ring, other.ring);
      if (length(offer) < length(other.link)) other.link = offer;
    }
  }
  return links;
}

function shortestLink(one: Spot[], other: Spot[]): Segment {
  let best = { from: one[0], to: other[0] };
  let least = Infinity;
  for (const from of one) {
    for (const to of other) {
      if (distanceOf(from, to) >= least) continue;
      best = { from, to };
      least = distanceOf(from, to);
    }
  }
  return best;
}
