/** Symmetry, chosen ends, words and icons. */
import { assert, assertEquals, assertRejects } from "@std/assert";
import { asCode } from "../../../core/messages/spelling.ts";
import { filledMask, sizeWith } from "../../../core/print/puzzle_fitting.ts";
import { GRID_NAMES } from "../../../core/rooms/tiling.ts";
import { generatePuzzle } from "../../../mod.ts";
import { realTest } from "../../support/process.ts";

const jsonOf = async (options: object) =>
  (await generatePuzzle({ width: 15, seed: 1, ...options })).toJSON();

function extentOf(rooms: number[][], axis: number) {
  const values = rooms.map((room) => room[axis]);
  return [Math.min(...values), Math.max(...values)];
}

/** Where a room lies among the others, from 0 to 1. */
const shareOf = (rooms: number[][], room: number) =>
  [0, 1].map((axis) => {
    const [least, most] = extentOf(rooms, axis);
    return (rooms[room][axis] - least) / (most - least);
  });

Deno.test("a hexagon of hexagons has the rows of a honeycomb", async () => {
  const { rooms } = await jsonOf({ grid: "hex", shape: "hexagon", width: 7 });
  const rows = Map.groupBy(rooms, ([, y]) => y);
  assertEquals([...rows.values()].map((row) => row.length), [4, 5, 6, 7, 6, 5, 4]);
});

Deno.test("a symmetric shape comes out symmetric, on every grid and at every size", async () => {
  const lopsided: string[] = [];
  for (const grid of ["square", "hex", "triangle"]) {
    for (const shape of ["circle", "diamond", "heart", "hexagon", "star", "triangle"]) {
      for (let width = 7; width <= 22; width++) {
        const { rooms } = await jsonOf({ grid, shape, width });
        const [left, right] = extentOf(rooms, 0);
        const hasTwin = ([x, y]: number[]) =>
          rooms.some((other) => Math.hypot(left + right - x - other[0], y - other[1]) < 0.05);
        if (!rooms.every(hasTwin)) lopsided.push(`${grid} ${shape} ${width}`);
      }
    }
  }
  assertEquals(lopsided, []);
});

Deno.test("an end goes where it is asked to, and is an opening only on the outline", async () => {
  const places = {
    "top": [0.5, 0],
    "left": [0, 0.5],
    "bottom-right": [1, 1],
    "Center": [0.5, 0.5],
    "25%,75%": [0.25, 0.75],
  };
  for (const grid of ["square", "hex", "triangle", "weave"]) {
    for (const [start, [x, y]] of Object.entries(places)) {
      const json = await jsonOf({ grid, start, goal: "top-right" });
      const [atX, atY] = shareOf(json.rooms, json.start);
      assert(Math.hypot(atX - x, atY - y) < 0.13, `${grid} ${start}: ${atX}, ${atY}`);
      assertEquals(Boolean(json.openings[0]), x % 1 === 0 || y % 1 === 0, `${grid} ${start}`);
    }
  }
  await assertRejects(() => jsonOf({ start: "middel" }), RangeError, "middel");
  await assertRejects(() => jsonOf({ start: "120%,5%" }), RangeError, "120%");
});

realTest("the letters of a word stand apart, and a line break makes a second line", async () => {
  const { rooms, faint } = await jsonOf({ text: "LILY", width: 60 });
  const columns = new Set(rooms.filter((_, room) => !faint!.includes(room)).map(([x]) => x));
  assertEquals([...columns].filter((x) => !columns.has(x - 1)).length, 4);
  const tallness = async (text: string) => {
    const [width, height] = (await jsonOf({ text, width: 40 })).size!;
    return height / width;
  };
  assert(await tallness("ADA\nADA") > 1.7 * await tallness("ADA"));
});

realTest("a size is found for a number of rooms, on every grid", async () => {
  for (const grid of GRID_NAMES) {
    for (const outline of [{}, { shape: "heart" }, { shape: "cat" }]) {
      for (const rooms of [150, 2000]) {
        const size = await sizeWith(rooms, { grid, ...outline }, asCode);
        const made = (await jsonOf({ grid, ...outline, ...size })).rooms.length;
        assert(Math.abs(made / rooms - 1) < 0.2, `${grid} ${outline.shape}: ${made}, not ${rooms}`);
      }
    }
  }
});

Deno.test("a drawn outline is filled, and a notch is not", async () => {
  const drawn = new TextEncoder().encode("###.#\n#.#.#\n#####");
  assertEquals((await filledMask(drawn)).split("\n").slice(1, 4), [
    ".###.#.",
    ".###.#.",
    ".#####.",
  ]);
});
