/** The ground that a maze's walls stand on, in millimetres from the top left. @module */
import type { EncodeOptions } from "../../draw/design.ts";
import { Grid } from "../../grid/grid.ts";
import { boxAround, type Size, type Spot } from "../../image/picture.ts";
import { loadPolygons, type Nest } from "../../platform/geometry.ts";
import { distanceOf, distanceToLine } from "../../rooms/plane.ts";
import type { RoomGraph } from "../../rooms/room_graph.ts";
import { ringsOfCells } from "./_of_cells.ts";
import { ringsOfRooms } from "./_of_rooms.ts";

export interface GroundPlan extends Size {
  walls: Nest[];
  /** One ring round them all. */
  plate: Spot[];
}

export async function groundPlanOf(
  maze: Grid | RoomGraph,
  { corridor = 10, wall = 2 }: EncodeOptions,
  inset = 0,
): Promise<GroundPlan> {
  const polygons = await loadPolygons();
  const measures = { corridor, wall, inset };
  const { rings, plate } = maze instanceof Grid
    ? ringsOfCells(maze, measures)
    : ringsOfRooms(maze, measures, polygons);
  const { x, y, width, height } = boxAround(plate);
  const tidy = (ring: Spot[]): Spot[] =>
    cornersOf(ring).map((spot) => ({ x: spot.x - x, y: spot.y - y }));
  const tidyAll = (nests: Nest[]): Nest[] =>
    nests.map(({ ring, inside }) => ({ ring: tidy(ring), inside: tidyAll(inside) }))
      .filter(({ ring }) => ring.length >= 3);
  return { width, height, plate: tidy(plate), walls: tidyAll(polygons.nested(rings)) };
}

/** No tool tells apart two places that are nearer than this. */
const GRAIN = 0.002;

/** Without the places that lie on a straight line, or on the corner before. */
function cornersOf(ring: Spot[]): Spot[] {
  const distinct = ring.filter((spot, at) => distanceOf(spot, ring.at(at - 1)!) > GRAIN);
  return distinct.filter((spot, at) => {
    const shortcut = { from: distinct.at(at - 1)!, to: distinct[(at + 1) % distinct.length] };
    return distanceToLine(spot, shortcut) > 1e-7;
  });
}
