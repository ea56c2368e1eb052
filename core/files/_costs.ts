/** Prices for the symbols of a text maze or a matrix. @module */
import type { Grid } from "../grid/grid.ts";
import { type Cost, costIn, Prices } from "../grid/prices.ts";
import { quoted } from "../messages/wording.ts";
import { replaceBytes } from "../platform/simd/byte_counts.ts";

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

/** The price of a point, counted from the bottom left, by its symbol. Any other costs 1. It takes over `symbols`. */
export function costOfSymbols(
  symbols: Grid,
  present: { byte: number; symbol: string }[],
  prices: Map<string, number>,
): Cost {
  const priceOf = (symbol: string): number => prices.get(symbol) ?? 1;
  const values = [...new Set(present.map(({ symbol }) => priceOf(symbol)))];
  const kinds = new Uint8Array(256);
  for (const { byte, symbol } of present) kinds[byte] = values.indexOf(priceOf(symbol));
  replaceBytes(symbols.cells, kinds);
  return costIn(symbols, new Prices(symbols.cells, values));
}
