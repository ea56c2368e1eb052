/** The lines along which a shape is cut into cells. Those that meet share their ends. @module */
import type { Box, Spot } from "../../image/picture.ts";
import type { Voronoi } from "../../platform/geometry.ts";
import { Random } from "../../util/random.ts";
import { centroidOf, enclosureOf, isEnclosed, type Segment, sidesOfRing } from "../plane.ts";

/** Too little to see. It keeps the grid off an outline's corners, and its own corners off a diagonal. */
const NUDGE = { x: 0.0000337, y: 0.0000713 };

/** The square grid, centred on the box and then moved by `shift`. */
export function squareCuts(box: Box, shift: Spot): Segment[] {
  const linesAcross = (from: number, length: number, moved: number): number[] => {
    const count = Math.max(1, Math.round(length));
    const first = from + (length - count) / 2 + moved;
    return Array.from({ length: count + 3 }, (_, nth) => first + nth - 1);
  };
  const xs = linesAcross(box.x, box.width, shift.x + NUDGE.x);
  const corners = linesAcross(box.y, box.height, shift.y + NUDGE.y).map((y) =>
    xs.map((x) => ({ x, y }))
  );
  return corners.flatMap((row, down) =>
    row.flatMap((from, across) =>
      [row[across + 1], corners[down + 1]?.[across]].filter(Boolean).map((to) => ({ from, to }))
    )
  );
}

/** With more rounds the cells become a honeycomb, and with fewer they are uneven. */
const RELAXING_ROUNDS = 5;

/** The samples to a room's width, by which a cell's share of the shape is weighed. */
const SAMPLES = 4;

/** Rooms have six neighbours but doors to only some, so they are larger than a square room. */
const ROOM_AREA = 1.05;

/** Voronoi cells of about equal size, by Lloyd's method: each site moves to its cell's middle. */
export function voronoiCuts(rings: Spot[][], box: Box, seed: number, voronoi: Voronoi): Segment[] {
  const holds = enclosureOf(rings);
  const samples = samplesIn(box).filter(holds);
  const bounds = [box.x - 1, box.y - 1, box.x + box.width + 1, box.y + box.height + 1];
  let sites = spreadSites(samples, new Random(seed));
  if (sites.length < 2) return [];
  for (let round = 0; round < RELAXING_ROUNDS; round++) {
    sites = voronoi(sites, bounds).map((cell, at) => middleInside(cell, sites[at], holds));
  }
  return sharedSides(voronoi(sites, bounds));
}

function samplesIn({ x, y, width, height }: Box): Spot[] {
  const samples: Spot[] = [];
  for (let down = 0.5; down < SAMPLES * height; down++) {
    for (let across = 0.5; across < SAMPLES * width; across++) {
      samples.push({ x: x + across / SAMPLES, y: y + down / SAMPLES });
    }
  }
  return samples;
}

/** Random sites that keep apart begin nearly even, so that even a thin part has its share. */
const LEAST_APART = 0.78;

function spreadSites(samples: Spot[], random: Random): Spot[] {
  const order = Int32Array.from(samples.keys());
  random.shuffle(order);
  const wanted = samples.length / SAMPLES ** 2 / ROOM_AREA;
  const sites: Spot[] = [];
  const bySquare = new Map<string, Spot[]>();
  for (const at of order) {
    if (sites.length >= wanted) break;
    const [x, y] = [samples[at].x, samples[at].y].map((value) => value + random.fraction() / 50);
    const squares = [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].map((right) => `${Math.floor(x) + right} ${Math.floor(y) + down}`)
    );
    const isNear = (site: Spot): boolean =>
      (site.x - x) ** 2 + (site.y - y) ** 2 < LEAST_APART ** 2;
    if (squares.some((square) => bySquare.get(square)?.some(isNear))) continue;
    sites.push({ x, y });
    bySquare.set(squares[4], [...bySquare.get(squares[4]) ?? [], { x, y }]);
  }
  return sites;
}

/** A cell at the outline runs on far outside, but its part in the shape is this near its site. */
const REACH = 1.25;

/** The middle of the part of a cell that lies in the shape. */
function middleInside(cell: Spot[], site: Spot, holds: (spot: Spot) => boolean): Spot {
  const sides = sidesOfRing(cell);
  if (cell.length > 0 && cell.every(holds)) return centroidOf(sides);
  const near = { x: site.x - REACH, y: site.y - REACH, width: 2 * REACH, height: 2 * REACH };
  const inside = samplesIn(near).filter((spot) => isEnclosed(spot, sides) && holds(spot));
  const mean = (axis: keyof Spot): number =>
    inside.reduce((sum, spot) => sum + spot[axis], 0) / inside.length;
  return inside.length > 0 ? { x: mean("x"), y: mean("y") } : site;
}

/** Each side once. Neighbours may differ about a corner in its last digits. */
export function sharedSides(cells: Spot[][]): Segment[] {
  const corners = new Map<string, Spot>();
  const keyOf = ({ x, y }: Spot): string => `${x.toFixed(6)} ${y.toFixed(6)}`;
  const sides = new Map<string, Segment>();
  for (const side of cells.flatMap(sidesOfRing)) {
    const keys = [side.from, side.to].map(keyOf);
    const [from, to] = [side.from, side.to].map((corner, at) => {
      if (!corners.has(keys[at])) corners.set(keys[at], corner);
      return corners.get(keys[at])!;
    });
    if (from !== to) sides.set(keys.sort().join(), { from, to });
  }
  return [...sides.values()];
}
