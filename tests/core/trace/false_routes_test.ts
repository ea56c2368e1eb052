/** Pictures that tempt a tracer into a false route. Each must get the true one, or a refusal. */
import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertRejects,
  assertStringIncludes,
} from "@std/assert";
import { MazeFormatError, type TraceOptions, tracePicture } from "mazekit";
import { BLACK, photographed, sketch, WHITE } from "../../../bench/pictures/photos.ts";
import { colourOf } from "../../../core/image/colours.ts";
import { drawLines, fillBox } from "../../../core/image/pen.ts";
import type { Pixels, Spot } from "../../../core/image/picture.ts";
import { objectionTo } from "../../../core/trace/_objections.ts";
import { apart } from "../../../core/trace/_places.ts";
import { read } from "../../../core/trace/_reading.ts";
import { smoothed } from "../../../core/trace/_route.ts";
import { Viewer } from "../../../core/trace/_views.ts";

const PITCH = 30;
const USUAL = { rooms: 10, pitch: PITCH, thickness: 4, seed: 3 };
const RED = colourOf(220, 30, 30);
const grey = (shade: number) => colourOf(shade, shade, shade);

function trace({ width, height, colours }: Pixels, options?: TraceOptions) {
  return tracePicture({ width, height, data: new Uint8ClampedArray(colours.buffer) }, options);
}

function assertRefused(picture: Pixels, why: string, options?: TraceOptions) {
  return assertRejects(() => trace(picture, options), MazeFormatError, why);
}

/** The line that parts two neighbouring rooms, over this share of its length. */
function wallBetween(one: Spot, other: Spot, share = 0.85): Spot[] {
  return [-share / 2, share / 2].map((side) => ({
    x: (one.x + other.x) / 2 + side * (other.y - one.y),
    y: (one.y + other.y) / 2 + side * (other.x - one.x),
  }));
}

/** The two neighbouring rooms of a route between which it goes the longest way round. */
function shortCutOf(route: Spot[]): [Spot, Spot] {
  const rooms = route.filter(({ x, y }) => x % PITCH !== 0 && y % PITCH !== 0);
  for (let detour = rooms.length - 1; detour > 2; detour--) {
    const first = rooms.findIndex((room, at) =>
      at > 1 && at + detour < rooms.length - 2 && apart(room, rooms[at + detour]) === PITCH
    );
    if (first >= 0) return [rooms[first], rooms[first + detour]];
  }
  throw new Error("The route has no short cut");
}

function repaint(picture: Pixels, [from, to]: Spot[], colour: number): void {
  drawLines(picture, [[from, to]], USUAL.thickness + 2, colour);
}

Deno.test("an unbroken rim of one pixel has no opening", async () => {
  for (const turns of [3, 3.3, 3.6, 4]) {
    const picture = { width: 90, height: 90, colours: new Uint32Array(8100).fill(WHITE) };
    for (let angle = 0; angle < 2 * Math.PI * turns; angle += 0.005) {
      const radius = 9 + 1.25 * angle;
      const x = Math.round(45 + radius * Math.cos(angle));
      const y = Math.round(45 + radius * Math.sin(angle));
      picture.colours[90 * y + x] = BLACK;
    }
    const { endsBy, goal: [x, y] } = await trace(picture);
    assertEquals(endsBy, "centre");
    assert(apart({ x, y }, { x: 45, y: 45 }) < 8);
  }
});

Deno.test("a rim along the picture's edge is not left out to make openings", async () => {
  const picture = { width: 70, height: 70, colours: new Uint32Array(4900).fill(WHITE) };
  const onPicture = (place: number) => Math.max(0, Math.min(69, Math.round(place)));
  for (let angle = 0; angle < 8.3 * Math.PI; angle += 0.005) {
    const radius = 3 + 1.35 * angle;
    const x = onPicture(35 + radius * Math.cos(angle));
    const y = onPicture(35 + radius * Math.sin(angle));
    picture.colours[70 * y + x] = BLACK;
  }
  await assertRefused(picture, "its rim may go on");
});

Deno.test("objectionTo finds a wall that only a rival reading has", () => {
  const { picture, route } = sketch(USUAL);
  const walled = { ...picture, colours: picture.colours.slice() };
  repaint(walled, wallBetween(route[10], route[12]), BLACK);
  const [best, rival] = [picture, walled].map((one) => read(new Viewer(one).whole(false), {}));
  const line = smoothed(best.plan, best.way!);
  assertEquals(objectionTo(picture, best, line, [best]), undefined);
  assertStringIncludes(
    objectionTo(picture, best, line, [rival])!.doubt,
    "has a wall across the way",
  );
});

