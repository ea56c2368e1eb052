import { indexAt, placeOf } from "./grid/coordinates.ts";
import {
  type ChosenEndpoints,
  type Endpoints,
  findEndpoints,
  MissingEndpointError,
  placeEndpoints,
} from "./grid/endpoints.ts";
import { flood } from "./grid/flood.ts";
import { GOAL, type Grid, isOpen, PATH, START, VISITED, WALL } from "./grid/grid.ts";
import { checkMarkedPath } from "./grid/marked_path.ts";
import { findMarks } from "./grid/marks.ts";
import { gridOf, type Maze, mazeOf } from "./maze.ts";
import { solve } from "./solve.ts";
import type { SolveOptions } from "./solvers/solve_grid.ts";
import { type Hardness, hardnessOf, type Network } from "./util/difficulty.ts";
import { requireOptions } from "./messages/kinds.ts";

/** Options of {@linkcode inspect}. */
export interface InspectOptions {
  /** The puzzle that the maze answers: its size, walls and markers, and a path, are required. */
  against?: Maze;
  /** Lets the shortest path and the marked path step diagonally. */
  diagonal?: boolean;
}

/** The check of a marked path. */
export interface MarkedPath {
  /** Whether one walk from start to goal takes in every `PATH` cell once. `null` if not known. */
  valid: boolean | null;
  /** The number of `PATH` cells, plus one. 0 where there is no path, and rightly none is marked. */
  moves: number;
  /** What is wrong and where, or `null` for a valid path. */
  reason: string | null;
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
  return inspectBetween(maze, options, {});
}

/** `inspect`, with endpoints that replace the maze's own. */
export function inspectBetween(
  given: Maze,
  { against, diagonal = false }: InspectOptions,
  chosen: ChosenEndpoints,
): Inspection {
  const maze = against ? withMarkersOf(against, given) : given;
  const grid = gridOf(maze);
  const marks = findMarks(grid);
  let endpoints: Endpoints | string;
  try {
    endpoints = findEndpoints(grid, marks, chosen);
  } catch (error) {
    if (!(error instanceof MissingEndpointError)) throw error;
    endpoints = `the maze has no ${error.missing.join(" and no ")}`;
  }
  const best = typeof endpoints !== "string" &&
    solve(maze, { ...chosen, algorithm: "bfs", diagonal });
  const way = best && best.solved ? best : undefined;
  function* route(): Generator<number> {
    for (const point of way!.path()) yield indexAt(grid, point, chosen.origin);
  }
  const inspection = {
    ...measure(grid),
    shortest: way?.moves ?? null,
    ...hardnessOf(networkOf(grid), way && route),
  };
  if (marks.path === 0 && !against) return inspection;

  const answer = grid.clone();
  if (typeof endpoints !== "string") placeEndpoints(answer, marks, endpoints);
  const count = findMarks(answer).path;
  const marked = (valid: boolean | null, reason: string | null): Inspection => ({
    ...inspection,
    marked: { valid, moves: count + 1, reason },
  });
  const place = (at: number): string => placeOf(grid, at, chosen.origin);
  const changed = against && findChange(answer, gridOf(against), place);
  if (changed) return marked(false, changed);
  if (typeof endpoints === "string") return marked(false, endpoints);
  if (count === 0 && against && !way && hasNoWay(against, { ...chosen, diagonal })) {
    return { ...inspection, marked: { valid: true, moves: 0, reason: null } };
  }
  // An answer must not get by without marks, by putting a start and a goal of its own side by side.
  if (count === 0 && against && findMarks(gridOf(against)).starts.length === 0 && !chosen.start) {
    return marked(false, "no path is marked");
  }
  const verdict = checkMarkedPath(answer, endpoints.start, count, diagonal);
  if (verdict.valid) return marked(true, null);
  return marked(verdict.valid, count === 0 ? "no path is marked" : verdict.reason(place));
}

/** The textbook's solver writes over the start and the goal. This puts them back, on a copy. */
function withMarkersOf(puzzle: Maze, answer: Maze): Maze {
  if (puzzle.width() !== answer.width() || puzzle.height() !== answer.height()) return answer;
  const original = gridOf(puzzle);
  const { starts, goals } = findMarks(original);
  const { cells } = gridOf(answer);
  let mended: Grid | undefined;
  for (const places of [starts, goals]) {
    for (const at of places) {
      if (cells[at] === PATH || cells[at] === VISITED && places === starts) {
        (mended ??= gridOf(answer).clone()).cells[at] = original.cells[at];
      }
    }
  }
  return mended ? mazeOf(mended) : answer;
}

function hasNoWay(puzzle: Maze, options: SolveOptions): boolean {
  try {
    return !solve(puzzle, options).solved;
  } catch (error) {
    if (error instanceof MissingEndpointError) return false;
    throw error;
  }
}

function networkOf(grid: Grid): Network {
  return {
    size: grid.cells.length,
    sides: 4,
    through: (at, side) => grid.canStep(at, side) ? at + grid.steps[side] : -1,
    centre: (at) => ({ x: grid.columnOf(at), y: grid.rowOf(at) }),
  };
}

function measure(grid: Grid): Omit<Inspection, "shortest" | keyof Hardness> {
  const { cells, width, height } = grid;
  const unseen = cells.slice();
  const claim = (next: number): boolean => {
    if (!isOpen(unseen[next])) return false;
    unseen[next] = WALL;
    return true;
  };
  let open = 0;
  let deadEnds = 0;
  let junctions = 0;
  let regions = 0;
  let edgeEnds = 0;
  for (let at = 0; at < cells.length; at++) {
    if (!isOpen(cells[at])) continue;
    const exits = grid.exits(at);
    open++;
    edgeEnds += exits;
    deadEnds += +(exits === 1);
    junctions += +(exits >= 3);
    if (!claim(at)) continue;
    regions++;
    flood(grid, at, claim);
  }
  const loops = edgeEnds / 2 - open + regions;
  return {
    width,
    height,
    open,
    deadEnds,
    junctions,
    regions,
    loops,
    perfect: regions === 1 && loops === 0,
  };
}

/** The first way in which an answer has changed its puzzle. */
function findChange(
  answer: Grid,
  original: Grid,
  place: (at: number) => string,
): string | undefined {
  const size = ({ width, height }: Grid): string => `${width}x${height}`;
  if (size(answer) !== size(original)) {
    return `the maze is ${size(answer)}, but the original is ${size(original)}`;
  }
  const { starts, goals } = findMarks(original);
  const kept: [number, string][] = [[WALL, "wall"]];
  if (starts.length > 0) kept.push([START, "start"]);
  if (goals.length > 0) kept.push([GOAL, "goal"]);
  for (let at = 0; at < answer.cells.length; at++) {
    const now = answer.cells[at];
    const before = original.cells[at];
    if (now === before) continue;
    for (const [cell, name] of kept) {
      if (before === cell) return `the original's ${name} at ${place(at)} is missing`;
      if (now === cell) return `the ${name} at ${place(at)} is not in the original`;
    }
  }
}
