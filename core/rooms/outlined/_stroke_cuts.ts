/** Cuts that follow the strokes of a word, which a square grid would part into slivers at each bend. @module */
import type { Box, Spot } from "../../image/picture.ts";
import type { Polygons, Voronoi } from "../../platform/geometry.ts";
import { Random } from "../../util/random.ts";
import { along, distanceOf, enclosureOf, type Segment, sidesOfRing } from "../plane.ts";
import { sharedSides } from "./_cuts.ts";
import { addTo } from "./_faces.ts";

/** An outline is tried in such steps. */
const STEP = 0.1;

function stepsAlong(line: Segment): Spot[] {
  const count = Math.ceil(distanceOf(line.from, line.to) / STEP);
  return Array.from({ length: count }, (_, nth) => along(line, (nth + 0.43) / count));
}

/** Takes each spot that is `apart` from all that it took before, and says whether it did. */
function spacer(apart: number, box: Box): (spot: Spot) => boolean {
  const bySquare = new Map<number, Spot[]>();
  const row = Math.ceil(box.width / apart) + 4;
  const around = [0, -row, row].flatMap((down) => [down, down - 1, down + 1]);
  return (spot) => {
    const square = Math.floor(spot.x / apart) + row * Math.floor(spot.y / apart);
    const isNear = (other: Spot): boolean => distanceOf(other, spot) < apart;
    if (around.some((step) => bySquare.get(square + step)?.some(isNear))) return false;
    addTo(bySquare, square, spot);
    return true;
  };
}

/** The width of a stroke that holds one row of rooms, how much it may vary, and a room's length in it. */
const THIN = { width: 1.2, slack: 0.06, room: 1.12 };

/** Square across a thin stroke, wherever it runs alone. So each fork is one room, with wide doors. */
export function crossCuts(rings: Spot[][], box: Box): Segment[] {
  const holds = enclosureOf(rings);
  const takes = spacer(THIN.room, box);
  return rings.flatMap(sidesOfRing).flatMap((side) => {
    const length = distanceOf(side.from, side.to);
    const ahead = { x: (side.to.x - side.from.x) / length, y: (side.to.y - side.from.y) / length };
    return stepsAlong(side).flatMap(({ x, y }) => {
      const inside = (depth: number, aside = 0): Spot => ({
        x: x - depth * ahead.y + aside * ahead.x,
        y: y + depth * ahead.x + aside * ahead.y,
      });
      const isAlone = [-STEP, STEP].every((aside) =>
        !holds(inside(THIN.width + THIN.slack, aside)) &&
        holds(inside(THIN.width - THIN.slack, aside))
      );
      if (!isAlone || !takes(inside(THIN.width / 2))) return [];
      return { from: inside(-THIN.slack), to: inside(THIN.width + THIN.slack) };
    });
  });
}

/** A site keeps so far from the outline, and from other sites. */
const SPACE = { outline: 0.48, sites: 0.97 };

/** Sites stray by up to this much, as four on one circle would give their cells no clear corner. */
const JITTER = 0.002;

/** Voronoi cells round the middles of the whole squares, and then wherever there is space along the outline. */
export function liningCuts(
  rings: Spot[][],
  box: Box,
  { grown }: Polygons,
  voronoi: Voronoi,
): Segment[] {
  const core = grown(rings, -SPACE.outline);
  if (core.length === 0) return [];
  const squares: Spot[] = [];
  for (let y = box.y + 0.5; y < box.y + box.height; y++) {
    for (let x = box.x + 0.5; x < box.x + box.width; x++) squares.push({ x, y });
  }
  const random = new Random(1);
  const stray = (): number => JITTER * (2 * random.fraction() - 1);
  const sites = squares.filter(enclosureOf(core))
    .concat(core.flatMap(sidesOfRing).flatMap(stepsAlong))
    .filter(spacer(SPACE.sites, box))
    .map(({ x, y }) => ({ x: x + stray(), y: y + stray() }));
  const bounds = [box.x - 1, box.y - 1, box.x + box.width + 1, box.y + box.height + 1];
  return sites.length < 3 ? [] : sharedSides(voronoi(sites, bounds));
}
