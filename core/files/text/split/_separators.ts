/** Finding what separates the values of a row. @module */
import type { Lines } from "../_lines.ts";
import { BLANKS, fieldsOf, NUMBER, symbolOf } from "./_values.ts";

/** What separates the values of these rows, unless each character is a cell. */
export function separatorOf(rows: string[], legend: Map<string, number>): string | undefined {
  const most = (test: (row: string) => boolean): boolean =>
    2 * rows.filter(test).length > rows.length;
  // A row in the sample may have been cut, so its last value says nothing.
  const areValues = (fields: string[]): boolean =>
    fields.length > 1 &&
    2 * fields.filter((field) => field.length === 1 || isValue(symbolOf(field))).length >=
      fields.length;
  // A tab at the end of a row separates nothing, unless others have tabs between their values.
  const hasTabsBetween = rows.some((row) => /\S\t+\S/.test(row));
  const separator = [";", "\t", ","].find((mark) =>
    !legend.has(mark) &&
    most((row) =>
      areValues([...fieldsOf(mark === "\t" && !hasTabsBetween ? row.trimEnd() : row, mark)])
    )
  );
  if (separator) return separator;

  // Blanks separate numbers. But in `1 111 1` they are open cells, between walls of ones.
  const words = rows.map((row) => row.trim().split(/\s+/));
  const all = words.flat();
  if (
    all.some((word) => /^(0\d+|1[01]+|(\d)\2\2+)$/.test(word) && word !== "100" && word !== "10")
  ) return undefined;
  const symbols = all.map(symbolOf);
  const numbers = new Set(symbols.filter((symbol) => NUMBER.test(symbol)));
  const isSpelledOut = (word: string, at: number): boolean =>
    word !== symbols[at] && isValue(symbols[at]);
  const spelled = all.filter(isSpelledOut);
  const spelledOut = spelled.some((word) => !/^[a-z]+$/i.test(word)) ||
    2 * spelled.length > all.length;
  const spaced = 2 * words.filter((row) => row.length > 1).length > rows.length &&
    numbers.size > 1 &&
    5 * symbols.filter((symbol) => NUMBER.test(symbol)).length > symbols.length;
  return (spaced || spelledOut) && 5 * symbols.filter(isValue).length > 4 * symbols.length
    ? BLANKS
    : undefined;
}

/** The same for rows that were lists in code. */
export function listSeparator(rows: Lines): string | undefined {
  const [first] = rows;
  return first?.within !== "brackets" ? undefined : first.text.includes(",") ? "," : BLANKS;
}

function isValue(symbol: string): boolean {
  return [...symbol].length <= 1 || NUMBER.test(symbol) && symbol.length < 9;
}
