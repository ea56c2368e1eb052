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
export { generate } from "./core/api/generate.ts";
export { generatePuzzle, type PuzzleOptions } from "./core/api/generate_puzzle.ts";
export { inspect, type InspectOptions } from "./core/api/inspect.ts";
export { Maze } from "./core/api/maze.ts";
export { MazeSolver } from "./core/api/maze_solver.ts";
export { Puzzle, type SolvedPuzzle } from "./core/api/puzzle.ts";
export { readMaze, type ReadOptions, type ReadResult } from "./core/api/read_maze.ts";
export { type Field, Router } from "./core/api/router.ts";
export {
  type Searched,
  solve,
  type Solved,
  type SolveResult,
  type Unsolved,
} from "./core/api/solve.ts";
export { TextMaze } from "./core/api/text_maze.ts";
export { writeMaze } from "./core/api/write_maze.ts";
export { writePuzzle } from "./core/api/write_puzzle.ts";
export type { EncodeOptions } from "./core/draw/design.ts";
export type { MarkerStyle } from "./core/draw/figure.ts";
export type { ThemeName } from "./core/draw/themes.ts";
export type { DecodeOptions } from "./core/files/decode_options.ts";
export type { PuzzleJson } from "./core/files/json/puzzle.ts";
export type { Legend } from "./core/files/legend.ts";
export type { FormatName } from "./core/files/table.ts";
export type { Tileset } from "./core/files/tileset.ts";
export type { WriteOptions, WriteResult } from "./core/files/write_options.ts";
export type { Heading, Position } from "./core/game/board.ts";
export { IllegalMoveException, WallException } from "./core/game/exceptions.ts";
export { TrailMaze, type TrailMazeOptions } from "./core/game/trail_maze.ts";
export type { GenerateOptions } from "./core/generate/grid_kind.ts";
export type { MoveRange } from "./core/generate/moves.ts";
export type { GeneratorName } from "./core/generate/table.ts";
export type { Origin } from "./core/grid/coordinates.ts";
export { Point, type PointLike, PointOutOfBoundsException } from "./core/grid/point.ts";
export type { Cost } from "./core/grid/prices.ts";
export type { MarkedPath } from "./core/measure/answer.ts";
export type { Hardness } from "./core/measure/hardness.ts";
export type { Inspection } from "./core/measure/inspection.ts";
export { MazeFormatError, type Suggestion } from "./core/messages/maze_format_error.ts";
export type { Paper } from "./core/print/binding.ts";
export type {
  BookOptions,
  BookPuzzle,
  PrintOptions,
  Worksheet,
  WorksheetOptions,
} from "./core/print/options.ts";
export { writeBook, writeCover } from "./core/print/write_book.ts";
export { writeWorksheets } from "./core/print/write_worksheets.ts";
export type { GridName } from "./core/rooms/tiling.ts";
export type { PathOptions, RouterOptions } from "./core/router/options.ts";
export type { SolveOptions, Way } from "./core/solve/solve_grid.ts";
export type { SolverName } from "./core/solve/table.ts";
export type { EndsBy } from "./core/trace/ends.ts";
export {
  type PicturePixels,
  type Traced,
  type TraceOptions,
  tracePicture,
} from "./core/trace/trace_picture.ts";
