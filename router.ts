/**
 * `mazekit/router`: the pathfinder alone, with no reader, picture or font.
 *
 * @module
 */
export {
  type Field,
  type PathOptions,
  Router,
  type RouterField,
  type RouterOptions,
} from "./core/router.ts";
export { Point, type PointLike, PointOutOfBoundsException } from "./core/grid/point.ts";
export type { Cost } from "./core/grid/prices.ts";
export type { Origin } from "./core/grid/coordinates.ts";
