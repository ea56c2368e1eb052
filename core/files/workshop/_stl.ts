/** A base with the walls on it, as one closed solid in binary STL. @module */
import type { Grid } from "../../grid/grid.ts";
import type { Spot } from "../../image/picture.ts";
import { loadEarcut, type Nest } from "../../platform/geometry.ts";
import { sidesOfRing } from "../../rooms/plane.ts";
import type { RoomGraph } from "../../rooms/room_graph.ts";
import { type Chunks, viewOf } from "../../util/bytes.ts";
import type { Target } from "../_format.ts";
import { groundPlanOf } from "./_ground_plan.ts";
import { trianglesIn } from "./_triangles.ts";

/** The walls keep back from the plate's edge by a hair, so that each face is a ring with holes. */
const INSET = 0.005;

const HEADER_BYTES = 80;
const TRIANGLE_BYTES = 50;
const TRIANGLES_AT_ONCE = 5000;

/** x, y and z. Seen from outside, a triangle's corners run against the clock. */
type Triangle = number[][];

/** A flat face at the height `z`, by the corners of its triangles. */
interface Level {
  corners: Spot[];
  z: number;
}

/** The upright faces along a ring. */
interface Band {
  ring: Spot[];
  low: number;
  high: number;
}

export async function stlFile(maze: Grid | RoomGraph, { options }: Target): Promise<Chunks> {
  const { wallHeight = 8, base = 2 } = options;
  const top = base + wallHeight;
  const [{ plate, walls, height }, earcut] = await Promise.all([
    groundPlanOf(maze, options, INSET),
    loadEarcut(),
  ]);
  const levels: Level[] = [{ corners: trianglesIn(plate, [], earcut).reverse(), z: 0 }];
  const bands: Band[] = [];
  const add = ({ ring, inside }: Nest, isWall: boolean): void => {
    const corners = trianglesIn(ring, inside.map((nest) => nest.ring), earcut);
    levels.push({ corners, z: isWall ? top : base });
    bands.push(ring === plate ? { ring, low: 0, high: base } : { ring, low: base, high: top });
    for (const nest of inside) add(nest, !isWall);
  };
  add({ ring: plate, inside: walls }, false);

  const count = levels.reduce((sum, { corners }) => sum + corners.length / 3, 0) +
    bands.reduce((sum, { ring }) => sum + 2 * ring.length, 0);
  return bytesOfSolid(trianglesOf(levels, bands, height), count);
}

/** On a page y runs downwards, and in a solid away from the viewer. */
function* trianglesOf(levels: Level[], bands: Band[], depth: number): Generator<Triangle> {
  const at = ({ x, y }: Spot, z: number): number[] => [x, depth - y, z].map(Math.fround);
  for (const { corners, z } of levels) {
    for (let first = 0; first < corners.length; first += 3) {
      yield [2, 1, 0].map((nth) => at(corners[first + nth], z));
    }
  }
  for (const { ring, low, high } of bands) {
    for (const { from, to } of sidesOfRing(ring)) {
      yield [at(to, low), at(from, low), at(from, high)];
      yield [at(to, low), at(from, high), at(to, high)];
    }
  }
}

function* bytesOfSolid(triangles: Iterable<Triangle>, count: number): Chunks {
  const head = new Uint8Array(HEADER_BYTES + 4);
  new TextEncoder().encodeInto("A maze by mazekit, in millimetres", head);
  viewOf(head).setUint32(HEADER_BYTES, count, true);
  yield head;
  const chunk = new Uint8Array(TRIANGLES_AT_ONCE * TRIANGLE_BYTES);
  const view = viewOf(chunk);
  let used = 0;
  for (const corners of triangles) {
    [normalOf(corners), ...corners].forEach((vector, nth) => {
      vector.forEach((value, axis) => view.setFloat32(used + 12 * nth + 4 * axis, value, true));
    });
    used += TRIANGLE_BYTES;
    if (used < chunk.length) continue;
    yield chunk;
    used = 0;
  }
  yield chunk.subarray(0, used);
}

function normalOf([a, b, c]: Triangle): number[] {
  const [u, v] = [b, c].map((corner) => corner.map((value, axis) => value - a[axis]));
  const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  const length = Math.hypot(...normal) || 1;
  return normal.map((value) => value / length);
}
