/** The way through a word. */
import { assert, assertEquals, assertRejects } from "@std/assert";
import { generatePuzzle } from "mazekit";
import { typefaceOf } from "../../../core/draw/lettering.ts";
import { sizeForText, textOutline } from "../../../core/draw/words.ts";
import { carvePuzzle } from "../../../core/generate/carve_puzzle.ts";
import { boxAround, type Spot } from "../../../core/image/picture.ts";
import { asCode } from "../../../core/messages/spelling.ts";
import { loadPolygons } from "../../../core/platform/geometry.ts";
import { loadLayOut } from "../../../core/rooms/any_layout.ts";
import { middleOf } from "../../../core/rooms/cells.ts";
import { placeNamed } from "../../../core/rooms/places.ts";
import { areaWithin, enclosureOf, sidesOfRing } from "../../../core/rooms/plane.ts";
import { GRID_NAMES, type GridName } from "../../../core/rooms/tiling.ts";
import { realTest } from "../../support/process.ts";

const NAMES = [
  "JO",
  "LILY",
  "Olivia",
  "Zoë",
  "EVELYN",
  "MAXI\nMILIAN",
  "CHRIS\nTOPHER",
  "ANNE-\nMARIE",
  "JACQUES",
  "Wolfgang",
  "BO\nDU\nFAY",
  "ΣΟΦΙΑ",
  "ЖДАНЯ",
  "Юрий",
];

async function outlineAt(text: string, grid: GridName, stroke: number) {
  const [typeface, polygons] = await Promise.all([
    typefaceOf(undefined, asCode, []),
    loadPolygons(),
  ]);
  const plan = { grid, columns: sizeForText(typeface, text, { grid, stroke }, polygons).columns };
  return { ...plan, outline: textOutline(typeface, text, plan, polygons) };
}

/** What is wrong with the way, if it does not take each letter in turn and over most of its height. */
async function faultsOf(text: string, grid: GridName, stroke: number, seed: number) {
  const plan = await outlineAt(text, grid, stroke);
  const { letters, ends } = plan.outline;
  const layout = (await loadLayOut([grid]))(plan);
  const start = placeNamed(ends.start, "start");
  const goal = placeNamed(ends.goal, "goal");
  const graph = carvePuzzle(
    { ...plan, algorithm: "backtracker", braid: 0, seed, start, goal },
    layout,
  );
  const route = graph.shortestRoute()!;
  const doorOf = (room: number, side: number) =>
    middleOf(graph.tiling.edge(graph.cells[room], side)!);
  const { box } = layout;
  const way = [
    doorOf(graph.start.room, graph.start.side!),
    ...route.flatMap((room, at): Spot[] => [
      graph.centre(room),
      doorOf(room, at + 1 < route.length ? graph.sideTo(room, route[at + 1]) : graph.goal.side!),
    ]),
  ];
  const { grown } = await loadPolygons();
  const bodies = letters.map(({ body }) =>
    body.map((ring) =>
      ring.map(({ x, y }) => ({ x: box.x + x * box.width, y: box.y + y * box.height }))
    )
  );
  const insides = bodies.map((body) => enclosureOf(grown(body, 0.3)));
  const visited = way.map((spot) => insides.findIndex((holds) => holds(spot))).filter((at) =>
    at >= 0
  );
  const order = visited.filter((letter, at) => letter !== visited[at - 1]);
  const isInOrder = order.join() === [...letters.keys()].join();
  const shallow = bodies.flatMap((body, at) => {
    // A child's line is in the middle of a room, and reaches half a room beyond that.
    const share = (boxAround(way.filter(insides[at])).height + 1) / boxAround(body.flat()).height;
    return share > 0.5 ? [] : [`${share.toFixed(2)} of letter ${at}`];
  });
  assertEquals(letters.length, text.match(/\p{L}/gu)!.length);
  return [...isInOrder ? [] : [`order ${order}`], ...shallow]
    .map((fault) => `${text} at ${stroke}: ${fault}`);
}

for (const grid of GRID_NAMES) {
  realTest(`on ${grid}, the way takes every letter in turn, over most of its height`, async () => {
    const faults: string[] = [];
    for (const [seed, text] of NAMES.entries()) {
      for (const stroke of text.length > 2 ? [1, 2] : [2, 4]) {
        faults.push(...await faultsOf(text, grid, stroke, seed));
      }
    }
    assertEquals(faults, []);
  });
}

realTest("small letters keep their dots and their holes", async () => {
  for (const stroke of [1, 2]) {
    const { contours } = (await outlineAt("Olivia", "fitted", stroke)).outline;
    const holes = contours.filter((ring) => areaWithin(sidesOfRing(ring)) < 0);
    assertEquals({ pieces: contours.length - holes.length, holes: holes.length }, {
      pieces: 3,
      holes: 2,
    });
  }
});

realTest("a word that is too long for its size names the size that it needs", async () => {
  for (const grid of GRID_NAMES) {
    const options = { text: "MAZES", grid, seed: 1 };
    const { message } = await assertRejects(
      () => generatePuzzle({ ...options, width: 5 }),
      RangeError,
    );
    const [width, height] = /needs (.*) or more/.exec(message)![1].match(/\d+/g)!.map(Number);
    assert((await generatePuzzle({ ...options, width, height })).solve().solved, grid);
    await assertRejects(
      () => generatePuzzle({ ...options, width: width - 1 }),
      RangeError,
      "too small",
    );
  }
});
