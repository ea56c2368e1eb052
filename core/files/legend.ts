import { EMPTY, GOAL, PATH, START, VISITED, WALL } from "../grid/grid.ts";
import { namesOf, oneOf } from "../messages/names.ts";
import { printable, quoted } from "../messages/wording.ts";

/**
 * The characters that stand for each kind of cell. A string may list several, but a number such
 * as `"255"` is one value of a matrix.
 */
export interface Legend {
  /** Characters that are walls. */
  wall?: string;
  /** Characters that are open cells. */
  open?: string;
  /** Characters that mark the start. */
  start?: string;
  /** Characters that mark a goal. */
  goal?: string;
  /** Characters that mark a path. */
  path?: string;
  /** Characters that mark visited cells. */
  visited?: string;
}

const CELLS = { wall: WALL, open: EMPTY, start: START, goal: GOAL, path: PATH, visited: VISITED };

/** The cell for each character of a legend. Throws a `RangeError` for one that makes no sense. */
export function parseLegend(legend: Legend | string = {}): Map<string, number> {
  const entries = typeof legend === "string" ? splitLegend(legend) : Object.entries(legend);
  const cells = new Map<string, number>();
  for (const [role, characters] of entries) {
    const cell = CELLS[oneOf("legend name", role, namesOf(CELLS))];
    // U+FE0F only asks for the emoji form of the character before it.
    const listed = String(characters ?? "").replace(/[\r\n\ufe0f]/g, "");
    for (const character of /^-?\d+$/.test(listed) ? [listed] : listed) {
      if ((cells.get(character) ?? cell) !== cell) {
        throw new RangeError(`The legend gives ${quoted(character)} two meanings`);
      }
      cells.set(character, cell);
    }
  }
  return cells;
}

function splitLegend(legend: string): [string, string][] {
  // A comma can be a cell's character too, so split only before a name.
  return legend.split(/(?<!=),\s*(?=[a-z]{2})/i).map((entry) => {
    const match = /^(\w+)=(.+)$/s.exec(entry);
    if (match) return [match[1], match[2]];
    throw new RangeError(
      `The legend has ${quoted(entry)}, expected a list such as wall=X,open=-,start=o,goal=x`,
    );
  });
}

/** The text of a legend. Each number needs an entry of its own, since `23` is one value. */
export function formatLegend(cells: Map<string, number>): string {
  return namesOf(CELLS).flatMap((role) => {
    const symbols = [...cells.keys()].filter((symbol) => cells.get(symbol) === CELLS[role]);
    const isNumber = (symbol: string): boolean => /\d/.test(symbol);
    // A comma that is followed by letters would begin the next entry.
    const others = symbols.filter((symbol) => !isNumber(symbol)).sort((a, b) =>
      +(a === ",") - +(b === ",")
    );
    return [others.join(""), ...symbols.filter(isNumber)].filter(Boolean).map((value) =>
      `${role}=${value}`
    );
  }).join(",");
}

/** Whether a legend can name a symbol: a whole number, or one character that shows. */
export function canBeNamed(symbol: string): boolean {
  return /^-?\d+$/.test(symbol) || [...symbol].length === 1 && printable(symbol) === symbol;
}
