/** A route as a line on the picture itself, carried on through its openings. @module */
import type { Spot } from "../image/picture.ts";
import type { FloorPlan } from "./_floor_plan.ts";
import { apart, indexOf, spotAt } from "./_places.ts";
import { inPicture, type ViewReading } from "./_reading.ts";

/** A place in the picture. Each is a pixel on from the one before. */
export interface Step extends Spot {
  /** Whether it lies past an end of the route, in the opening there. */
  isInOpening: boolean;
}

/** An opening is followed for so many half-widths: past where its rim would be, and onto the paper beyond. */
const THROUGH_OPENING = 3;

/** `route` is in the plan of the `reading`. */
export function courseOf(reading: ViewReading, route: Spot[]): Step[] {
  const stepsOf = (line: Spot[], isInOpening: boolean): Step[] =>
    evenlySpaced(line.map((spot) => inPicture(reading, spot)))
      .map(({ x, y }) => ({ x, y, isInOpening }));
  const { start, goal } = reading.ends!;
  return [
    ...stepsOf(wayOut(reading, start), true).slice(1).reverse(),
    ...stepsOf(route, false),
    ...stepsOf(wayOut(reading, goal), true).slice(1),
  ];
}

/** The straight line from an end to the outside, if that end is an opening. */
function wayOut({ plan, openings }: ViewReading, end: number): Spot[] {
  if (!openings.includes(end)) return [];
  const from = spotAt(plan, end);
  const out = outwards(plan, from);
  const length = THROUGH_OPENING * plan.half + plan.thickness;
  return [from, { x: from.x + length * out.x, y: from.y + length * out.y }];
}

/** The mean direction in which the outside lies, within the space that is clear round a place. */
function outwards(plan: FloorPlan, from: Spot): Spot {
  const radius = Math.ceil(plan.clearance[indexOf(plan, from)]);
  const sum = { x: 0, y: 0 };
  for (let y = -radius; y <= radius; y++) {
    for (let x = -radius; x <= radius; x++) {
      const isOutside = plan.outside[indexOf(plan, { x: from.x + x, y: from.y + y })] === 1;
      if (!isOutside || Math.hypot(x, y) > radius) continue;
      sum.x += x;
      sum.y += y;
    }
  }
  const length = Math.hypot(sum.x, sum.y) || 1;
  return { x: sum.x / length, y: sum.y / length };
}

function evenlySpaced(line: Spot[]): Spot[] {
  const spots: Spot[] = [];
  let along = 0;
  for (let at = 1; at < line.length; at++) {
    const from = line[at - 1];
    const to = line[at];
    const length = apart(from, to);
    for (; along < length; along++) {
      const share = along / length;
      spots.push({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
    }
    along -= length;
  }
  return spots;
}
