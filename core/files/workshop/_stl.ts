/** A base with the walls on it, as one closed solid in binary STL. @module */
import type { Grid } from "../../grid/grid.ts";
import type { Spot } from "../../image/picture.ts";
import { loadMesher, type Nest } from "../../platform/geometry.ts";
import { sidesOfRing } from "../../rooms/plane.ts";
import type { RoomGraph } from "../../rooms/room_graph.ts";
import { type Chunks, viewOf } from "../../util/bytes.ts";
import type { Target } from "../_format.ts";
import { groundPlanOf } from "./_ground_plan.ts";
import { trianglesIn } from "./_triangles.ts";

/** The walls keep back from the plate's edge by a hair, so that no two rings touch. */
const INSET = 0.005;

const HEADER_BYTES = 80;
const TRIANGLE_BYTES = 50;
const TRIANGLES_AT_ONCE = 5000;

/** x, y and z. Seen from outside, a triangle's corners run against the clock. */
type Triangle = number[][];

export async function stlFile(maze: Grid | RoomGraph, { options }: Target): Promise<Chunks> {
  const { wallHeight = 8, base = 2 } = options;
  const top = base + wallHeight;
  const [plan, mesher] = await Promise.all([groundPlanOf(maze, options, INSET), loadMesher()]);
  const { plate, height } = plan;
  const walls = ringsIn(plan.walls);
  const bottom = trianglesIn([plate], mesher);
  const tops = trianglesIn([plate, ...walls], mesher);

  // On a page y runs downwards, and in a solid away from the viewer.
  const at = ({ x, y }: Spot, z: number): number[] => [x, height - y, z].map(Math.fround);
  function* uprights(ring: Spot[], low: number, high: number): Generator<Triangle> {
    for (const { from, to } of sidesOfRing(ring)) {
      yield [at(to, low), at(from, low), at(from, high)];
      yield [at(to, low), at(from, high), at(to, high)];
    }
  }
  function* faces(): Generator<Triangle> {
    for (const { corners } of bottom) yield corners.map((spot) => at(spot, 0)).reverse();
    for (const { corners, depth } of tops) {
      yield corners.map((spot) => at(spot, depth % 2 === 0 ? top : base));
    }
    yield* uprights(plate, 0, base);
    for (const ring of walls) yield* uprights(ring, base, top);
  }
  const sides = walls.reduce((sum, ring) => sum + ring.length, plate.length);
  return bytesOfSolid(faces(), bottom.length + tops.length + 2 * sides);
}

function ringsIn(nests: Nest[]): Spot[][] {
  return nests.flatMap(({ ring, inside }) => [ring, ...ringsIn(inside)]);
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
