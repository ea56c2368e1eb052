import { assert, assertEquals, assertRejects, assertThrows } from "@std/assert";
import { generatePuzzle, MazeFormatError, Puzzle, type PuzzleOptions } from "mazekit";
import { partsOf } from "../../../core/api/puzzle.ts";
import { sheetOf } from "../../../core/draw/page.ts";
import { puzzleSubject } from "../../../core/draw/puzzle_subject.ts";
import { rasterize } from "../../../core/draw/rasterize.ts";
import { greyOf } from "../../../core/image/colours.ts";
import { distancesTo } from "../../../core/image/distances.ts";
import type { Spot } from "../../../core/image/picture.ts";
import { maskOf, piecesOf } from "../../../core/image/pieces.ts";
import { middleOf } from "../../../core/rooms/cells.ts";
import { enclosureOf } from "../../../core/rooms/plane.ts";
import type { RoomGraph } from "../../../core/rooms/room_graph.ts";
import { maze } from "../../support/memory_host.ts";
import { realTest } from "../../support/process.ts";

const SCALE = 30;

/** The puzzle as it is drawn, and which of its places a disc can roll between. */
async function drawn(graph: RoomGraph) {
  const subject = puzzleSubject(graph);
  const figure = sheetOf(subject, { markers: "none" }, SCALE, () => 0);
  const picture = await rasterize(figure, 1, () => Promise.reject());
  const [part] = figure.parts;
  const ink = maskOf(picture, (at) => greyOf(picture.colours[at]) < 200);
  const distances = distancesTo(ink, 1);
  const pixelAt = ({ x, y }: Spot) =>
    Math.floor(part.y + y * SCALE) * picture.width + Math.floor(part.x + x * SCALE);
  const spotOf = (at: number) => ({
    x: (at % picture.width + 0.5 - part.x) / SCALE,
    y: (Math.floor(at / picture.width) + 0.5 - part.y) / SCALE,
  });
  return {
    promised: subject.corridor! - subject.wall,
    /** A number for each place, which is the same for two if the disc gets from one to the other. */
    regionsFor(width: number, isAllowed = (_: Spot) => true) {
      // The disc's centre keeps to whole pixels, which costs it up to one.
      const least = Math.max(0.5, width * SCALE / 2 - 1);
      const free = maskOf(picture, (at) => distances[at] >= least && isAllowed(spotOf(at)));
      const { labels } = piecesOf(free, false);
      return (spot: Spot) => free.pixels[pixelAt(spot)] ? labels[pixelAt(spot)] : NaN;
    },
  };
}

const RING = ["  ######  ", " ######## ", "###    ###", "###    ###", " ######## ", "  ######  "];
const CASES: PuzzleOptions[] = [
  {},
  { mask: RING.join("\n"), width: 12 },
  { text: "Amy", width: 20 },
  ...["heart", "star", "diamond", "circle", "rabbit", "fish", "butterfly", "rocket"]
    .map((shape) => ({ shape })),
];

for (const grid of ["fitted", "organic"] as const) {
  const puzzles = async function* () {
    for (let seed = 0; seed < 3 * CASES.length; seed++) {
      const options = { grid, seed, width: 8 + seed % 7, ...CASES[seed % CASES.length] };
      yield { graph: partsOf(await generatePuzzle(options)).graph, name: JSON.stringify(options) };
    }
    // The strokes of these are one room wide or two, and a wider disc is promised.
    const words = { "MAXI\nMILIAN": 22, "MAC\nKENZIE": 23, "EVELYN": 25, "JACK": 24, "NOAH": 26 };
    for (const [text, width] of grid === "fitted" ? Object.entries(words) : []) {
      yield {
        graph: partsOf(await generatePuzzle({ grid, text, width, seed: 1 })).graph,
        name: text,
      };
    }
  };

  realTest(`${grid}: a disc of the promised width rolls from the start to every room`, async () => {
    for await (const { graph, name } of puzzles()) {
      const { promised, regionsFor } = await drawn(graph);
      const doors = [graph.start, graph.goal].map(({ room, side }) =>
        middleOf(graph.tiling.edge(room, side!)!)
      );
      const isInside = enclosureOf(graph.tiling.shape!.rings);
      const isAtDoor = ({ x, y }: Spot) =>
        doors.some((door) => Math.hypot(x - door.x, y - door.y) < 0.3);
      const regionOf = regionsFor(promised, (spot) => isInside(spot) || isAtDoor(spot));
      const places = [...doors, ...Array.from(graph.cells, (room) => graph.centre(room))];
      assert(promised > 0.4, name);
      assert(places.every((place) => regionOf(place) === regionOf(doors[0])), name);
    }
  });

  realTest(`${grid}: nothing gets through a wall, however thin it is`, async () => {
    for await (const { graph, name } of puzzles()) {
      // With the openings and one door of the route shut, the ends are apart and both are inside.
      const route = graph.shortestRoute()!;
      const [room, next] = route.slice((route.length >> 1) - 1);
      graph.open[room] &= ~(1 << graph.sideTo(room, next));
      graph.open[next] &= ~(1 << graph.sideTo(next, room));
      graph.start = { room: route[0] };
      graph.goal = { room: route.at(-1)! };
      const regionOf = (await drawn(graph)).regionsFor(0);
      const { x, y } = puzzleSubject(graph).box("none");
      const places = [graph.centre(route[0]), graph.centre(route.at(-1)!), {
        x: x + 0.02,
        y: y + 0.02,
      }];
      const regions = places.map(regionOf);
      assertEquals([new Set(regions).size, regions.includes(NaN)], [3, false], name);
    }
  });

  realTest(
    `${grid}: JSON and PNG read back, and are solved, measured and drawn alike`,
    async () => {
      const made = (name: string) =>
        maze(`generate 9 --grid ${grid} --shape heart --seed 4 -o ${name}`);
      const [json, png, svg] = await Promise.all(["a.json", "a.png", "a.svg"].map(made));
      const files = { "a.json": json.file("a.json"), "a.png": png.host.disk.get("a.png")! };
      assertEquals(JSON.parse(files["a.json"]).version, 3);
      assertEquals((await maze("convert a.png -", { files })).out, files["a.json"]);
      const solved = (await maze("solve a.png --json", { files })).json();
      const measured = (await maze("inspect a.json --json", { files })).json();
      assertEquals([measured.grid, measured.perfect, measured.shortest], [
        grid,
        true,
        solved.moves,
      ]);
      const numbers = (text: string) => text.match(/-?[\d.]+/g)!.map(Number);
      const again = numbers((await maze("convert a.json b.svg", { files })).file("b.svg"));
      const first = numbers(svg.file("a.svg"));
      assertEquals(again.length, first.length);
      assert(again.every((value, at) => !(Math.abs(value - first[at]) > 1)));
    },
  );
}

