/**
 * Grid mazes: solve, generate, inspect, read and write them, at one byte a cell.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { generate, solve } from "mazekit";
 *
 * const result = solve(generate({ width: 41, height: 21, seed: 1 }));
 * assert(result.solved);
 * assert(result.maze.toString().includes("P"));
 * ```
 *
 * @module
 */
export { TextMaze } from "./core/text_maze.ts";
export { Point, type PointLike, PointOutOfBoundsException } from "./core/grid/point.ts";
export { Maze } from "./core/maze.ts";
export { MazeSolver } from "./core/maze_solver.ts";
export { solve } from "./core/solve.ts";
export type { Searched, Solved, SolveResult, Unsolved } from "./core/solve.ts";
export type { SolveOptions, Way } from "./core/solvers/solve_grid.ts";
export type { SolverName } from "./core/solvers/table.ts";
export { generate, type GenerateOptions } from "./core/generate.ts";
export type { GeneratorName } from "./core/generators/table.ts";
export {
  type Field,
  type PathOptions,
  Router,
  type RouterField,
  type RouterOptions,
} from "./core/router.ts";
export { inspect, type Inspection, type InspectOptions, type MarkedPath } from "./core/inspect.ts";
export { readMaze, type ReadOptions, type ReadResult } from "./core/read_maze.ts";
export { writeMaze } from "./core/write_maze.ts";
export type { WriteOptions, WriteResult } from "./core/encode.ts";
export type { DecodeOptions } from "./core/formats/format.ts";
export type { EncodeOptions } from "./core/drawing/design.ts";
export type { Cost } from "./core/grid/prices.ts";
export type { Origin } from "./core/grid/coordinates.ts";
export type { Legend } from "./core/formats/legend.ts";
export type { FormatName } from "./core/formats/table.ts";
export { MazeFormatError, type Suggestion } from "./core/messages/maze_format_error.ts";
export { Puzzle, type SolvedPuzzle } from "./core/puzzle.ts";
export { generatePuzzle, type PuzzleOptions } from "./core/generate_puzzle.ts";
export { writePuzzle } from "./core/write_puzzle.ts";
export {
  type BookOptions,
  type BookPuzzle,
  type PrintOptions,
  type Themed,
  writeBook,
  writeCover,
} from "./core/write_book.ts";
export { type Worksheet, type WorksheetOptions, writeWorksheets } from "./core/write_worksheets.ts";
export type { ThemeName } from "./core/drawing/themes.ts";
export type { Paper } from "./core/print/binding.ts";
export type { PuzzleJson } from "./core/formats/json/puzzle.ts";
export type { GridName } from "./core/rooms/tiling.ts";
export type { ShapeName } from "./core/rooms/shapes.ts";
export type { MarkerStyle } from "./core/drawing/figure.ts";
export type { Hardness } from "./core/measures/hardness.ts";
export {
  type PicturePixels,
  type Traced,
  type TraceOptions,
  tracePicture,
} from "./core/trace_picture.ts";
export type { EndsBy } from "./core/vision/ends.ts";
export { TrailMaze, type TrailMazeOptions } from "./core/game/trail_maze.ts";
export type { Heading, Position } from "./core/game/board.ts";
export { IllegalMoveException, WallException } from "./core/game/exceptions.ts";
