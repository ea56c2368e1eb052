/** Reading rows of symbols: unwrap them, split them into cells, and give those their meanings. @module */
import { MAX_CELLS } from "../../grid/grid.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { type FoundGrid, withNotes } from "../_found.ts";
import { notAGrid } from "../faults.ts";
import type { Source } from "../source.ts";
import { filled, firstOf, type Lines, sampleOf } from "./_lines.ts";
import { Census, RARE } from "./meanings/_census.ts";
import { giveMeanings } from "./meanings/_meanings.ts";
import { refusal, remedy } from "./meanings/_refusal.ts";
import { statedInWords } from "./meanings/_stated_ends.ts";
import { sheetOfCharacters } from "./split/_character_rows.ts";
import {
  splitCharacters,
  splitExactly,
  withEvenFrame,
  withoutBlanks,
} from "./split/_characters.ts";
import { evenRowsOf } from "./split/_even_rows.ts";
import { listSeparator, separatorOf } from "./split/_separators.ts";
import { type Sheet, withBlanks } from "./split/_sheet.ts";
import { splitFields, tableOfEven } from "./split/_table.ts";
import {
  type Agreement,
  agreement,
  disagreement,
  type Header,
  headersOf,
  pointsBeside,
} from "./unwrap/_header.ts";
import { isScenarioLine } from "./unwrap/_openings.ts";
import { unwrap, type Unwrapped } from "./unwrap/_unwrap.ts";

export function readRows(source: Source, maxCells: number): FoundGrid {
  const unwrapped = unwrap(source);
  const { sheet, header } = split(unwrapped, headersOf(source.body), source, maxCells);
  const { stated, notes } = pointsBeside(header, unwrapped);
  return withNotes(notes, giveMeanings(sheet, source, { sized: !!header?.size.length, stated }));
}

/** Reads rows, under a header if there is one. */
export function readText(source: Source): FoundGrid {
  if (isScenarioLine(source.body.opening)) throw notAGrid({ kind: "scenarios" });
  return readRows(source, MAX_CELLS);
}

/** Every column as a cell, with no guess about the layout. */
export function readColumns(source: Source): FoundGrid {
  const unwrapped = unwrap(source);
  const sheet = splitExactly(unwrapped, undefined, source);
  return withNotes(
    unwrapped.notes,
    giveMeanings(sheet, source, { stated: statedInWords(unwrapped.words) }),
  );
}

interface Split {
  sheet: Sheet;
  header?: Agreement;
}

function split(unwrapped: Unwrapped, headers: Header[], source: Source, maxCells: number): Split {
  const { rows } = unwrapped;
  const even = unwrapped.areBare ? evenRowsOf(source, maxCells) : undefined;
  const sample = even?.sample ?? sampleOf(filled(rows));
  const separator = even
    ? even.separator
    : listSeparator(rows) ?? separatorOf(sample, source.legend);
  const sheetOf = (): Sheet => {
    if (!even) {
      return separator
        ? splitFields(rows, separator, source, maxCells)
        : splitCharacters(rows, source);
    }
    return separator
      ? tableOfEven(even.sheet, separator, source)
      : withoutBlanks(even.sheet, source);
  };
  if (headers.length === 0) {
    const sheet = sheetOf();
    return { sheet: withEvenFrame(sheet) ?? sheet };
  }

  // Blanks are layout only where the header then agrees, and does not agree with them as cells.
  const [likeliest] = headers;
  const [width, height] = likeliest.size;
  const isSized = !separator && likeliest.size.length === 2;
  if (isSized && even?.sheet.grid.width === width && even.sheet.grid.height === height) {
    return asWritten(even.sheet, likeliest);
  }
  const isAsWritten = isSized &&
    sampleOf(rows).every((row) => row.length === Math.min(width, 4096));
  const sheet = separator ? sheetOf() : isAsWritten ? undefined : attempt(sheetOf);
  const agreed = sheet && underHeader(sheet, headers);
  if (agreed) return agreed;

  // Only a "width height" line above rows that may end in spaces can give more than the rows show.
  const mayPad = isSized &&
    !sample.some((row) => row.includes("0") && /^[01SG\s]*$/.test(row));
  if (sheet && !mayPad || likeliest.size.length === 0) {
    throw disagreement(headers, (sheet ?? sheetOf()).grid);
  }
  try {
    return asWritten(splitExactly(unwrapped, likeliest, source), likeliest);
  } catch (error) {
    const isOnlyMiscounted = sheet && !sheet.short && sheet.grid.width !== width &&
      headers.some(({ size }) => size.includes(sheet.grid.width));
    throw isOnlyMiscounted
      ? disagreement(headers, sheet.grid)
      : earlierFault(error, rows, source) ?? error;
  }
}

function asWritten(sheet: Sheet, header: Header): Split {
  return { sheet, header: { ...agreement([header], sheet.grid)!, note: undefined } };
}

/** The sheet in a size that a header gives: as it is, with the blanks beside it, or with its frame mended. */
function underHeader(sheet: Sheet, headers: Header[]): Split | undefined {
  const fitted = (header: Header, tried?: Sheet): Split | undefined => {
    const agreed = tried && agreement([header], tried.grid);
    const blanks = header.size.length > 0 ? undefined : tried?.blanks;
    return agreed && { sheet: { ...tried, blanks }, header: agreed };
  };
  const [likeliest, ...others] = headers;
  const asItIs = fitted(likeliest, sheet);
  if (asItIs) return asItIs;
  const changed = sheet.isTable ? withBlanks(sheet) : withEvenFrame(sheet);
  const splits = others.flatMap((header) => [fitted(header, sheet), fitted(header, changed)]);
  return fitted(likeliest, changed) ?? splits.find(Boolean);
}

/** A stray symbol above the row that contradicts a header is the more likely cause. */
function earlierFault(fault: unknown, rows: Lines, source: Source): MazeFormatError | undefined {
  const last = fault instanceof MazeFormatError && fault.line || 0;
  const above = firstOf(rows, 300).filter(({ number, text }) => number < last && text.trim());
  if (above.length === 0) return undefined;
  const census = new Census(sheetOfCharacters(above, source));
  const strays = census.tallies.filter(({ symbol, count }) =>
    count <= RARE && !source.legend.has(symbol) && !/^[ #.SGP]$/.test(symbol) &&
    census.count("#") > RARE
  );
  return strays.length > 0 ? refusal(census, strays, remedy(strays, source.spell)) : undefined;
}

function attempt(split: () => Sheet): Sheet | undefined {
  try {
    return split();
  } catch (error) {
    if (!(error instanceof MazeFormatError)) throw error;
  }
}
