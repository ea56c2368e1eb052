/** Telling a maze's rows from the lines round them. @module */
import { NAMED_CELLS, symbolOf, valuesOf } from "../split/_values.ts";
import { isRemark, numbersIn, typicalRow } from "./_numbers.ts";
import { FENCE } from "./_openings.ts";
import { commonSymbols, isProse, isRule } from "./_prose.ts";

export type LineKind = "row" | "words" | "numbers" | "rule" | "fence";

/** So much of a line is enough to tell what it is. */
export const LONGEST_SAMPLE = 4096;

/** What a maze's rows are like. */
export interface Likeness {
  /** One of them, as the file has it. */
  row: string;
  /** The characters that they are mostly made of. */
  symbols: Set<string>;
  /** Where they are rows of values: how many each has, and the values that are in more than one. */
  columns: number;
  values: Set<string>;
}

/** `lines` are the first that are not blank. */
export function likenessOf(lines: string[], legend: Map<string, number>): Likeness {
  const rough = {
    row: "",
    symbols: commonSymbols(lines, legend),
    ...commonValues(lines.slice(0, 60)),
  };
  const others = lines.slice(0, 40).filter((line, at) =>
    ["row", "numbers"].includes(kindOf(line, lines[at + 1] ?? lines[at - 1] ?? "", rough))
  );
  return { ...rough, row: typicalRow(others) };
}

/** `inner` is the next line on the way to the maze. */
export function kindOf(line: string, inner: string, rows: Likeness): LineKind {
  // Tildes are water too, in a row that is as long as the next.
  const isWater = line.startsWith("~") && line.length === inner.length && rows.symbols.has("~");
  if (FENCE.test(line) && !isWater) return "fence";
  if (isRowOfValues(line, rows)) return "row";
  if (numbersIn(line, rows)) return "numbers";
  if (isRule(line, rows.symbols)) return "rule";
  const isRemarkHere = isRemark(line, rows) && (rows.row !== "" || line.length !== inner.length);
  return isRemarkHere || isProse(line, inner, rows.symbols) ? "words" : "row";
}

/** Blanks separate values here only between words for cells: elsewhere they may be cells, or prose. */
function tableValues(line: string): string[] {
  if (/[,;\t]/.test(line)) return line.split(/[,;\t]/).map(symbolOf);
  const values = /[a-z]{3}/i.test(line) ? valuesOf(line) : [];
  const cells = values.filter((value) => NAMED_CELLS.includes(value));
  return 2 * cells.length > values.length ? values : [];
}

function commonValues(lines: string[]): Pick<Likeness, "columns" | "values"> {
  const rows = lines.map((line) => tableValues(line.slice(0, LONGEST_SAMPLE)));
  const columns = rows.map(({ length }) => length).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
  const seen = rows.filter(({ length }) => length === columns).flatMap((row) => [...new Set(row)]);
  return { columns, values: new Set(seen.filter((value, at) => seen.indexOf(value) < at)) };
}

/** A row that has values of the maze is no title, although they be words or numbers. */
function isRowOfValues(line: string, { columns, values }: Likeness): boolean {
  const fields = tableValues(line);
  if (columns < 2 || fields.length !== columns || fields.includes("") && !values.has("")) {
    return false;
  }
  return fields.some((field) => field !== "" && (values.has(field) || NAMED_CELLS.includes(field)));
}
