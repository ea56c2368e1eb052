/** What a client with menus needs besides the names in `choices.ts`. @module */
import { libraryName } from "./drawing/icons.ts";
import { iconPaths } from "./platform/libraries.ts";
import { rangeOfAges } from "./print/levels.ts";

export { LEVELS } from "./print/levels.ts";
export { PLACE_NAMES } from "./rooms/places.ts";
export { GRID_NAMES } from "./rooms/tiling.ts";
export { SOLVERS } from "./solvers/table.ts";
export { drawSeed } from "./util/random.ts";

/** Gives an icon's SVG path data, in a square of 24, by its name. */
export async function iconDrawer(): Promise<(name: string) => string> {
  const paths = await iconPaths();
  return (name) => paths[libraryName(name)];
}

/** About how many rooms suit a child. */
export function roomsForAge(age: number): number {
  return Math.round(rangeOfAges(age).at(0.5).rooms);
}