Deno.test("a wall in pale pen is not crossed, beside black ones", async () => {
  for (const shade of [190, 205]) {
    const { picture, route } = sketch(USUAL);
    const wall = wallBetween(...shortCutOf(route));
    repaint(picture, wall, WHITE);
    drawLines(picture, [wall], 3, grey(shade));
    await assertRefused(picture, "wall");
    await assertRefused(photographed(picture, 0.1), "wall");
  }
});

Deno.test("a rim in pale pen has no opening", async () => {
  const { picture, route } = sketch(USUAL);
  const { x } = route[0];
  const y = route[0].y < picture.height / 2 ? 90 : 390;
  drawLines(picture, [[{ x: x - 15, y }, { x: x + 15, y }]], 3, grey(190));
  await assertRefused(picture, "across its opening");
});

Deno.test("a line too fine for the working copy is seen at full size", async () => {
  const { picture, route } = sketch({ rooms: 5, pitch: 7 * PITCH, thickness: 20 });
  drawLines(picture, [wallBetween(route[4], route[6])], 1, grey(90));
  await assertRefused(picture, "a line that may be a wall");
});

Deno.test("a faint crease that every way crosses is no wall", async () => {
  const { picture, route } = sketch(USUAL);
  const { length } = await trace(picture);
  drawLines(picture, [wallBetween(route[10], route[12])], 3, grey(205));
  assertAlmostEquals((await trace(picture)).length!, length!, 3);
});

Deno.test("a wall is not crossed at a glint", async () => {
  const { picture, route } = sketch({ ...USUAL, floor: grey(180) });
  repaint(picture, wallBetween(...shortCutOf(route), 0.5), WHITE);
  await assertRefused(picture, "across the way");
});

Deno.test("a wall of a closed maze is not crossed at a small glint in the floor's colour", async () => {
  const { picture, route } = sketch({ ...USUAL, closed: true });
  repaint(picture, wallBetween(...shortCutOf(route), 0.13), WHITE);
  await assertRefused(picture, "broken wall", { start: route[0], goal: route.at(-1) });
});

Deno.test("the margin of a tray is no corridor", async () => {
  const { picture } = sketch({ ...USUAL, closed: true });
  drawLines(picture, [[{ x: 225, y: 85 }, { x: 225, y: 95 }]], 26, WHITE);
  const corners = [[60, 60], [420, 60], [420, 420], [60, 420], [60, 60]];
  drawLines(picture, [corners.map(([x, y]) => ({ x, y }))], 4, BLACK);
  fillBox(picture, { x: 55, y: 300 }, { x: 65, y: 326 }, WHITE);
  fillBox(picture, { x: 415, y: 150 }, { x: 425, y: 176 }, WHITE);
  await assertRefused(picture, "in its margin");
});

Deno.test("two clear dots are not passed over for two openings", async () => {
  for (const colours of [[BLACK, BLACK], [colourOf(255, 200, 200), colourOf(200, 200, 255)]]) {
    const { picture } = sketch(USUAL);
    drawLines(picture, [[{ x: 165, y: 195 }]], 14, colours[0]);
    drawLines(picture, [[{ x: 315, y: 285 }]], 14, colours[1]);
    const { candidates } = await assertRefused(picture, "dots at 165,195 and 315,285");
    assert(candidates!.some(([x, y]) => apart({ x, y }, { x: 165, y: 195 }) < 3));
  }
});

Deno.test("a marker that covers a wall is refused where that wall could change the way", async () => {
  const { picture, route } = sketch({ ...USUAL, closed: true, thickness: 2 });
  const [near, far] = shortCutOf(route);
  const onWall = { x: (2 * near.x + far.x) / 3, y: (2 * near.y + far.y) / 3 };
  drawLines(picture, [[onWall], [route.at(-1)!]], 38, RED);
  await assertRefused(picture, "wider than its corridor");
});

Deno.test("a wide marker with one way out from under it is followed, with no note", async () => {
  const { picture, route } = sketch({ ...USUAL, closed: true, thickness: 8 });
  drawLines(picture, [[route[0]], [route.at(-1)!]], 32, RED);
  const { endsBy, notes } = await trace(picture);
  assertEquals([endsBy, notes], ["markers", []]);
});

Deno.test("ends that both lie on walls are not moved into the corridors", async () => {
  const { picture } = sketch(USUAL);
  await assertRefused(picture, "both ends", {
    start: { x: 150, y: 150 },
    goal: { x: 300, y: 300 },
  });
});

Deno.test("ink of any shade on a transparent ground is traced", async () => {
  const { picture } = sketch(USUAL);
  const { route } = await trace(picture);
  for (const shade of [0, 255]) {
    const colours = picture.colours.map((colour) =>
      colourOf(shade, shade, shade, 255 - (colour & 255))
    );
    assertEquals((await trace({ ...picture, colours })).route, route);
  }
});
