/** The last check of a route: against the picture itself, and under the views that were nearly chosen. @module */
import { distancesTo } from "../image/distances.ts";
import { hullOf } from "../image/hull.ts";
import type { Pixels, Spot } from "../image/picture.ts";
import { maskOf, maskOfPieces, piecesOf } from "../image/pieces.ts";
import { courseOf, type Step } from "./_course.ts";
import { type Crossing, crossingsOf } from "./_crossings.ts";
import { isByMarker } from "./_doubts.ts";
import type { FloorPlan } from "./_floor_plan.ts";
import type { Marker } from "./_markers.ts";
import { apart, circleRound, discOf, holds, indexOf, isClear, runsIn, spotAt } from "./_places.ts";
import {
  type Doubt,
  doubtNear,
  inPicture,
  inPlan,
  OTHER_END,
  placeName,
  type ViewReading,
} from "./_reading.ts";
import { rimLeftOut } from "./_rim.ts";

export interface Objection extends Doubt {
  /** Further places in the plan that could be ends. */
  candidates?: number[];
}

/** Why the `route` of a reading may be false. The `rivals` are the readings that scored nearly as well. */
export function objectionTo(
  picture: Pixels,
  reading: ViewReading,
  route: Spot[],
  rivals: ViewReading[],
): Objection | undefined {
  const course = courseOf(reading, route);
  const placed = inkAcross(picture, reading, course) ?? wallOfRival(reading, course, rivals) ??
    rimLeftOut(picture, reading, course);
  if (placed) return placed;
  const doubt = wallUnderMarker(reading) ?? marginOnly(reading);
  return doubt ? { doubt } : unusedDots(reading, rivals);
}

function across(step: Step, what: string): Doubt {
  return doubtNear(step, `${what} across ${step.isInOpening ? "its opening" : "the way"}`);
}

/** A line with this share of a wall's strength may be one, even if that leaves the maze with no way through. */
const LIKE_A_WALL = 0.45;

/** A fainter line is a crease or a watermark if every way crosses it, since a puzzle has an answer. */
function inkAcross(picture: Pixels, reading: ViewReading, course: Step[]): Doubt | undefined {
  const crossings = crossingsOf(picture, reading, course)
    .filter(({ step }) => !isByMarker(reading.markers, inPlan(reading, step)));
  const mayBeWall = (crossing: Crossing): boolean =>
    crossing.step.isInOpening || crossing.strength > LIKE_A_WALL || hasWayRound(reading, crossing);
  const strongest = crossings.sort((a, b) => b.strength - a.strength).slice(0, MOST_CROSSINGS);
  const wall = strongest.find(mayBeWall);
  return wall && across(wall.step, "a line that may be a wall lies");
}

/** Each search for a way round takes a pass over the plan, so only the strongest lines get one. */
const MOST_CROSSINGS = 12;

function hasWayRound(reading: ViewReading, { line }: Crossing): boolean {
  const { plan, ends } = reading;
  const { width } = plan;
  const blocked = new Set(line.flatMap((spot) => {
    const at = indexOf(plan, inPlan(reading, spot));
    return [at, at - 1, at + 1, at - width, at + width];
  }));
  const labels = regionsWithout(plan, blocked);
  return labels[ends!.start] !== 0 && labels[ends!.start] === labels[ends!.goal];
}

/** The labels of the parts of the inside that can be walked when some of its pixels are blocked. */
function regionsWithout(plan: FloorPlan, blocked: Iterable<number>): Int32Array {
  const floor = maskOf(plan, (at) => plan.regions.labels[at] !== 0);
  for (const at of blocked) floor.pixels[at] = 0;
  return piecesOf(floor, false).labels;
}

