import { missingEnds } from "./grid/endpoints.ts";
import type { Grid } from "./grid/grid.ts";
import { findMarks } from "./grid/marks.ts";
import { gridOf } from "./grid/maze_grids.ts";
import type { Maze } from "./maze.ts";
import { markAnswer, type MarkedPath, type Task, withMarkersOf } from "./measures/answer.ts";
import type { Hardness } from "./measures/hardness.ts";
import { measure, type Measures } from "./measures/measures.ts";
import { gridSurvey } from "./measures/grid_survey.ts";
import { surveyOf } from "./measures/survey.ts";
import { requireOptions } from "./messages/kinds.ts";
import { partsOf, type Puzzle } from "./puzzle.ts";
import type { GridName } from "./rooms/tiling.ts";
import { shortestWay } from "./solvers/shortest_way.ts";
import type { Contents } from "./contents.ts";
import { MazeFormatError } from "./messages/maze_format_error.ts";

export type { Hardness, MarkedPath };

/** Options of {@linkcode inspect}. */
export interface InspectOptions {
  /** The puzzle that the maze answers: its size, walls and markers, and a path, are required. */
  against?: Maze;
  /** Lets the shortest path and the marked path step diagonally. */
  diagonal?: boolean;
}

/** The answer of {@linkcode inspect}. A cell's neighbours are the four beside it. */
export interface Inspection extends Hardness {
  /** The number of columns. */
  width: number;
  /** The number of rows. */
  height: number;
  /** Cells that are not walls. */
  open: number;
  /** Open cells with one open neighbour. */
  deadEnds: number;
  /** Open cells with three or more open neighbours. */
  junctions: number;
  /** Connected groups of open cells. */
  regions: number;
  /** Independent cycles: edges − cells + regions. */
  loops: number;
  /** Whether there is one region and no loop. */
  perfect: boolean;
  /** The moves of a shortest path, or `null` without a path or without endpoints. */
  shortest: number | null;
  /** Present if the maze has a marked path, or was checked against another. */
  marked?: MarkedPath;
}

/**
 * Measures a maze, and checks its marked path if it has one. The maze is not changed.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { inspect, Maze } from "mazekit";
 *
 * const { perfect, shortest, marked } = inspect(Maze.parse("SP PG"));
 * assertEquals([perfect, shortest], [true, 4]);
 * assertEquals(marked?.reason, "the path breaks off at (1, 0) [row 1, column 2]");
 * ```
 */
export function inspect(maze: Maze, options: InspectOptions = {}): Inspection {
  requireOptions(options, { against: "object", diagonal: "boolean" });
  const { against, diagonal = false } = options;
  return inspectGrid(gridOf(maze), { original: against && gridOf(against), diagonal });
}

/** `inspect`, with endpoints that may replace the maze's own. */
export function inspectGrid(given: Grid, task: Task): Inspection {
  const { original } = task;
  const grid = original ? withMarkersOf(original, given) : given;
  const marks = findMarks(grid);
  const hasEnds = missingEnds(grid, marks, task).length === 0;
  const found = hasEnds ? shortestWay(grid, task, marks) : undefined;
  const shortest = found?.way && { moves: found.way.moves, places: found.places! };
  const { places, ...measures } = measure(gridSurvey(found?.grid ?? grid.clone()), shortest);
  const inspection = { width: grid.width, height: grid.height, open: places, ...measures };
  if (marks.path === 0 && !original) return inspection;
  return { ...inspection, marked: markAnswer(grid, task) };
}

/** Throws a `MazeFormatError` for an answer whose route cannot be seen, and which would be marked as wrong for that. */
export function requireMarkable(contents: Contents): void {
  if (contents.kind !== "picture" && !(contents.kind === "grid" && contents.hasOnlyWalls)) return;
  throw new MazeFormatError(
    "it is a picture, and a line that is drawn on one cannot be marked\n" +
      "Compare it by eye with the key that maze solve -o key.png draws",
  );
}

export type PuzzleInspection = { grid: GridName; rooms: number } & Omit<Measures, "places">;

/** The same measures, in rooms and passages. */
export function inspectPuzzle(puzzle: Puzzle): PuzzleInspection {
  const { graph } = partsOf(puzzle);
  const route = graph.shortestRoute();
  const shortest = route && { moves: route.length - 1, places: () => route };
  const { places, ...measures } = measure(surveyOf(graph), shortest);
  return { grid: graph.grid, rooms: places, ...measures };
}
