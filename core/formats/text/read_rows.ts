/** Reading rows of symbols: unwrap them, split them into cells, and give those their meanings. @module */
import type { Grid } from "../../grid/grid.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { suggesting } from "../faults.ts";
import type { Source } from "../source.ts";
import { listSeparator, separatorOf, splitFields } from "./split/fields.ts";
import { agrees, belowHeader, findHeader, type Header, requireAgreement } from "./unwrap/header.ts";
import { filled, firstOf, type Lines, sampleOf } from "./lines.ts";
import { giveMeanings } from "./meanings/meanings.ts";
import type { Sheet } from "./split/sheet.ts";
import { sheetOfCharacters } from "./split/character_rows.ts";
import { splitCharacters, splitExactly } from "./split/characters.ts";
import { placeStatedEnds } from "./meanings/stated_ends.ts";
import { unwrap, type Unwrapped } from "./unwrap/unwrap.ts";

export function readRows(source: Source, maxCells: number): Grid {
  const header = findHeader(source.body);
  const { rows, emptyAfter } = unwrap(source);
  const sheet = split({ rows: belowHeader(rows, header), emptyAfter }, header, source, maxCells);
  const grid = giveMeanings(sheet, source, { sized: header !== undefined });
  placeStatedEnds(grid, header, source);
  return grid;
}

/** Every column as a cell, with no guess about the layout. */
export function readColumns(source: Source): Grid {
  return giveMeanings(splitExactly(unwrap(source), undefined, source), source);
}

function split(
  unwrapped: Unwrapped,
  header: Header | undefined,
  source: Source,
  maxCells: number,
): Sheet {
  const { rows } = unwrapped;
  const sample = sampleOf(filled(rows));
  const separator = listSeparator(rows) ?? separatorOf(sample, source.legend);
  if (separator) {
    const sheet = splitFields(rows, separator, source, maxCells);
    requireAgreement(header, sheet.grid, source);
    return header ? { ...sheet, blanks: undefined } : sheet;
  }
  if (!header) return splitCharacters(rows, source);

  // Blanks are layout only where the header then agrees, and does not agree with them as cells.
  const asWritten = sampleOf(rows).every((row) => row.length === Math.min(header.size[0], 4096));
  const { notes } = source;
  const noted = notes.length;
  const sheet = asWritten && header.size.length === 2
    ? undefined
    : attempt(() => splitCharacters(rows, source));
  if (sheet && agrees(header, sheet.grid, source)) return { ...sheet, blanks: undefined };
  notes.length = noted;
  // Only a "width height" line above rows that may end in spaces can give more than the rows show.
  const mayPad = header.size.length === 2 &&
    !sample.some((row) => row.includes("0") && /^[01SG\s]*$/.test(row));
  if (sheet && !mayPad) requireAgreement(header, sheet.grid, source);
  try {
    return splitExactly(unwrapped, header, source);
  } catch (error) {
    throw earlierFault(error, rows, source) ?? error;
  }
}

/** A stray symbol above the row that contradicts a header is the more likely cause. */
function earlierFault(fault: unknown, rows: Lines, source: Source): MazeFormatError | undefined {
  const last = fault instanceof MazeFormatError && fault.line || 0;
  const above = firstOf(rows, 300).filter(({ number, text }) => number < last && text.trim());
  try {
    if (above.length > 0) giveMeanings(sheetOfCharacters(above, source), source, { sized: true });
  } catch (error) {
    if (error instanceof MazeFormatError && error.column) return suggesting(error);
  }
}

function attempt(split: () => Sheet): Sheet | undefined {
  try {
    return split();
  } catch (error) {
    if (!(error instanceof MazeFormatError)) throw error;
  }
}
