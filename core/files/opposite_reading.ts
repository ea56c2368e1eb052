/** Reading a file again with its walls and its floor the other way round. @module */
import { EMPTY, VISITED, WALL } from "../grid/grid.ts";
import type { FileOptions, GridContents } from "./contents.ts";
import { canBeNamed, formatLegend } from "./legend.ts";
import { USUAL_FLOOR } from "./text/meanings/_usual.ts";

export interface OppositeReading {
  /** Whether the reading in hand is itself the opposite of the usual one. */
  isSwapped: boolean;
  /** What to read with in place of the `legend` and `invert` that gave it. */
  options: { legend?: string; invert: boolean };
}

const OWN_MEANINGS = new Map([["#", WALL], [" ", EMPTY]]);

const OPPOSITES = new Map([[WALL, EMPTY], [EMPTY, WALL], [VISITED, WALL]]);

/**
 * `invert` alone will not do: it yields to a legend, and without it a doubt comes back. So the
 * options name every symbol. There are none for a format whose walls are lines.
 */
export function oppositeReading(
  contents: GridContents,
  { legend, invert = false }: Pick<FileOptions, "invert"> & { legend?: string },
): OppositeReading | undefined {
  const isRows = contents.format === "text" || contents.format === "plain";
  if (!isRows && !contents.invertible) return undefined;
  const meanings = contents.meanings ?? (isRows ? OWN_MEANINGS : undefined);
  if (!meanings || !canBeSwapped(meanings)) {
    return contents.invertible
      ? { isSwapped: invert, options: { legend, invert: !invert } }
      : undefined;
  }
  const looksLikeFloor = (cell: number): boolean =>
    [...meanings].some(([symbol, meant]) => meant === cell && USUAL_FLOOR.test(symbol));
  const isSwapped = looksLikeFloor(WALL) === looksLikeFloor(EMPTY) ? invert : looksLikeFloor(WALL);
  const opposite = new Map(
    Array.from(meanings, ([symbol, cell]) => [symbol, OPPOSITES.get(cell) ?? cell]),
  );
  return { isSwapped, options: { legend: formatLegend(opposite), invert: !isSwapped } };
}

function canBeSwapped(meanings: Map<string, number>): boolean {
  const cells = [...meanings.values()];
  return cells.includes(WALL) && cells.includes(EMPTY) && [...meanings.keys()].every(canBeNamed);
}
