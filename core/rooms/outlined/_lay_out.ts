/** The rooms of a `fitted` or an `organic` puzzle, whose outer wall is its shape's own outline. @module */
import type { Box, Spot } from "../../image/picture.ts";
import { grouped } from "../../messages/wording.ts";
import type { Polygons, Voronoi } from "../../platform/geometry.ts";
import type { Walls } from "../cells.ts";
import type { Layout, Plan } from "../layout.ts";
import { enclosureOf, type Segment } from "../plane.ts";
import { NARROWEST_WAYS, type OutlinedGrid } from "../tiling.ts";
import { squareCuts, voronoiCuts } from "./_cuts.ts";
import { floorOf, type RoomPlan } from "./_floor.ts";
import { placedIn, ringsOf } from "./_silhouette.ts";
import { wallLines } from "./_wall_lines.ts";
import { missesLetter, strokeFloors, wordFloor } from "./_word_floor.ts";
import { freeTiling, MOST_OUTLINED_ROOMS } from "./free_tiling.ts";

export interface Geometry {
  polygons: Polygons;
  voronoi: Voronoi;
}

/** Where the square grid is laid, one try after another. Voronoi cells take another seed. */
const SHIFTS = [[0, 0], [0.5, 0], [0, 0.5], [0.5, 0.5], [0.25, 0.25], [-0.25, -0.25]];

/** The tries end once rooms cover so much of the shape. With less than `least`, it holds no maze. */
const COVER = { enough: 0.94, least: 0.5 };

/** It has no rooms if the shape is too thin to hold a maze. */
export function layOutInOutline(plan: Plan, { polygons, voronoi }: Geometry): Layout {
  const { outline } = plan;
  const grid = plan.grid as OutlinedGrid;
  const box = boxFor(plan);
  const rings = outline ? ringsOf(outline, box, polygons) : placedIn(UNIT_SQUARE, box);
  const cutsFor = (seed: number): Segment[] => {
    const [x, y] = SHIFTS[seed];
    return grid === "fitted" ? squareCuts(box, { x, y }) : voronoiCuts(rings, box, seed, voronoi);
  };
  const usual = (function* (): Generator<RoomPlan> {
    for (const seed of SHIFTS.keys()) yield floorOf(rings, cutsFor(seed), NARROWEST_WAYS[grid]);
  })();
  const floor = outline?.bridges
    ? wordFloor(grid === "fitted" ? strokeFloors(rings, box, polygons, voronoi) : [], usual)
    : fullestFloor(usual);

  const isTooThin = floor.share < COVER.least || outline?.bridges && missesLetter(floor);
  const cells = isTooThin ? [] : floor.cells(rings, outline?.bridges && ROUND_END);
  const shut = floor.walls();
  const bridges = polygons.grown(placedIn(outline?.bridges ?? [], box), BRIDGE_RIM);
  const isFaint = bridges.length > 0 ? enclosureOf(bridges) : (): boolean => false;
  const walls = (isOpen: (cell: number, side: number) => boolean): Walls => {
    const doors = cells.flatMap(({ doors }, cell) => doors.filter((_, side) => isOpen(cell, side)));
    const gone = new Set(doors.flatMap(({ borders }) => borders));
    return wallLines(shut.filter((wall) => !gone.has(wall) && !gone.has(wall.twin!)), isFaint);
  };
  const { width, height } = box;
  const size = { columns: Math.ceil(width), rows: Math.ceil(height), width, height };
  const tiling = freeTiling(cells, size, { rings, walls, way: floor.way });
  return { tiling, cells: Int32Array.from(cells.keys()), box };
}

function fullestFloor(tries: Iterable<RoomPlan>): RoomPlan {
  let floor: RoomPlan | undefined;
  for (const tried of tries) {
    if (!floor || tried.share > floor.share) floor = tried;
    if (floor.share >= COVER.enough) break;
  }
  return floor!;
}

/** A word is entered at the round end of a stroke, whose wall is so much longer than the opening. */
const ROUND_END = 1.4;

const UNIT_SQUARE: Spot[][] = [[{ x: 0, y: 0 }, { x: 1, y: 0 }, { x: 1, y: 1 }, { x: 0, y: 1 }]];

/** A bridge's own walls lie on its edge, and must count as within it. */
const BRIDGE_RIM = 0.02;

/** The outline keeps its proportions, as large as the size allows. */
function boxFor({ columns, rows, outline, grid }: Plan): Box {
  const aspect = outline?.aspect ?? (rows ?? columns) / columns;
  const width = Math.min(columns, (rows ?? Infinity) / aspect);
  const height = width * aspect;
  if (width * height <= MOST_OUTLINED_ROOMS) return { x: 0, y: 0, width, height };
  throw new RangeError(
    `Cannot make a puzzle of about ${grouped(Math.round(width * height))} rooms: ` +
      `the limit for the grid ${grid} is ${grouped(MOST_OUTLINED_ROOMS)}`,
  );
}
