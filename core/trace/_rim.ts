/** Openings that are there only because a view left out a stretch of the maze's rim. @module */
import type { Pixels, Spot } from "../image/picture.ts";
import { piecesOf } from "../image/pieces.ts";
import type { Step } from "./_course.ts";
import { isByMarker } from "./_doubts.ts";
import type { FloorPlan } from "./_floor_plan.ts";
import { Gauge, SOLID_INK } from "./_gauge.ts";
import { discOf, spotAt } from "./_places.ts";
import { type Doubt, doubtNear, inPicture, type ViewReading } from "./_reading.ts";

/** Ink is beside an opening within so many half-widths of its sides. A pixel this near a wall is its fringe. */
const BESIDE_OPENING = { halves: 0.5, fringe: 1.5 };

/** A rim within a circle is no longer than so many of its radii. More ink than that is the table. */
const LONGEST_RIM = 2.5;

/** A view of a sheet leaves out the table, and may take a stretch of the maze's rim with it. */
export function rimLeftOut(
  picture: Pixels,
  reading: ViewReading,
  course: Step[],
): Doubt | undefined {
  const { plan, view, openings, markers, ends } = reading;
  if (!view.assumes.includes("sheet")) return undefined;
  const { half, thickness, clearance, ink } = plan;
  const gauge = new Gauge(picture, view, course);
  const placeOf = (at: number): Spot => inPicture(reading, spotAt(plan, at));
  for (const end of [ends!.start, ends!.goal].filter((end) => openings.includes(end))) {
    const floor = [gauge.colourAt(placeOf(end))];
    const isUnseen = (at: number): boolean =>
      ink.labels[at] === 0 && clearance[at] > BESIDE_OPENING.fringe &&
      !isByMarker(markers, spotAt(plan, at));
    const reach = clearance[end] + thickness + BESIDE_OPENING.halves * half;
    const solid = [...discOf(plan, spotAt(plan, end), reach)]
      .filter((at) => gauge.strengthOf(gauge.colourAt(placeOf(at)), floor) > SOLID_INK);
    const leftOut = joinedToWalls(plan, solid).filter(isUnseen);
    const length = leftOut.length / thickness;
    if (length > half && length < LONGEST_RIM * reach) {
      return doubtNear(placeOf(end), "its rim may go on where it seems to open,");
    }
  }
}

/** Those of the pixels that hang together with a wall. A table does not, beyond a strip of bare paper. */
function joinedToWalls(plan: FloorPlan, pixels: number[]): number[] {
  const mask = { ...plan.walls, pixels: new Uint8Array(plan.clearance.length) };
  for (const at of pixels) mask.pixels[at] = 1;
  const { labels } = piecesOf(mask, true);
  const joined = new Set(pixels.filter((at) => plan.clearance[at] <= 1).map((at) => labels[at]));
  return pixels.filter((at) => joined.has(labels[at]));
}
