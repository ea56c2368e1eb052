/** The words that refuse a sheet whose reading is not sure. @module */
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import type { Spelling } from "../../../messages/spelling.ts";
import { counted, quoted } from "../../../messages/wording.ts";
import { canBeNamed } from "../../legend.ts";
import { faultAt } from "../split/_sheet.ts";
import { type Census, type Tally, UNDECODED } from "./_census.ts";
import type { Meanings } from "./_readings.ts";

const MOST_NAMED = 8;
/** Two corners of this size fit a terminal side by side. */
const CORNER = { width: 30, height: 7 };

/** Names the `unknown` symbols, above the `advice`. */
export function refusal(census: Census, unknown: Tally[], advice?: string): MazeFormatError {
  const ending = advice
    ? `
${advice}`
    : "";
  if (unknown.length === 0) {
    return new MazeFormatError(`its walls and open cells may be swapped${ending}`);
  }
  const [first, ...others] = unknown.toSorted((a, b) => census.first(a) - census.first(b))
    .slice(0, MOST_NAMED).map((tally) => ({
      ...tally,
      ...census.sheet.placeOf(census.first(tally)),
    }));
  const rest = others.map(({ symbol, count, line }) =>
    `${nameOf(symbol)} (${times(count)}, ${first.within ? "row" : "line"} ${line})`
  );
  if (unknown.length > MOST_NAMED) rest.push(`${unknown.length - MOST_NAMED} more`);
  const message =
    `has ${nameOf(first.symbol)} (${times(first.count)}), whose meaning is not known` +
    (rest.length > 0 ? `. Nor is that of ${rest.join(", ")}` : "");
  return faultAt(first, message + ending);
}

/** What to do about symbols for which no reading is likely. */
export function remedy(symbols: Tally[], spell: Spelling): string {
  if (symbols.some(({ symbol }) => symbol === UNDECODED)) {
    return `If it is not UTF-8, say what it is, as with ${spell("encoding", "latin1")}`;
  }
  const symbol = symbols[0]?.symbol ?? "1";
  if (!canBeNamed(symbol)) return "Remove it, or check that this file is a maze";
  return `If it is a cell, say which with ${
    spell("legend", `wall=${symbol}`)
  } (or open, start, goal, path)`;
}

function nameOf(symbol: string): string {
  return symbol === " " ? "no value" : quoted(symbol);
}

function times(count: number): string {
  return ["once", "twice"][count - 1] ?? counted(count, "time");
}

/** The first corner in which the two readings differ, as each has it. */
export function sideBySide(census: Census, one: Meanings, other: Meanings): string {
  const { grid, alphabet } = census.sheet;
  const differing = census.tallies.filter(({ symbol }) => one.get(symbol) !== other.get(symbol));
  const at = Math.min(...differing.map((tally) => census.first(tally)));
  const left = Math.max(0, grid.columnOf(at) + 2 - CORNER.width);
  const top = Math.max(0, grid.rowOf(at) + 2 - CORNER.height);
  const lines = [["Suggested:", "Or:"]];
  for (let row = top; row < Math.min(grid.height, top + CORNER.height); row++) {
    const symbols = Array.from(
      grid.row(row).subarray(left, left + CORNER.width),
      (byte) => alphabet.symbolOf(byte),
    );
    lines.push(
      [one, other].map((cells) =>
        String.fromCharCode(...symbols.map((symbol) => cells.get(symbol)!))
      ),
    );
  }
  const width = Math.max(...lines.map(([text]) => text.length));
  return lines.map(([first, second]) => `  ${first.padEnd(width)}    ${second}`.trimEnd()).join(
    "\n",
  );
}
