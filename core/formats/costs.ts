/** Prices for the symbols of a text maze or a matrix. @module */
import { indexAt } from "../grid/coordinates.ts";
import type { Grid } from "../grid/grid.ts";
import type { Cost } from "../grid/prices.ts";
import { quoted } from "../messages/wording.ts";
import type { Alphabet } from "./text/split/sheet.ts";

/** From `digits`, or a list such as `~=4,^=2.5`. Throws a `RangeError` for one that makes no sense. */
export function parseCosts(costs?: string): Map<string, number> {
  if (costs === "digits") return new Map([..."123456789"].map((digit) => [digit, Number(digit)]));
  // A comma can be a symbol too, so split only after a price.
  return new Map((costs?.split(/(?<==[^,=]+),/) ?? []).map((entry) => {
    const [, symbol, text] = /^(.|-?\d+)=(.+)$/su.exec(entry.replaceAll("\ufe0f", "")) ??
      /^\s+(.|-?\d+)=(.+)$/su.exec(entry) ?? [];
    if (!symbol) {
      throw new RangeError(
        `The costs have ${quoted(entry)}, expected digits or a list such as ~=4,^=2.5`,
      );
    }
    const price = Number(text);
    if (price > 0 && price < Infinity) return [symbol, price];
    throw new RangeError(
      `The price of ${quoted(symbol)} is ${quoted(text)}, expected a finite number above 0`,
    );
  }));
}

/** The price of a point, counted from the bottom left, by the symbol that is there. Any other costs 1. */
export function costOfSymbols(
  symbols: Grid,
  alphabet: Alphabet,
  prices: Map<string, number>,
): Cost {
  const table = Float64Array.from(
    { length: 256 },
    (_, byte) => prices.get(alphabet.symbolOf(byte)) ?? 1,
  );
  return (point) => table[symbols.cells[indexAt(symbols, point)]];
}
