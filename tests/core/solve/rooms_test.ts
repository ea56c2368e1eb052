/** The kernels on rooms, held to the plain loops on cells. */
import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { generate, solve } from "mazekit";
import { gridOf } from "../../../core/api/maze_grids.ts";
import { Grid, isOpen, PATH, VISITED } from "../../../core/grid/grid.ts";
import { cellsOf } from "../../../core/grid/route.ts";
import { settleMarks } from "../../../core/grid/sweeps.ts";
import { ALL_SOLVERS } from "../../../core/solve/all_solvers.ts";
import { searchAsRooms } from "../../../core/solve/rooms/search_rooms.ts";
import { setUp } from "../../../core/solve/set_up.ts";
import type { Outcome, Search } from "../../../core/solve/solver.ts";
import { FEWEST_PACKED_CELLS, type SolverName } from "../../../core/solve/table.ts";
import { lattices } from "../../support/lattices.ts";
import { seeded } from "../../support/mazes.ts";

function searchOf(rows: string[]) {
  const grid = Grid.filled(rows[0].length, rows.length, 0);
  new TextEncoder().encodeInto(rows.join("\n"), grid.text());
  return setUp(grid, { inPlace: true });
}

const wayOf = ({ grid, start }: Search, { route }: Outcome) =>
  route && [...cellsOf(route, start, grid.steps)];

/** Calls `check` for the mazes that the kernel takes, which must be many, and of every outcome. */
async function forAllPacked(
  name: SolverName,
  check: (rows: string[], search: Search, outcome: Outcome) => void,
) {
  const counts = { solved: 0, unsolved: 0, inFrame: 0, left: 0 };
  const property = fc.property(lattices(), (rows) => {
    const search = searchOf(rows);
    const outcome = searchAsRooms(name, search);
    if (outcome) check(rows, search, outcome);
    else assertEquals(String(search.grid), rows.join("\n"));
    counts[!outcome ? "left" : outcome.route ? "solved" : "unsolved"]++;
    if (outcome?.route && outcome.route.moves % 2 === 1) counts.inFrame++;
  });
  await fc.assert(property, seeded(700));
  assert(Object.values(counts).every((count) => count >= 15), JSON.stringify(counts));
}

Deno.test("the depth-first kernel marks, counts and finds exactly what recursion does", () =>
  forAllPacked("iterative", (rows, search, outcome) => {
    const plain = searchOf(rows);
    const expected = ALL_SOLVERS.recursive(plain);
    assertEquals(String(search.grid), String(plain.grid));
    assertEquals(outcome.visited, expected.visited);
    assertEquals(outcome.route?.goal, expected.route?.goal);
    assertEquals(String(wayOf(search, outcome)), String(wayOf(plain, expected)));
  }));

for (const name of ["bfs", "astar"] as const) {
  Deno.test(`${name}'s kernel marks a shortest way, and counts the cells that it marks`, () =>
    forAllPacked(name, (rows, search, outcome) => {
      const plain = searchOf(rows);
      const expected = ALL_SOLVERS[name](plain);
      settleMarks(plain.grid);
      const { cells } = search.grid;
      const text = String(search.grid);
      assertEquals(outcome.route?.moves, expected.route?.moves);
      assertEquals(text.replace(/[P.]/g, " "), rows.join("\n"));
      const way = wayOf(search, outcome);
      const marked = cells.filter((cell) => cell === PATH || cell === VISITED).length;
      assertEquals(outcome.visited, marked + (way ? 2 : 1));
      if (!way) return assertEquals(text, String(plain.grid));
      assertEquals(way.at(-1), outcome.route!.goal);
      assert(/^SP*G$/.test(String.fromCharCode(...way.map((at) => cells[at]))));
      assertEquals(cells.filter((cell) => cell === PATH).length, way.length - 2);
      assert((outcome.expanded ?? outcome.visited) > outcome.route!.moves);
    }));
}

Deno.test("the breadth-first kernel marks all that is nearer than the goal, and a door more at most", () =>
  forAllPacked("bfs", (_, { grid, start }, { route }) => {
    const away = new Map([[start, 0]]);
    for (const [at, moves] of away) {
      const isMarked = grid.cells[at] !== 0x20;
      if (route && moves < route.moves - 1) assert(isMarked);
      if (route && moves > route.moves + 2) assert(grid.cells[at] !== VISITED);
      for (const step of grid.steps.subarray(0, 4)) {
        if (isOpen(grid.cells[at + step]) && !away.has(at + step)) away.set(at + step, moves + 1);
      }
    }
  }));

Deno.test("one open post, wherever it is, leaves the maze to the plain loop", () => {
  for (const width of [93, 95, 97]) {
    const original = gridOf(generate({ width, height: 7, seed: 1 }));
    assert(searchAsRooms("iterative", setUp(original, {})));
    for (let row = 0; row < 7; row += 2) {
      for (let column = 0; column < width; column += 2) {
        const search = setUp(original, {});
        search.grid.row(row)[column] = 0x20;
        assertEquals(searchAsRooms("iterative", search), undefined, `${column}, ${row}`);
      }
    }
  }
});

Deno.test("solve gives the plain answers on mazes that are large enough for a kernel", () => {
  const [width, height] = [1031, 511];
  assert(width * height > FEWEST_PACKED_CELLS);
  for (const braid of [0, 0.3]) {
    const maze = generate({ width, height, seed: 3, braid });
    const [kernel, plain] = (["iterative", "recursive"] as const).map((algorithm) => {
      const result = solve(maze, { algorithm });
      assert(result.solved);
      return `${result.visited} ${result.moves} ${[...result.path()].join()} ${result.maze}`;
    });
    assert(kernel === plain);
    const { moves } = ALL_SOLVERS.bfs(setUp(gridOf(maze), {})).route!;
    for (const algorithm of ["bfs", "astar", "dijkstra"] as const) {
      const result = solve(maze, { algorithm, diagonal: braid > 0 });
      assertEquals(result.solved && result.cost, moves);
    }
  }
});

Deno.test("a kernel tells its progress, which grows and never passes what it visits", () => {
  const rows = String(generate({ width: 301, height: 301, seed: 1, braid: 0.1 })).split("\n");
  for (const name of ["iterative", "bfs", "astar"] as const) {
    const told: number[] = [];
    const search = { ...searchOf(rows), onProgress: (done: number) => told.push(done) };
    const { visited } = searchAsRooms(name, search)!;
    assertEquals([...told, visited], [...told, visited].sort((a, b) => a - b));
    assert(told.at(-1)! > visited / 2, name);
  }
});
