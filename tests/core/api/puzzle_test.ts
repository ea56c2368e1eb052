import { towards } from "../../../core/rooms/plane.ts";
import { assert, assertEquals, assertRejects, assertThrows } from "@std/assert";
import {
  type BookPuzzle,
  generatePuzzle,
  MazeFormatError,
  Puzzle,
  type PuzzleJson,
  tracePicture,
  writeBook,
  writePuzzle,
} from "mazekit";
import { inflateSync } from "node:zlib";
import { puzzleSubject } from "../../../core/draw/puzzle_subject.ts";
import { GENERATORS } from "../../../core/generate/table.ts";
import { framesOf } from "../../../core/print/_book.ts";
import { paginate } from "../../../core/print/_pagination.ts";
import { pageSize } from "../../../core/draw/paper.ts";
import { partsOf } from "../../../core/api/puzzle.ts";
import { SHAPES } from "../../../core/rooms/shapes.ts";
import { GRID_NAMES } from "../../../core/rooms/tiling.ts";
import { DisjointSets } from "../../../core/util/disjoint_sets.ts";
import { namesOf } from "../../../core/messages/names.ts";
import { apart } from "../../../core/trace/_places.ts";
import { seeded } from "../../support/mazes.ts";
import { written } from "../../support/files.ts";
import { realTest } from "../../support/process.ts";
import * as fc from "fast-check";

/** Checked on the JSON alone: every room is reached, with no passage to spare. */
function assertTree({ rooms, passages, grid }: PuzzleJson) {
  const sets = new DisjointSets(rooms.length);
  assertEquals(passages.filter(([a, b]) => sets.merge(a, b)).length, rooms.length - 1);
  assertEquals(passages.length, rooms.length - 1);
  const lengths = passages.map(([a, b]) =>
    Math.hypot(rooms[a][0] - rooms[b][0], rooms[a][1] - rooms[b][1])
  );
  if (grid === "fitted" || grid === "organic") return;
  assert(lengths.every((length) => length > 0.7 && length < (grid === "weave" ? 2.1 : 1.7)));
}

const FREE = namesOf(GENERATORS).filter((name) => !GENERATORS[name].needsRows);

for (const grid of GRID_NAMES) {
  const isOutlined = grid === "fitted" || grid === "organic";
  (isOutlined ? realTest : Deno.test)(
    `a ${grid} puzzle of any shape, by any algorithm, is a spanning tree that its JSON gives back`,
    async () => {
      const options = fc.record({
        width: fc.integer({ min: 13, max: 22 }),
        shape: fc.constantFrom(undefined, ...namesOf(SHAPES)),
        algorithm: fc.constantFrom(...FREE),
        seed: fc.nat(),
      });
      await fc.assert(
        fc.asyncProperty(options, async (options) => {
          const result = (await generatePuzzle({ grid, ...options })).solve();
          assert(result.solved && result.moves > 2);
          const json = result.puzzle.toJSON();
          assertTree(json);
          assertEquals(Puzzle.fromJSON(JSON.stringify(json)).toJSON(), json);
        }),
        seeded(isOutlined ? 12 : 60),
      );
    },
  );

  if (grid === "weave" || isOutlined) continue;
  Deno.test(`trace finds a ${grid} puzzle's own route in its PNG`, async () => {
    for (const shape of grid === "polar" ? [undefined] : [undefined, "heart", "star"] as const) {
      const puzzle = await generatePuzzle({
        grid,
        shape,
        width: grid === "polar" ? 8 : 19,
        seed: 1,
      });
      const result = puzzle.solve();
      const scale = 24;
      const { route } = await tracePicture(
        await written((stream) => writePuzzle(puzzle, stream, { format: "png", scale })),
      );
      const { graph } = partsOf(puzzle);
      const box = puzzleSubject(graph).box("arrows");
      const passed = new Set<number>();
      route!.forEach(([x, y], at) => {
        const [fromX, fromY] = route![Math.max(0, at - 1)];
        const count = Math.ceil(Math.hypot(x - fromX, y - fromY)) + 1;
        for (let step = 0; step < count; step++) {
          const spot = towards({ x: fromX, y: fromY }, { x, y }, step / count);
          const place = { x: spot.x / scale + box.x, y: spot.y / scale + box.y };
          const distances = Array.from(graph.cells, (_, room) => apart(graph.centre(room), place));
          const least = Math.min(...distances);
          if (least < 0.42) passed.add(distances.indexOf(least));
        }
      });
      const known = result.solved ? result.route : [];
      assertEquals([...passed].filter((room) => !known.includes(room)), [], `${shape}`);
      assert(passed.size > 0.85 * known.length, `${shape}: ${passed.size} of ${known.length}`);
    }
  });
}

