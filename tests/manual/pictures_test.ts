/** What docs/pictures.md promises about meaning. */
import { assert, assertAlmostEquals, assertEquals, assertRejects } from "@std/assert";
import { MazeFormatError, tracePicture } from "mazekit";
import { sketch, WHITE } from "../../bench/pictures/photos.ts";
import { colourOf } from "../../core/image/colours.ts";
import { drawLines } from "../../core/image/pen.ts";
import type { Pixels } from "../../core/image/picture.ts";
import { apart } from "../../core/trace/_places.ts";

const imageData = ({ width, height, colours }: Pixels) => ({
  width,
  height,
  data: new Uint8ClampedArray(colours.buffer),
});

/** A maze with one wall, which would be a long short cut if it were open, in this shade of grey. */
function traceWithWallOf(shade: number) {
  const { picture, route } = sketch({ rooms: 8, pitch: 24, thickness: 12, seed: 3, closed: true });
  const [near, far] = [route[22], route[36]];
  assertEquals(apart(near, far), 24);
  const middle = { x: (near.x + far.x) / 2, y: (near.y + far.y) / 2 };
  const wall = [-1, 1].map((side) => ({
    x: middle.x + side * (far.y - near.y) / 4,
    y: middle.y + side * (far.x - near.x) / 4,
  }));
  const gate = [{ x: 60, y: 84 }, { x: 84, y: 84 }];
  drawLines(picture, [[near, far], gate], 12, WHITE);
  drawLines(picture, [wall], 12, colourOf(shade, shade, shade));
  return tracePicture(imageData(picture), { start: route[0], goal: route.at(-1) });
}

Deno.test("two readings that are about as good and give different routes are refused", async () => {
  const [walled, open] = [await traceWithWallOf(0), await traceWithWallOf(255)];
  assert(open.length! < walled.length! - 100);
  await assertRejects(() => traceWithWallOf(120), MazeFormatError, "two ways");
});

Deno.test("the upper opening is the start, and the length is the route's, in pixels", async () => {
  const { picture, route: known } = sketch({ rooms: 6, pitch: 24, thickness: 3 });
  const { start, goal, route, length } = await tracePicture(imageData(picture));
  const spots = route!.map(([x, y]) => ({ x, y }));
  const [upper, lower] = [known[0], known.at(-1)!].sort((one, other) => one.y - other.y);
  assertEquals([route![0], route!.at(-1)], [start, goal]);
  assert(apart(spots[0], upper) < 12 && apart(spots.at(-1)!, lower) < 12);
  const steps = spots.slice(1).map((spot, at) => apart(spots[at], spot));
  assertAlmostEquals(length!, steps.reduce((sum, step) => sum + step), 0.02 * length!);
});
