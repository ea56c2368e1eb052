/** Lines that lie across a route in the picture itself, at full size, whatever a view made of them. @module */
import type { Pixels, Spot } from "../image/picture.ts";
import type { Step } from "./_course.ts";
import { Gauge, SOLID_INK } from "./_gauge.ts";
import { apart, holds, indexOf } from "./_places.ts";
import { inPlan, type ViewReading } from "./_reading.ts";

export interface Crossing {
  step: Step;
  /** How far it stands out from the floor, as a share of what the walls do. */
  strength: number;
  /** Its pixels in the picture, on both sides of the route. */
  line: Spot[];
}

/** Less than this share of a wall's strength is grain, or print on the back of the page. */
const FAINTEST = 0.15;

/**
 * Ruled lines and grids are met all along a route, and a missed wall only here and there. So the
 * paper's pattern is as strong as what this share of the route's stretches meet, each so many
 * half-widths long, and a wall must be so many times stronger. Too few stretches show no pattern.
 */
const PATTERN = { share: 0.35, halves: 4, stronger: 1.6, fewest: 3 };

/** A line goes on while it keeps this share of its strength, but for breaks that make this share of it. */
const GOES_ON = { strength: 0.5, breaks: 0.2 };

/**
 * In half-widths. A line that goes so far to the side spans any corridor. One by an opening could
 * be a frame or a caption, so it must meet the walls, and is followed further.
 */
const REACH = { corridor: 3, opening: 12 };

/** The floor is looked at so many times a wall's thickness before and after a line, and two pixels more. */
const FLOOR_AT = [1, 1.7];

/** The lines that reach from wall to wall, darker than the floor or lighter, as a glint is. */
export function crossingsOf(picture: Pixels, reading: ViewReading, course: Step[]): Crossing[] {
  const { view, plan } = reading;
  const half = plan.half * view.factor;
  const gauge = new Gauge(picture, view, course);
  const colours = course.map((step) => gauge.colourAt(step));
  const gaps = FLOOR_AT.map((times) => Math.ceil(times * plan.thickness * view.factor) + 2);
  const coloursNear = (at: number, way: number): number[] =>
    gaps.map((gap) => colours[Math.max(0, Math.min(course.length - 1, at + way * gap))]);
  const floorsAt = (at: number): number[] => {
    if (course[at].isInOpening) {
      // A solid rim needs no floor beyond it: the table or the picture's edge may follow.
      const inner = coloursNear(at, at < course.length / 2 ? 1 : -1);
      if (gauge.strengthOf(colours[at], inner) > SOLID_INK) return inner;
    }
    return [...coloursNear(at, -1), ...coloursNear(at, 1)];
  };
  const strengths = colours.map((colour, at) => gauge.strengthOf(colour, floorsAt(at)));
  const least = Math.max(FAINTEST, PATTERN.stronger * patternOf(strengths, half));

  const crossings: Crossing[] = [];
  for (const at of peaksOf(strengths, least)) {
    const step = course[at];
    const floors = floorsAt(at);
    const strengthAt = (spot: Spot): number => gauge.strengthOf(gauge.colourAt(spot), floors);
    const inkAt = (spot: Spot): number => strengthAt(spot) / strengths[at];
    const along = directionAt(course, at, Math.ceil(half / 2));
    const left = followed(reading, step, { x: along.y, y: -along.x }, inkAt);
    const right = left && followed(reading, step, { x: -along.y, y: along.x }, inkAt);
    if (!left || !right) continue;
    const line = [...left.reverse(), step, ...right];
    const median = line.map(strengthAt).sort((a, b) => a - b)[line.length >> 1];
    const strength = Math.min(strengths[at], median);
    if (strength > least) crossings.push({ step, strength, line });
  }
  return crossings;
}

function patternOf(strengths: number[], half: number): number {
  const length = Math.ceil(PATTERN.halves * half);
  const strongest: number[] = [];
  for (let first = 0; first < strengths.length; first += length) {
    strongest.push(Math.max(...strengths.slice(first, first + length)));
  }
  const rank = Math.max(PATTERN.fewest, Math.floor(PATTERN.share * strongest.length));
  return strongest.sort((a, b) => b - a)[rank] ?? 0;
}

/** The place of the highest value in each run that is above `least`. */
function peaksOf(values: number[], least: number): number[] {
  const peaks: number[] = [];
  values.forEach((value, at) => {
    if (value <= least) return;
    const beginsRun = at === 0 || values[at - 1] <= least;
    if (beginsRun) peaks.push(at);
    else if (value > values[peaks[peaks.length - 1]]) peaks[peaks.length - 1] = at;
  });
  return peaks;
}

function directionAt(course: Step[], at: number, span: number): Spot {
  const from = course[Math.max(0, at - span)];
  const to = course[Math.min(course.length - 1, at + span)];
  const length = apart(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** The pixels of a line to one side of the route, if it goes all the way. It may slant by a pixel a step. */
function followed(
  reading: ViewReading,
  from: Step,
  aside: Spot,
  inkAt: (spot: Spot) => number,
): Spot[] | undefined {
  const { plan, view } = reading;
  const half = plan.half * view.factor;
  const reach = half * (from.isInOpening ? REACH.opening : REACH.corridor);
  const line: Spot[] = [];
  let here: Spot = from;
  let breaks = 0;
  while (line.length < reach) {
    const { x, y } = here;
    here = [0, -1, 1]
      .map((slant) => ({ x: x + aside.x + slant * aside.y, y: y + aside.y - slant * aside.x }))
      .reduce((best, other) => inkAt(other) > inkAt(best) ? other : best);
    line.push(here);
    const place = inPlan(reading, here);
    if (!holds(plan, place)) return undefined;
    if (plan.clearance[indexOf(plan, place)] <= 1) return line;
    if (inkAt(here) < GOES_ON.strength) breaks++;
    if (breaks > GOES_ON.breaks * Math.max(half, line.length)) return undefined;
  }
  return from.isInOpening ? undefined : line;
}