Deno.test("the algorithms that need rows make square puzzles, and refuse the others by name", async () => {
  for (const algorithm of namesOf(GENERATORS).filter((name) => !FREE.includes(name))) {
    assertTree((await generatePuzzle({ width: 9, height: 5, algorithm })).toJSON());
    await assertRejects(
      () => generatePuzzle({ width: 9, grid: "hex", algorithm }),
      RangeError,
      `${algorithm} needs whole rows`,
    );
  }
});

Deno.test("a weave has passages that go under, and braid opens loops", async () => {
  const { rooms, passages } =
    (await generatePuzzle({ grid: "weave", width: 20, seed: 1, braid: 1 })).toJSON();
  assert(
    passages.filter(([a, b]) =>
      Math.hypot(rooms[a][0] - rooms[b][0], rooms[a][1] - rooms[b][1]) === 2
    ).length > 20,
  );
  assert(passages.length > rooms.length + 20);
});

Deno.test("the separate pieces of a mask are joined by a short bridge", async () => {
  const json = (await generatePuzzle({ mask: "####..####\n".repeat(4), width: 10, seed: 1 }))
    .toJSON();
  assertTree(json);
  assertEquals(json.rooms.length, 34);
});

Deno.test("generatePuzzle refuses what cannot be made", async () => {
  for (
    const [options, message] of [
      [{ width: 9, mask: " . \n" }, "mask is empty"],
      [{ width: 3, shape: "star" }, "too small for its shape"],
      [{ width: 1 }, "too small"],
      [{ width: 1, height: 5, grid: "triangle" }, "too small"],
      [{ width: 5000 }, "the limit is 2,000,000"],
      [{ width: 9, height: 9, grid: "polar" }, "its rings"],
      [{ width: 9, shape: "heart", text: "A" }, "only one"],
    ] as const
  ) await assertRejects(() => generatePuzzle(options), RangeError, message);
});

Deno.test("Puzzle.fromJSON needs only the contract's fields, and names one that is damaged", () => {
  const json = {
    format: "mazekit",
    version: 2,
    grid: "hex",
    rooms: [[0.5, 0.58], [1.5, 0.58]],
    passages: [[0, 1]],
    start: 0,
    goal: 1,
  };
  assertEquals(Puzzle.fromJSON(json).solve().solved, true);
  assertEquals(Puzzle.fromJSON({ ...json, passages: [] }).solve(), { solved: false });
  for (
    const [change, message] of [
      [{ grid: "oval" }, '"grid"'],
      [{ rooms: [[0.5, 0.58], [0.9, 0.58]] }, "room 1"],
      [{ rooms: [[0.5, 0.58], [2.5, 0.58]] }, "no neighbours"],
      [{ rooms: [[0.5, 0.58], [1e9, 0.58]] }, '"size"'],
      [{ passages: [[0, 2]] }, "passage 0"],
      [{ goal: -1 }, '"goal"'],
      [{ route: [0, 0, 1] }, '"route"'],
      [{ openings: [[7, 7], null] }, "opening 0"],
    ] as const
  ) assertThrows(() => Puzzle.fromJSON({ ...json, ...change }), MazeFormatError, message);
});

