/**
 * `mazekit/generate`: the generator alone, with no reader, picture or font.
 *
 * @module
 */
export { generateRows } from "./core/api/generate_rows.ts";
export type { GridOptions } from "./core/generate/grid_maze.ts";
export type { GeneratorName } from "./core/generate/table.ts";
