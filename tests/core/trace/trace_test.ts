import { assert, assertAlmostEquals, assertEquals, assertRejects } from "@std/assert";
import { type EndsBy, generate, MazeFormatError, solve, type Traced, tracePicture } from "mazekit";
import { hardPicture } from "../../../bench/pictures/hard_pictures.ts";
import {
  BLACK,
  photographed,
  type Sketch,
  sketch,
  turned,
  WHITE,
} from "../../../bench/pictures/photos.ts";
import { decodePicture } from "../../../core/image/codecs/any_picture.ts";
import { encodePixels } from "../../../core/image/codecs/png_encode.ts";
import { colourOf, mixed } from "../../../core/image/colours.ts";
import { distancesTo } from "../../../core/image/distances.ts";
import { hullOf } from "../../../core/image/hull.ts";
import { drawLines } from "../../../core/image/pen.ts";
import type { Pixels, Spot } from "../../../core/image/picture.ts";
import { maskOf, piecesOf } from "../../../core/image/pieces.ts";
import { Random } from "../../../core/util/random.ts";
import { apart, spotAt } from "../../../core/trace/_places.ts";
import { bytesOf } from "../../support/files.ts";
import { linesOf } from "../../support/mazes.ts";
import { realTest } from "../../support/process.ts";
import { jpegOf, TURNED_RIGHT } from "../../support/pictures.ts";

const RED = colourOf(220, 30, 30);
const GREEN = colourOf(20, 170, 60);
const USUAL = { rooms: 12, pitch: 24, thickness: 3 };
const ring = ({ x, y }: Spot, radius: number) =>
  Array.from(
    { length: 31 },
    (_, step) => ({ x: x + radius * Math.cos(step / 4.7), y: y + radius * Math.sin(step / 4.7) }),
  );

/** The line across the door that is this cell of the route. */
function doorAt(route: Spot[], cell: number, reach: number) {
  const [from, door] = [route[cell - 1], route[cell]];
  const [right, down] = [Math.sign(door.y - from.y), Math.sign(door.x - from.x)];
  return [-reach, reach].map((off) => ({ x: door.x + off * right, y: door.y + off * down }));
}

/** A route is right if it passes through every room of the true one, and is about as long. */
function assertFollows({ route }: Traced, known: Spot[], pitch: number) {
  const line = route!.map(([x, y]) => ({ x, y }));
  const points = line.flatMap((to, at) => {
    const from = line[Math.max(0, at - 1)];
    const count = Math.ceil(apart(from, to) / 2) + 1;
    return Array.from(
      { length: count },
      (_, n) => ({
        x: from.x + (to.x - from.x) * n / count,
        y: from.y + (to.y - from.y) * n / count,
      }),
    );
  });
  const strays = (these: Spot[], those: Spot[], reach: number) =>
    these.filter((one) => !those.some((other) => apart(one, other) < reach));
  assertEquals(strays(known, points, 0.45 * pitch), []);
  assertEquals(strays(points, known, 0.8 * pitch), []);
}

type Change = (picture: Pixels, route: Spot[]) => void;
const atEnds =
  (draw: (picture: Pixels, end: Spot, isStart: boolean) => void): Change => (picture, route) => {
    draw(picture, route[0], true);
    draw(picture, route.at(-1)!, false);
  };
const lettering = (picture: Pixels, y: number, colour: number) =>
  drawLines(
    picture,
    Array.from({ length: 14 }, (_, n) => ring({ x: 80 + 19 * n, y }, 7).slice(0, 18 + n)),
    2,
    colour,
  );

