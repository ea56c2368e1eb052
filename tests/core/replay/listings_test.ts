/** The code that a page shows is run, and held to the real solvers and to what the page plays. */
import { assert, assertEquals } from "@std/assert";
import { generate, Maze, Point, solve } from "mazekit";
import { gridOf } from "../../../core/api/maze_grids.ts";
import { LinePlayer } from "../../../core/replay/_line_player.ts";
import { LISTINGS } from "../../../core/replay/_listings.ts";
import { recordSearches } from "../../../core/replay/_recording.ts";
import { LOOKS, type Replay } from "../../../core/replay/replay.ts";
import { MOST_CALLS } from "../../../core/solve/_recursive.ts";
import { Random } from "../../../core/util/random.ts";
import { type Note, runListing } from "./traced.ts";

/** Open ground with no border, scattered walls, and up to three goals that may be out of reach. */
function field(seed: number): string {
  const random = new Random(seed);
  const width = 1 + random.below(9);
  const height = 2 + random.below(7);
  const cells = Array.from({ length: width * height }, (): string => random.below(4) ? " " : "#");
  const start = random.below(cells.length);
  cells[start] = "S";
  for (let goal = 0; goal <= seed % 3; goal++) {
    cells[(start + 1 + random.below(cells.length - 1)) % cells.length] = "G";
  }
  const rows = cells.join("").match(new RegExp(`.{${width}}`, "g"))!;
  return `${width} ${height}\n${rows.join("\n")}\n`;
}

const MAZES = [
  ...Array.from({ length: 150 }, (_, seed) => Maze.parse(field(seed))),
  ...[0, 0.3, 1].map((braid, seed) => generate({ width: 15, height: 11, seed, braid })),
];

function pointOf({ width, height }: Replay, cell: number): Point {
  return new Point(cell % width, height - 1 - Math.floor(cell / width));
}

function startOf(replay: Replay): Point {
  return pointOf(replay, replay.scene.indexOf(LOOKS.start));
}

function copyOf(maze: Maze): Maze {
  return Maze.parse(`${maze.width()} ${maze.height()}\n${maze}\n`);
}

function stackOf(lines: LinePlayer, solver: string, { height }: Replay): string {
  return Array.from({ length: lines.heightOf(solver) }, (_, depth) => {
    const { column, row, side } = lines.frameAt(depth);
    return `(${column}, ${height - 1 - row})${side}`;
  }).join(" ");
}

/** What the page shows from here on, or from here back, but for the lines that only wait. */
function played(lines: LinePlayer, solver: string, replay: Replay, by: 1 | -1): Note[] {
  const notes: Note[] = [];
  do {
    const { line, waits } = LISTINGS[solver]!.cues[lines.beat.moment];
    if (!waits) notes.push({ line, stack: stackOf(lines, solver, replay) });
  } while (lines.moveBy(by));
  return notes;
}

for (const solver of ["recursive", "iterative"] as const) {
  Deno.test(`the code shown for ${solver} marks what the solver marks, in its order`, () => {
    const endings = new Set<boolean>();
    for (const maze of MAZES) {
      const replay = recordSearches(gridOf(maze), [solver], {});
      const start = startOf(replay);
      const marked = copyOf(maze);
      const marks: string[] = [];
      const set = marked.set.bind(marked);
      // The product keeps the S of the start, where a textbook marks it like any other cell.
      marked.set = (point: Point, mark: string): void => {
        if (marked.get(point) === "S" || marked.get(point) === mark) return;
        marks.push(`${point}${mark}`);
        set(point, mark);
      };
      const { found } = runListing(solver, marked, start);
      const real = solve(maze, { algorithm: solver });
      assertEquals([found, marked.toString()], [real.solved, real.maze.toString()]);

      const recorded = [...replay.tracks[0].events]
        .filter((event) => replay.scene[event >> 3] === LOOKS.floor && (event & 3) !== LOOKS.route)
        .map((event) => pointOf(replay, event >> 3) + ((event & 3) === LOOKS.done ? "." : "P"));
      assertEquals(marks, [...new Set(recorded)]);
      endings.add(found);
    }
    assertEquals(endings.size, 2);
  });

  Deno.test(`the page plays the lines and the stacks of the code for ${solver}, both ways`, () => {
    for (const maze of MAZES) {
      const replay = recordSearches(gridOf(maze), [solver], {});
      const { notes } = runListing(solver, copyOf(maze), startOf(replay));
      const lines = new LinePlayer(replay, replay.tracks[0], LOOKS);
      assertEquals(played(lines, solver, replay, 1), notes, `${maze}`);
      assertEquals(played(lines, solver, replay, -1).reverse(), notes, `${maze}`);
    }
  });
}

Deno.test("the page gives the true reason for each side that is passed over", () => {
  const reasons: Record<string, string> = { " ": "free", "G": "free", "#": "wall" };
  for (const maze of MAZES) {
    const replay = recordSearches(gridOf(maze), ["recursive"], {});
    const { met } = runListing("recursive", copyOf(maze), startOf(replay));
    const lines = new LinePlayer(replay, replay.tracks[0], LOOKS);
    const told: string[] = [];
    while (lines.moveBy(1)) {
      const { moment } = lines.beat;
      if (["free", "wall", "marked", "outside"].includes(moment)) told.push(moment);
    }
    assertEquals(told, met.map((cell) => cell ? reasons[cell] ?? "marked" : "outside"));
  }
});

Deno.test("a jump to any step gives the stack that stepping gives", () => {
  const replay = recordSearches(gridOf(MAZES.at(-2)!), ["recursive"], {});
  const lines = new LinePlayer(replay, replay.tracks[0], LOOKS);
  const stacks: string[] = [];
  do stacks[lines.step] ??= stackOf(lines, "recursive", replay); while (lines.moveBy(1));
  const random = new Random(1);
  for (let jump = 0; jump < 200; jump++) {
    const step = random.below(stacks.length);
    lines.seek(step);
    assertEquals(stackOf(lines, "recursive", replay), stacks[step]);
  }
});

Deno.test("past the depth at which the real recursion unwinds, both still take the same steps", () => {
  const maze = generate({ width: 151, height: 151, seed: 1, braid: 0.05 });
  const replay = recordSearches(gridOf(maze), ["recursive", "iterative"], {});
  assertEquals(replay.tracks[0].events, replay.tracks[1].events);
  const lines = new LinePlayer(replay, replay.tracks[0], LOOKS);
  lines.seek(Infinity);
  assert(lines.heightOf("recursive") > MOST_CALLS);
  const real = solve(maze);
  assert(real.solved);
  const path = [...real.path()].join(" ");
  assertEquals(stackOf(lines, "recursive", replay).replace(/\)-?\d/g, ")"), path);
});

Deno.test("where the start is the goal, the first call returns true", () => {
  const start = new Point(0, 0);
  const replay = recordSearches(gridOf(Maze.parse("S G")), ["recursive"], { start, goal: start });
  const lines = new LinePlayer(replay, replay.tracks[0], LOOKS);
  const { notes } = runListing("recursive", Maze.parse("3 1\nG  "), start);
  assertEquals(played(lines, "recursive", replay, 1), notes);
});