realTest("the new grids are about as hard as a square one with as many rooms", async () => {
  const hardness = async (grid: string) => {
    const line =
      `generate 15 --grid ${grid} --start top --goal bottom --seed 1 --count 30 -o a.jsonl`;
    const files = { "a.jsonl": (await maze(line)).file("a.jsonl") };
    const { out } = await maze("inspect a.jsonl --json", { files });
    const lines = out.trim().split("\n").map((text) => JSON.parse(text));
    return lines.reduce((sum, { difficulty, rooms }) => sum + difficulty / rooms, 0);
  };
  const square = await hardness("square");
  for (const grid of ["fitted", "organic"]) {
    const ratio = await hardness(grid) / square;
    assert(ratio > 0.8 && ratio < 1.25, `${grid}: ${ratio}`);
  }
});

realTest("the parts of a mask are joined, and rooms fill both", async () => {
  const mask = Array(4).fill("####   ####").join("\n");
  const { rooms } = (await generatePuzzle({ grid: "fitted", width: 11, mask, seed: 1 })).toJSON();
  assertEquals([rooms.some(([x]) => x < 1), rooms.some(([x]) => x > 10)], [true, true]);
});

realTest("a shape that holds no maze, and a size past the limit, are refused", async () => {
  const mask = [`#${" ".repeat(60)}`, "#".repeat(61)].join("\n");
  await assertRejects(() => generatePuzzle({ grid: "fitted", width: 9, mask }), RangeError, "thin");
  await assertRejects(() => generatePuzzle({ age: 5, mask: "#".repeat(3000) }), RangeError, "thin");
  await assertRejects(() => generatePuzzle({ grid: "organic", width: 201 }), RangeError, "40,000");
});

realTest("an age sets the size, and takes fitted for a shape", async () => {
  const facts = async (flags: string) =>
    (await maze(`generate --seed 1 --format json ${flags}`)).json();
  for (const [age, rooms] of [[4, 22], [6, 65], [9, 270]]) {
    const puzzle = await facts(`--age ${age} --shape heart`);
    assertEquals([puzzle.grid, Math.abs(puzzle.rooms.length / rooms - 1) < 0.25], ["fitted", true]);
  }
  assertEquals((await facts("--age 6")).grid, "square");
  assertEquals((await facts("--age 6 --shape star --grid organic")).grid, "organic");
  assertEquals((await maze("generate 9 --age 6")).status, 2);
  assertEquals((await maze("generate")).status, 2);
});

realTest("a damaged field of version 3 is named", async () => {
  const json = (await generatePuzzle({ grid: "fitted", width: 7, shape: "heart" })).toJSON();
  const damages = {
    doors: json.doors!.slice(1),
    outline: [[[0, 0], [1e9, 0], [0, 1]]],
    walls: { ...json.walls, inner: "none" },
    facing: [null, null],
    size: [1e6, 1e6],
    grid: "hex",
  };
  for (const [field, value] of Object.entries(damages)) {
    assertThrows(() => Puzzle.fromJSON({ ...json, [field]: value }), MazeFormatError, `"${field}`);
  }
});

realTest("a white shape on black, or on nothing, is the shape of a mask", async () => {
  const svg = (ground: string, ink: string) =>
    new TextEncoder().encode(
      '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">' +
        `<rect width="100" height="100" fill="${ground}"/><path d="M50 10L90 90H10Z" fill="${ink}"/></svg>`,
    );
  for (const grid of ["square", "fitted"] as const) {
    const roomsOf = async (mask: Uint8Array) =>
      (await generatePuzzle({ grid, width: 15, mask, seed: 1 })).toJSON().rooms.length;
    const wanted = await roomsOf(svg("white", "black"));
    for (const ground of ["black", "none"]) {
      assert(Math.abs(await roomsOf(svg(ground, "white")) - wanted) <= 3, `${grid} on ${ground}`);
    }
  }
});