const KINDS: Record<string, [Partial<Sketch>, EndsBy, Change?]> = {
  "thin lines": [{ thickness: 1 }, "openings"],
  "narrow corridors": [{ rooms: 20, pitch: 6, thickness: 1.5 }, "openings"],
  "walls as thick as the corridors": [{ thickness: 12 }, "openings"],
  "light walls on a dark ground": [{
    floor: colourOf(30, 30, 40),
    wall: () => colourOf(90, 140, 250),
  }, "openings"],
  "thick light walls on a dark ground": [
    { thickness: 12, floor: BLACK, wall: () => WHITE },
    "openings",
  ],
  "pale walls": [{ wall: () => colourOf(205, 205, 205) }, "openings"],
  "yellow walls": [{ wall: () => colourOf(255, 235, 60) }, "openings"],
  "many-coloured walls": [{
    wall: ({ x }) =>
      [RED, GREEN, colourOf(250, 200, 0), colourOf(40, 90, 230)][Math.floor(x / 70) % 4],
  }, "openings"],
  "a coloured floor": [{ floor: colourOf(110, 190, 250) }, "openings"],
  "captions and a frame": [{}, "openings", (picture) => {
    lettering(picture, 40, BLACK);
    lettering(picture, 395, RED);
    drawLines(
      picture,
      [[[8, 8], [424, 8], [424, 424], [8, 424], [8, 8]].map(([x, y]) => ({ x, y }))],
      3,
      BLACK,
    );
  }],
  "a watermark": [
    {},
    "openings",
    ({ colours, width }) =>
      colours.set(
        colours.map((colour, at) =>
          (at % width + at / width) % 90 < 14
            ? mixed(colour, colourOf(128, 128, 128), 0.25)
            : colour
        ),
      ),
  ],
  "grid lines": [
    { thickness: 10 },
    "openings",
    ({ colours, width }) =>
      colours.set(
        colours.map((colour, at) =>
          at % 12 === 6 || Math.floor(at / width) % 12 === 6
            ? mixed(colour, colourOf(160, 160, 160), 0.4)
            : colour
        ),
      ),
  ],
  "coloured dots": [
    { closed: true },
    "markers",
    atEnds((picture, end, isStart) => drawLines(picture, [[end]], 14, isStart ? GREEN : RED)),
  ],
  "tiny dots": [
    { closed: true },
    "markers",
    atEnds((picture, end) => drawLines(picture, [[end]], 4.5, RED)),
  ],
  "black dots": [
    { closed: true },
    "markers",
    atEnds((picture, end) => drawLines(picture, [[end]], 12, BLACK)),
  ],
  "pen rings across the walls": [
    { closed: true },
    "markers",
    atEnds((picture, end) => drawLines(picture, [ring(end, 17)], 2.5, colourOf(30, 60, 220))),
  ],
  "black arrows": [
    {},
    "openings",
    atEnds((picture, { x, y }, isStart) => {
      const tip = { x, y: y + (isStart ? 20 : -45) };
      drawLines(
        picture,
        [[{ x, y: tip.y + 25 }, tip], [{ x: x - 7, y: tip.y + 8 }, tip, {
          x: x + 7,
          y: tip.y + 8,
        }]],
        3,
        BLACK,
      );
    }),
  ],
};

for (const [kind, [options, endsBy, change]] of Object.entries(KINDS)) {
  Deno.test(`tracePicture follows a maze with ${kind}, drawn or photographed`, async () => {
    for (const seed of Deno.args[0] ? [1, 2, 3, 4, 5, 6] : [1]) {
      const { picture, route } = sketch({ ...USUAL, ...options, seed });
      const { pitch } = { ...USUAL, ...options };
      change?.(picture, route);
      for (const angle of [0, 0.06 * seed]) {
        const traced = await tracePicture(
          await encodePixels(angle ? photographed(picture, angle) : picture),
        );
        assertEquals(traced.endsBy, endsBy);
        assertFollows(traced, route.map((spot) => turned(picture, spot, angle)), pitch);
      }
    }
  });
}

Deno.test("tracePicture draws its route on the picture, and leaves the rest as it was", async () => {
  const { picture, route } = sketch({ ...USUAL, floor: colourOf(250, 240, 200) });
  const { colours, width } = await decodePicture(
    await (await tracePicture(await encodePixels(picture))).drawn(),
    1e6,
  );
  const changed = [...colours.keys()].filter((at) => colours[at] !== picture.colours[at]);
  assert(
    changed.length > 50 * route.length &&
      changed.every((at) => picture.colours[at] === picture.colours[0]),
  );
  assertEquals(colours[route[1].y * width + route[1].x], colourOf(226, 28, 44));
});

Deno.test("tracePicture takes given ends, even outside an opening, and never goes round the outside", async () => {
  const { picture, route } = sketch(USUAL);
  const [start, goal] = [route[0], route.at(-1)!];
  const ends = { start: { ...start, y: start.y + 50 }, goal: { ...goal, y: goal.y - 50 } };
  assertFollows(await tracePicture(await encodePixels(picture), ends), route, 24);
  drawLines(picture, [doorAt(route, 21, 12)], 3, BLACK);
  await assertRejects(
    async () => tracePicture(await encodePixels(picture), { start, goal }),
    MazeFormatError,
    "no way joins",
  );
  await assertRejects(
    async () => tracePicture(await encodePixels(picture), { start: { x: 999, y: 0 } }),
    RangeError,
    "outside",
  );
});

