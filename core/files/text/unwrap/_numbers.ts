/** Telling a line of numbers round a maze from its rows, which may be numbers too. @module */

const NUMBER_LINE = /^[\s([]*-?\d+(?:[\s,;x×()[\]]+-?\d+){0,6}[\s,;)\]]*$/i;
/** A size or a point, unless the whole maze is that narrow. */
const SHORT = /^[\s([]*(\d{1,3}|\d+[\s,;x×]+\d+)[\s,;)\]]*$/i;

/** One of a maze's rows, and the characters that they are mostly made of. */
interface Rows {
  row: string;
  symbols: Set<string>;
}

/** How many values a line has, between any of the usual separators. */
function valuesIn(line: string): number {
  return line.split(/[\s,;]+/).filter(Boolean).length;
}

/** A row of the maze, among those first `lines` that are no words: a middling one, of the bulkiest kind. */
export function typicalRow(lines: string[]): string {
  const some = lines.filter((line) => !SHORT.test(line));
  if (some.length === 0) return lines[Math.min(6, lines.length - 1)] ?? "";
  const kindOf = (line: string): number => NUMBER_LINE.test(line) ? valuesIn(line) : 0;
  const bulk = new Map<number, number>();
  for (const line of some) bulk.set(kindOf(line), (bulk.get(kindOf(line)) ?? 0) + line.length);
  const [bulkiest] = [...bulk].reduce((most, other) => other[1] >= most[1] ? other : most);
  const alike = some.filter((line) => kindOf(line) === bulkiest);
  return alike.toSorted((a, b) => a.length - b.length)[alike.length >> 1];
}

/** The numbers of a line that is nothing else, unless it is like the rows. */
export function numbersIn(line: string, rows: Rows): number[] | undefined {
  if (line.length > 80 || !NUMBER_LINE.test(line) || /\b0\d|\d{11}/.test(line)) return undefined;
  return isLikeRow(line, rows) ? undefined : line.match(/-?\d+/g)!.map(Number);
}

function isLikeRow(line: string, { row, symbols }: Rows): boolean {
  const isBinary = /^[\s,;01]*$/.test(line);
  const digits = /[2-9]|^\d\d+\s*$/.test(row) ? /\d/g : /[01]/g;
  const hasItsSeparators = [...line.replace(digits, "")].every((character) =>
    row.includes(character)
  );
  const hasItsDigits = row.search(digits) >= 0 ||
    isBinary && (symbols.has("0") || /^[\s,;SAGEFB]*$/i.test(row));
  if (line.trimEnd().length === row.trimEnd().length && hasItsSeparators && hasItsDigits) {
    return true;
  }
  // Blanks that are cells, and not separators.
  if (/^ | {2}/.test(line) && line.length === row.length && row.includes(" ")) return true;
  if (
    /^[\s,;1]*$/.test(line) && /^[ 1SAGEFBP]*$/i.test(row) && /1 | 1/.test(row) && !symbols.has("0")
  ) {
    return true;
  }
  const values = valuesIn(line);
  if (
    values > 2 && values === valuesIn(row) && (/[\d,;\t]/.test(row) || line.length === row.length)
  ) return true;
  // Ones and zeros that are packed, or many, are a row of the wrong length.
  return isBinary && /[01]/.test(row) && (values > 2 || /\d{4}/.test(line));
}

/** Whether a line has a number and is no row, though it has no word: `n=5`, `S 1 1` or `9x9* o12`. */
export function isRemark(line: string, { row }: Rows): boolean {
  const mark = /^\s*(?:[a-z]{1,2}\s*([=:(])\s*\(?\d|\d+\s*(x)\s*\d+\W)/i.exec(line)?.slice(1).join(
    "",
  );
  if (mark) return !row.includes(mark) || !/\d/.test(row);
  return /^\s*[a-z] \d+[ ,]+\d+\s*$/i.test(line) && !/\d/.test(row);
}