realTest("a word gets rooms, in the default font", async () => {
  const json = (await generatePuzzle({ text: "Жi", width: 30, seed: 1 })).toJSON();
  assertTree(json);
  assert(json.rooms.length > 150 && json.rooms.length < 0.8 * json.size[0] * json.size[1]);
  await assertRejects(() => generatePuzzle({ text: "MAZES", width: 12 }), RangeError, "too small");
  await assertRejects(
    () => generatePuzzle({ text: "迷", width: 30 }),
    RangeError,
    'no "迷": give one that has it with font',
  );
});

realTest("a book is in order, repeats for its seed, and passes a printer's checks", async () => {
  let puzzles: BookPuzzle[] = [];
  const options = { count: 13, perPage: 2, seed: 1, page: "6x9in", title: "Λαβύρινθοι" };
  const make = () =>
    written(async (stream) => {
      puzzles = (await writeBook(stream, options)).puzzles;
    });
  const bytes = await make();
  const text = new TextDecoder("latin1").decode(bytes);
  assertEquals(await make(), bytes);
  assertEquals(
    puzzles.map(({ difficulty }) => difficulty),
    puzzles.map(({ difficulty }) => difficulty).sort((a, b) => a - b),
  );
  assertEquals([
    puzzles[12].page,
    puzzles[12].keyPage,
    new Set(puzzles.map(({ grid }) => grid)).size >= 5,
  ], [8, 12, true]);
  assertEquals([
    text.match(/\/Type \/Page\b/g)!.length,
    text.includes("/FontFile2"),
    text.includes("/Image"),
  ], [12, true, false]);

  const drawings = [...text.matchAll(/\/Length (\d+)[^>]*>>\nstream\n/g)].flatMap(
    ({ 0: head, 1: length, index }) => {
      const data = bytes.subarray(index + head.length, index + head.length + Number(length));
      return data[0] === 0x78 ? [inflateSync(data).toString("latin1")] : [];
    },
  ).filter((content) => / w [12] J/.test(content)).join("");
  assert(
    !/ (rg|RG)\b/.test(drawings) &&
      [...drawings.matchAll(/([\d.]+) w /g)].every(([, width]) => Number(width) >= 0.75),
  );
  const places = [...drawings.matchAll(/([\d.-]+) ([\d.-]+) [mlc]\b/g)].map((
    [, x, y],
  ) => [Number(x), Number(y)]);
  assert(
    places.length > 9000 &&
      places.every(([x, y]) => x >= 37 && x <= 432 - 37 && y >= 37 && y <= 648 - 37),
  );

  const { grid, shape, size, seed, algorithm, moves, start, goal } = puzzles[7];
  const [width, height] = size.split("x").map(Number);
  const again = (await generatePuzzle({
    grid,
    shape: shape ?? undefined,
    width,
    height,
    seed,
    algorithm,
    start,
    goal,
  }))
    .solve();
  assertEquals(again.solved && again.moves, moves);
});

Deno.test("a book's gutter grows with its pages, and it refuses past its limits at once", async () => {
  const gutter = (count: number) =>
    framesOf(paginate(pageSize("a4"), count, { perPage: 1 }), 3, 1)[0].x / 72;
  assert(gutter(50) >= 0.5 && gutter(241) >= 0.625 && gutter(401) >= 0.75);
  for (
    const [options, message] of [
      [{ count: 700 }, "limit of 828"],
      [{ perPage: 3 }, "1, 2 or 4"],
      [{ difficulty: "hard..easy" }, "easier to harder"],
      [{ page: "2x2in" }, "from 4 to 200"],
      [{ lineWidth: 0.5 }, "too fine"],
    ] as const
  ) await assertRejects(() => writeBook(new WritableStream(), options), RangeError, message);
});