Deno.test("tracePicture says that there is no way only between clear ends and walls", async () => {
  const { picture, route } = sketch({ ...USUAL, closed: true });
  drawLines(picture, [doorAt(route, 21, 12)], 3, BLACK);
  const traced = await tracePicture(await encodePixels(picture), {
    start: route[0],
    goal: route.at(-1)!,
  });
  assertEquals([traced.solved, traced.route, traced.length], [false, null, null]);
});

Deno.test("tracePicture does not slip through a hairline crack", async () => {
  const { picture, route } = sketch({ ...USUAL, pitch: 30 });
  const random = new Random(1);
  const cracks = Array.from(
    { length: 9 },
    (_, n) => [0, 1].map((end) => ({ x: 110 + 30 * n + random.below(9), y: 100 + 340 * end })),
  );
  drawLines(picture, cracks, 1.5, WHITE);
  assertFollows(await tracePicture(await encodePixels(picture)), route, 30);
});

Deno.test("tracePicture reads a maze of blocks in either polarity, and under dark grid lines", async () => {
  const maze = generate({ width: 21, height: 21, seed: 2, entrances: true });
  const rows = linesOf(maze);
  const result = solve(maze);
  const known = [...result.solved ? result.path() : []].map(({ x, y }) => ({
    x: 16 * x + 8,
    y: 16 * (20 - y) + 8,
  }));
  for (const [wall, floor, line] of [[WHITE, BLACK], [BLACK, WHITE, colourOf(60, 60, 60)]]) {
    const colours = new Uint32Array(336 * 336).map((_, at) => {
      const x = at % 336;
      const y = Math.floor(at / 336);
      return rows[y >> 4][x >> 4] === "#"
        ? wall
        : line && (x % 16 === 0 || y % 16 === 0)
        ? line
        : floor;
    });
    assertFollows(
      await tracePicture(await encodePixels({ width: 336, height: 336, colours })),
      known,
      32,
    );
  }
});

Deno.test("tracePicture doubts a marker that hides walls, and a way that only a dark stamp blocks", async () => {
  const { picture, route } = sketch({ ...USUAL, closed: true });
  const [start, goal] = [route[0], route.at(-1)!];
  const stamped = { ...picture, colours: picture.colours.slice() };
  drawLines(stamped, [[route[21]]], 24, colourOf(60, 60, 60));
  await assertRejects(
    async () => tracePicture(await encodePixels(stamped), { start, goal }),
    MazeFormatError,
  );
  drawLines(picture, [[route[20]], [goal]], 44, RED);
  await assertRejects(
    async () => tracePicture(await encodePixels(picture)),
    MazeFormatError,
    "may hide a wall",
  );
});

Deno.test("tracePicture starts at blue before green, as our own drawings do, and at green before red", async () => {
  const [blue, green] = [colourOf(0, 114, 178), colourOf(0, 158, 115)];
  for (const colours of [[blue, green], [GREEN, RED], [blue, RED]]) {
    for (const isReversed of [false, true]) {
      const { picture, route } = sketch({ ...USUAL, closed: true });
      if (isReversed) route.reverse();
      atEnds((_, end, isStart) => drawLines(picture, [[end]], 14, colours[+!isStart]))(
        picture,
        route,
      );
      const { start: [x, y] } = await tracePicture(await encodePixels(picture));
      assert(apart({ x, y }, route[0]) < 6);
    }
  }
});

