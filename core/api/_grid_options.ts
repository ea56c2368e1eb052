import type { GridOptions } from "../generate/grid_maze.ts";
import { type OptionKinds, requireKind, requireOptions } from "../messages/kinds.ts";

const KINDS: OptionKinds<GridOptions> = {
  width: "number",
  height: "number",
  algorithm: "string",
  seed: "number",
  braid: "number",
  halls: "number",
  entrances: "boolean",
};

/** Throws a `TypeError` for an option that is neither a grid's nor among `more`, or is of another kind. */
export function requireGridOptions(options: GridOptions, more: OptionKinds<object> = {}): void {
  requireOptions(options, { ...KINDS, ...more });
  requireKind("the width", options.width, "number");
  requireKind("the height", options.height, "number");
}
