/** The Router's options, and their checks. @module */
import type { Origin } from "../grid/coordinates.ts";
import type { PointLike } from "../grid/point.ts";
import type { Cost } from "../grid/prices.ts";
import type { OptionKinds } from "../messages/kinds.ts";

/** Options of {@linkcode Router}. */
export interface RouterOptions {
  /** Allows diagonal steps, which cost √2. */
  diagonal?: boolean;
  /** Which of the two cells beside a diagonal step must be open: `both` by default. */
  corners?: "both" | "one" | "none";
  /** Where `(0, 0)` is, for every point given or returned: `bottom-left` by default. */
  origin?: Origin;
  /** The price of entering each open cell. It is asked once, and again when a wall is opened. */
  cost?: Cost;
  /** The walker is so many cells square. Its point, which pays the prices, is its cell of least x and y. */
  size?: number;
  /** `auto`, the default, spreads the preparing over the queries. `manual` leaves it to `prepare`. */
  prepare?: "auto" | "manual";
}

export const ROUTER_OPTIONS: OptionKinds<RouterOptions> = {
  diagonal: "boolean",
  corners: "string",
  origin: "string",
  cost: "function",
  size: "number",
  prepare: "string",
};

/** Options of {@linkcode Router.path}. */
export interface PathOptions {
  /** Where the goal is cut off or a wall, goes to the cell nearest it in a straight line. */
  nearest?: boolean;
  /** Cells that are walls for this query alone, but for those that the walker starts on. */
  avoid?: Iterable<PointLike>;
  /** Gives only the ends, and the cells where the path turns. */
  turns?: boolean;
}

export const PATH_OPTIONS: OptionKinds<PathOptions> = {
  nearest: "boolean",
  avoid: ["list", "object"],
  turns: "boolean",
};

export function checkedSize(size = 1): number {
  if (Number.isInteger(size) && size >= 1) return size;
  throw new RangeError(`The option size is ${size}, expected a whole number from 1 up`);
}

/** An option that is a time, a length or a cost. */
export function checkedAmount(name: string, amount: number): number {
  if (amount >= 0) return amount;
  throw new RangeError(`The option ${name} is ${amount}, expected a number from 0 up`);
}