Deno.test("tracePicture refuses a picture with no maze, or with no ends", async () => {
  const random = new Random(1);
  const blank = () => ({ width: 400, height: 400, colours: new Uint32Array(160_000).fill(WHITE) });
  const [noise, page, clouds] = [blank(), blank(), blank()];
  noise.colours.set(noise.colours.map(() => mixed(WHITE, BLACK, random.fraction())));
  clouds.colours.set(clouds.colours.map((_, at) =>
    mixed(
      WHITE,
      GREEN,
      (2 + Math.sin(at % 400 / 31) + Math.sin(at / 9000)) / 4,
    )
  ));
  for (let y = 30; y < 380; y += 24) lettering(page, y, BLACK);
  for (
    const picture of [blank(), noise, page, clouds, {
      width: 1,
      height: 1,
      colours: Uint32Array.of(BLACK),
    }]
  ) {
    await assertRejects(async () => tracePicture(await encodePixels(picture)), MazeFormatError);
  }
  const closed = await encodePixels(sketch({ ...USUAL, closed: true }).picture);
  await assertRejects(() => tracePicture(closed), MazeFormatError, "0 openings and 0 markers");
});

realTest("tracePicture reads a JPEG, turned as its EXIF says", async () => {
  const { picture, route } = sketch(USUAL);
  const file = jpegOf(photographed(picture, 0));
  assertFollows(await tracePicture(file), route, 24);
  const exif = [0xff, 0xe1, 0, 34, ...bytesOf("Exif\0\0"), ...TURNED_RIGHT];
  const sideways = await tracePicture(new Uint8Array([0xff, 0xd8, ...exif, ...file.subarray(2)]));
  assertFollows(sideways, route.map((spot) => turned(picture, spot, Math.PI / 2)), 24);
});

const imageData = ({ width, height, colours }: Pixels) => ({
  width,
  height,
  data: new Uint8ClampedArray(colours.buffer),
});

for (
  const [seed, hazards] of [
    ["table", "shadow", "captions"],
    ["table", "ruled", "wobbly"],
    ["arrows", "cartoon", "frame"],
    ["table", "chalk", "thumb", "neighbour"],
  ].entries()
) {
  Deno.test(`tracePicture solves the pixels of a photo with ${hazards.join(", ")}`, async () => {
    const { picture, route, corridor } = hardPicture(seed, hazards);
    assertFollows(await tracePicture(imageData(picture)), route, 1.6 * corridor);
  });
}

Deno.test("tracePicture lists the places that could be ends, and takes them back", async () => {
  const { picture, route } = sketch({ ...USUAL, closed: true });
  const places = [route[0], route[20], route.at(-1)!];
  const colours = [RED, GREEN, colourOf(20, 60, 230)];
  places.forEach((place, at) => drawLines(picture, [[place]], 12, colours[at]));
  const { candidates } = await assertRejects(
    () => tracePicture(imageData(picture)),
    MazeFormatError,
  );
  const [start, , goal] = places.map((place) =>
    candidates!.map(([x, y]) => ({ x, y })).find((spot) => apart(spot, place) < 4)!
  );
  assertEquals(candidates!.length, 3);
  assertFollows(await tracePicture(imageData(picture), { start, goal }), route, 24);
});

Deno.test("tracePicture takes a narrow gap in a felt pen's line for a door, and says so", async () => {
  const { picture, route } = sketch({ rooms: 5, pitch: 110, thickness: 24 });
  drawLines(picture, [doorAt(route, 7, 55)], 24, BLACK);
  drawLines(picture, [[route[6], route[8]]], 10, WHITE);
  const traced = await tracePicture(imageData(picture));
  assertFollows(traced, route, 110);
  assert(traced.notes.some((note) => note.includes("narrow gap")));
});

Deno.test("distancesTo agrees with trying every pixel", () => {
  const random = new Random(1);
  const mask = maskOf({ width: 37, height: 23 }, () => random.below(40) === 0);
  const targets = [...mask.pixels.keys()].filter((at) => mask.pixels[at]).map((at) =>
    spotAt(mask, at)
  );
  distancesTo(mask, 1).forEach((distance, at) =>
    assertAlmostEquals(
      distance,
      Math.min(...targets.map((to) => apart(spotAt(mask, at), to))),
      1e-4,
    )
  );
});

Deno.test("piecesOf joins at corners only when asked, and hullOf cuts no pixel off", () => {
  const rows = ["1..1.", ".1.1.", "...11"];
  const mask = maskOf({ width: 5, height: 3 }, (at) => rows.join("")[at] === "1");
  assertEquals(
    [false, true].map((corners) => piecesOf(mask, corners).list.map(({ area }) => area)),
    [[1, 4, 1], [2, 4]],
  );
  const { lefts, rights } = hullOf(mask);
  assertEquals([[...lefts], [...rights]], [[0, 1, 3], [3, 3.5, 4]]);
});
