import { assert, assertEquals } from "@std/assert";
import { generate, Maze, solve, type SolveResult } from "mazekit";
import { Random } from "../../../core/util/random.ts";
import { maze } from "../../support/memory_host.ts";
import { BY_ROOMS, type Cell, DRAWINGS, ROUTES } from "./forms.ts";

const cellsOf = (result: SolveResult) =>
  Array.from(result.solved ? result.path() : [], ({ x, y }): Cell => [x, y]);

/** A maze, a route through it, and routes that go wrong in the usual ways. */
function exercise(seed: number) {
  const random = new Random(seed);
  const [width, height] = [0, 1].map(() => 9 + 2 * random.below(6));
  const hasLoops = seed % 3 === 1;
  const made = generate({ width, height, seed, braid: hasLoops ? 0.5 : 0 });
  let rows = made.toString().split("\n");
  const routeIn = (text: string[], goal?: Cell): Cell[] => {
    const { start } = solve(Maze.from(text), { origin: "top-left" });
    const ends = goal && { start, goal: { x: goal[0], y: goal[1] } };
    const result = solve(Maze.from(text), { origin: "top-left", ...ends });
    return cellsOf(result);
  };
  if (seed % 3 === 2) {
    rows = rows.map((row) => row.replace(/[SG]/, " "));
    rows[0] = `# ${rows[0].slice(2)}`;
    rows[height - 1] = `${rows[height - 1].slice(2)} #`;
  }
  const right = routeIn(rows);
  const isOnRoute = (x: number, y: number) => right.some((cell) => `${cell}` === `${[x, y]}`);
  const rooms = rows.flatMap((row, y) => [...row].map((_, x): Cell => [x, y]))
    .filter(([x, y]) => x % 2 && y % 2 && !isOnRoute(x, y));
  const [endX, endY] = right.at(-1)!;
  const nearEnd = ([x, y]: Cell) => Math.abs(x - endX) + Math.abs(y - endY) < 4;
  const opened = rows.map((row, y) =>
    y % (height - 1) === 0 ? row : `#${row.slice(1, -1).replaceAll("#", " ")}#`
  );
  const straight = cellsOf(solve(Maze.from(opened), { origin: "top-left", shortest: true }));
  const wrong = [
    right.slice(0, right.findIndex(nearEnd)),
    ...rooms.filter((room) => !nearEnd(room)).slice(0, 1).map((room) => routeIn(rows, room)),
    ...straight.some(([x, y]) => rows[y][x] === "#") ? [straight] : [],
  ].filter((route) => route.length > 4);
  return { rows, right, wrong, hasLoops };
}

async function verdictOn(rows: string[], answer: string) {
  const files = { "maze.txt": rows.join("\n"), "answer.txt": answer };
  return (await maze("inspect answer.txt --against maze.txt --json", { files })).json().marked;
}

const EXERCISES = Array.from({ length: 24 }, (_, seed) => exercise(seed));

for (const [kind, forms] of Object.entries({ drawn: DRAWINGS, written: ROUTES, rooms: BY_ROOMS })) {
  for (const [name, write] of Object.entries(forms)) {
    Deno.test(`a right route passes and a wrong one does not, ${kind}: ${name}`, async () => {
      const verdicts: (boolean | null)[] = [];
      for (const { rows, right, wrong, hasLoops } of EXERCISES) {
        const answer = write({ rows, route: right });
        const { valid, moves, reason } = await verdictOn(rows, answer);
        // Marks on rooms alone do not show which doors of a loop were taken.
        const mayBeUnclear = hasLoops && name === "only the rooms marked" && valid === null;
        if (!mayBeUnclear) assertEquals([valid, moves], [true, right.length - 1], answer + reason);
        for (const route of wrong) {
          const answer = write({ rows, route });
          const { valid } = await verdictOn(rows, answer);
          assert(valid !== true, `${rows.join("\n")}\n${answer}`);
          verdicts.push(valid);
        }
      }
      const failed = verdicts.filter((valid) => valid === false).length;
      assert(
        failed > verdicts.length / 3,
        `only ${failed} of ${verdicts.length} were called wrong`,
      );
    });
  }
}
