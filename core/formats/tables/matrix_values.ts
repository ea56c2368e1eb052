/** The values of a matrix, wherever they come from. @module */
import { EMPTY, GOAL, START, WALL } from "../../grid/grid.ts";
import { quoted } from "../../util/wording.ts";
import { legendRemedy } from "../faults.ts";
import type { Source } from "../source.ts";

/** The cell for a value such as `1`, `"0.0"` or `s`, or `undefined` if there is none. */
export function valueReader({ legend, options }: Source): (value: string) => number | undefined {
  const [zero, one] = options.invert ? [WALL, EMPTY] : [EMPTY, WALL];
  const cells = new Map([["0", zero], ["1", one], ["S", START], ["s", START]]);
  for (const letter of "GEFgef") cells.set(letter, GOAL);
  for (const [character, cell] of legend) cells.set(character, cell);
  return (value) => {
    const known = cells.get(value);
    if (known !== undefined) return known;
    const bare = value.trim().replace(/^(["'])(.*)\1$/, "$2").trim();
    const numeric = /^[-+]?\d+([.,]\d*)?(e[-+]?\d+)?$/i.test(bare) && !/^0\d/.test(bare);
    const cell = cells.get(numeric ? String(Number(bare.replace(",", "."))) : bare || " ");
    if (cell !== undefined && cells.size < 1000) cells.set(value, cell);
    return cell;
  };
}

/** The rest of a message that began with the place of a bad value. */
export function badValue(value: string, { spell }: Source): string {
  const bare = value.trim();
  if (!bare) {
    return `has no value\nIf empty values are open cells, say so with ${spell("legend", "open= ")}`;
  }
  const remedy = bare.length === 1 ? `\n${legendRemedy(bare, spell)}` : "";
  return `has ${quoted(bare)}, expected 1 (wall), 0 (open), S or G${remedy}`;
}