function wallOfRival(
  reading: ViewReading,
  course: Step[],
  rivals: ViewReading[],
): Doubt | undefined {
  const { plan, ends } = reading;
  // Further out than the rim, a rival's walls are a frame or the table.
  const isWithinRim = (step: Step): boolean =>
    !step.isInOpening ||
    [ends!.start, ends!.goal].some((end) =>
      apart(inPlan(reading, step), spotAt(plan, end)) < plan.half + plan.thickness
    );
  for (const rival of rivals) {
    const step = course.filter(isWithinRim).find((step) => {
      const place = inPlan(rival, step);
      const isWall = holds(rival.plan, place) &&
        rival.plan.walls.pixels[indexOf(rival.plan, place)] === 1;
      return isWall && !isByMarker(reading.markers, inPlan(reading, step));
    });
    if (step) return across(step, "it can be read in two ways, and one has a wall");
  }
}

/** A marker covers a wall from a radius of so many half-widths, and a pixel more. */
const COVERS_WALL = 1.2;

/** The ways out from under a marker are looked for so many pixels from its rim. */
const PAST_RIM = 2;

/** What a wide marker hides does not matter if only one of the ways out from under it leads on. */
function wallUnderMarker({ plan, markers, way }: ViewReading): string | undefined {
  const spots = way!.map((at) => spotAt(plan, at));
  const mayHideTurn = (marker: Marker): boolean => {
    const reach = marker.radius + PAST_RIM;
    if (!spots.some((spot) => apart(spot, marker) < reach)) return false;
    const labels = regionsWithout(plan, discOf(plan, marker, reach));
    const rim = circleRound(marker, reach + PAST_RIM)
      .map((spot) => isClear(plan, marker, spot) ? labels[indexOf(plan, spot)] : 0);
    const endRegions = [labels[way![0]], labels[way!.at(-1)!]].filter((label) => label !== 0);
    return endRegions.some((region) => runsIn(rim.map((label) => label === region)) > 1);
  };
  const wide = markers.filter(({ isSolid, radius }) =>
    isSolid && radius > COVERS_WALL * plan.half + 1
  );
  if (wide.some(mayHideTurn)) return "a marker is wider than its corridor, and may hide a wall";
}

/** A margin lies within so many half-widths of the rim. A way is in it if this share of it is. */
const MARGIN = { halves: 4, share: 0.9 };

/** Between a maze and the rim of its tray, or a frame, there is what looks like a corridor. */
function marginOnly({ plan, way }: ViewReading): string | undefined {
  const { mainWall, ink, width, height, half, thickness } = plan;
  if (!mainWall) return undefined;
  const isMost = (places: number[]): boolean => places.length > MARGIN.share * way!.length;
  const { lefts, rights } = hullOf(maskOfPieces(ink, [mainWall], plan));
  const beyondMaze = way!.filter((at) => {
    const { x, y } = spotAt(plan, at);
    return !(x >= lefts[y] && x <= rights[y]);
  });
  if (!isMost(beyondMaze)) return undefined;
  const depths = distancesTo({ width, height, pixels: plan.outside }, 1);
  const byRim = beyondMaze.filter((at) => depths[at] < MARGIN.halves * half + thickness);
  if (isMost(byRim)) return "the way runs round the maze, in its margin";
}

/** Ends that were chosen by the maze's shape are not sure if a pair of dots marks two other places. */
function unusedDots(reading: ViewReading, rivals: ViewReading[]): Objection | undefined {
  const { plan, ends } = reading;
  if (ends!.by === "given" || ends!.by === "markers") return undefined;
  const isApart = (one: Spot, other: Spot): boolean => apart(one, other) > OTHER_END * plan.half;
  const isInside = (dot: Spot): boolean =>
    holds(plan, dot) && plan.outside[indexOf(plan, dot)] === 0;
  const isUnused = (dot: Spot): boolean =>
    [ends!.start, ends!.goal].every((end) => isApart(dot, spotAt(plan, end)));
  for (const seer of [reading, ...rivals]) {
    const dots = seer.dots.map((dot) => inPlan(reading, inPicture(seer, dot))).filter(isInside);
    if (dots.length !== 2 || !isApart(dots[0], dots[1]) || !dots.some(isUnused)) continue;
    const [one, other] = dots.map((dot) => placeName(inPicture(reading, dot)));
    return {
      doubt: `its ends are not clear: it has an opening, but also dots at ${one} and ${other}`,
      candidates: dots.map((dot) => indexOf(plan, dot)),
    };
  }
}
