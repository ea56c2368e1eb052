import { assertEquals } from "@std/assert";
import { inspect, Maze } from "mazekit";
import { Random } from "../../../core/util/random.ts";

const mazeFrom = (cells: string[], side: number) =>
  Maze.parse(
    `${side} ${side}\n${cells.join("").match(new RegExp(`.{${side}}`, "g"))!.join("\n")}\n`,
  );

function beside(at: number, side: number) {
  const x = at % side;
  return [x + 1 < side ? at + 1 : -1, at - side, x > 0 ? at - 1 : -1, at + side];
}

Deno.test("a verdict on a small grid is that of trying every walk", () => {
  const random = new Random(1);
  const counts = { true: 0, false: 0 };
  for (let run = 0; run < 3000; run++) {
    const cells = Array.from({ length: 16 }, (): string => random.below(8) === 0 ? "#" : "P");
    const start = random.below(16);
    cells[start] = "S";
    cells[(start + 1 + random.below(15)) % 16] = "G";
    const walks = (at: number, taken: number[]): boolean =>
      beside(at, 4).some((next) =>
        cells[next] === "G"
          ? taken.length === cells.filter((cell) => cell === "P").length
          : cells[next] === "P" && !taken.includes(next) && walks(next, [...taken, next])
      );
    const valid = walks(start, []);
    counts[`${valid}`]++;
    assertEquals(inspect(mazeFrom(cells, 4)).marked?.valid, valid, cells.join(""));
  }
  assertEquals([counts.true > 200, counts.false > 200], [true, true]);
});

Deno.test("a depth-first path is valid in each of the 24 orders, with its ends written over", () => {
  const orders = Array.from(
    { length: 256 },
    (_, code) => [0, 2, 4, 6].map((shift) => code >> shift & 3),
  )
    .filter((order) => new Set(order).size === 4);
  let checked = 0;
  for (let seed = 0; seed < 6; seed++) {
    const random = new Random(seed);
    const puzzle = Array.from(
      { length: 961 },
      (): string => random.below(100) < 4 * seed ? "#" : " ",
    );
    [puzzle[480], puzzle[33]] = "SG";
    for (const order of orders) {
      const cells = puzzle.slice();
      const search = (at: number): boolean => {
        if (!" SG".includes(cells[at] ?? "#")) return false;
        const isGoal = cells[at] === "G";
        cells[at] = "P";
        if (isGoal || order.some((side) => search(beside(at, 31)[side]))) return true;
        cells[at] = ".";
        return false;
      };
      checked += +search(480);
      assertEquals(
        inspect(mazeFrom(cells, 31), { against: mazeFrom(puzzle, 31) }).marked?.valid,
        true,
      );
    }
  }
  assertEquals(checked >= 120, true);
});

Deno.test("no path is the right answer only to a maze that has none", () => {
  const verdict = (answer: string, puzzle: string) =>
    inspect(Maze.parse(answer), { against: Maze.parse(puzzle) }).marked;
  assertEquals(verdict("S.#G", "S #G"), { valid: true, moves: 0, reason: null });
  assertEquals(verdict("SP#G", "S #G")?.valid, false);
  assertEquals(verdict("S. G", "S  G")?.valid, false);
  assertEquals(verdict("S.#G", "S  G")?.valid, false);
});

Deno.test("start and goal give ends to an original that has none", () => {
  const [answer, against] = [Maze.parse("4 1\nSPPG"), Maze.parse("4 1\n    ")];
  assertEquals(inspect(answer, { against }).marked?.valid, null);
  const ends = { start: { x: 0, y: 0 }, goal: { x: 3, y: 0 } };
  assertEquals(inspect(answer, { against, ...ends }).marked?.valid, true);
});
