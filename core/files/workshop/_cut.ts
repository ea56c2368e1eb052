/** The outlines of the walls as an SVG in millimetres, for a laser to follow. @module */
import { short } from "../../draw/figure.ts";
import type { Grid } from "../../grid/grid.ts";
import { grouped } from "../../messages/wording.ts";
import type { Nest } from "../../platform/geometry.ts";
import type { RoomGraph } from "../../rooms/room_graph.ts";
import { type Chunks, encodeAll } from "../../util/bytes.ts";
import type { Target } from "../_format.ts";
import { type GroundPlan, groundPlanOf } from "./_ground_plan.ts";

/** Many cutters take a red hairline as a line to cut. */
const PEN = 'fill="none" stroke="#ff0000" stroke-width="0.025"';

export async function cutFile(maze: Grid | RoomGraph, { options, notes }: Target): Promise<Chunks> {
  const plan = await groundPlanOf(maze, options);
  const pieces = countPieces(plan.walls);
  if (pieces > 1) notes.push(`its walls are ${grouped(pieces)} pieces, to be glued on a board`);
  return encodeAll(svgOf(plan));
}

function countPieces(walls: Nest[]): number {
  const islands = walls.flatMap(({ inside }) => inside).flatMap(({ inside }) => inside);
  return walls.length + (islands.length > 0 ? countPieces(islands) : 0);
}

function* svgOf({ width, height, walls }: GroundPlan): Generator<string> {
  const [across, down] = [width, height].map(short);
  yield `<svg xmlns="http://www.w3.org/2000/svg" width="${across}mm" height="${down}mm" ` +
    `viewBox="0 0 ${across} ${down}">\n<g ${PEN}>\n`;
  yield* pathsOf(walls);
  yield "</g>\n</svg>\n";
}

/** The inner ones first, since a piece that has been cut free may slip. */
function* pathsOf(nests: Nest[]): Generator<string> {
  for (const { ring, inside } of nests) {
    yield* pathsOf(inside);
    yield `<path d="M${ring.map(({ x, y }) => `${short(x)} ${short(y)}`).join("L")}Z"/>\n`;
  }
}
