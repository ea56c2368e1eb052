/**
 * `mazekit/router`: the pathfinder alone, with no reader, picture or font.
 *
 * @module
 */
export { type Field, Router } from "./core/api/router.ts";
export type { Origin } from "./core/grid/coordinates.ts";
export { Point, type PointLike, PointOutOfBoundsException } from "./core/grid/point.ts";
export type { Cost } from "./core/grid/prices.ts";
export type { PathOptions, RouterOptions } from "./core/router/options.ts";
