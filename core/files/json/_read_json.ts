/** Reading our own object, a bare array of matrix rows or of strings, or any other JSON that holds a maze. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { counted, grouped, quoted } from "../../messages/wording.ts";
import { type FoundGrid, type FoundPuzzle, withNotes } from "../_found.ts";
import { requireFirstLevel } from "../_level_choice.ts";
import { checkSize } from "../faults.ts";
import type { Source } from "../source.ts";
import { countLines, type Lines, type Passage, passageOf } from "../text/_lines.ts";
import { giveMeanings } from "../text/meanings/_meanings.ts";
import { statedInWords } from "../text/meanings/_stated_ends.ts";
import { sheetOfCharacters } from "../text/split/_character_rows.ts";
import { listSeparator } from "../text/split/_separators.ts";
import type { Sheet } from "../text/split/_sheet.ts";
import { splitFields } from "../text/split/_table.ts";
import { bodyText } from "../text/unwrap/_body_text.ts";
import { rowsInCode } from "../text/unwrap/_code.ts";
import { scanLiteral } from "../text/unwrap/_literal.ts";
import { readConnectionLists } from "./_connection_lists.ts";
import { readForeign } from "./_foreign.ts";
import { MAX_JSON_CELLS, VERSION } from "./_grid.ts";
import { puzzleFromJson } from "./puzzle.ts";
import { parseJson } from "./syntax.ts";

/** What an object may hold besides its rows. */
const MAX_OTHER_CHARACTERS = 10_000_000;
const NOT_OURS = 'the JSON has "format": "mazekit", but not as mazekit writes it';

export function readJson(source: Source): FoundGrid | FoundPuzzle {
  const { text: body, notes } = bodyText(source);
  const passage = passageOf(body);
  const { text } = passage;
  if (/^\s*\{/.test(text) && /"format"\s*:\s*"mazekit"/.test(text)) {
    requireFirstLevel(source.options.level);
    return withNotes(notes, fromObject(passage, source));
  }
  const isForeign = /^[\s[]*\{/.test(text) || ROOM_FLAGS.test(text);
  return isForeign ? withNotes(notes, fromOthers(passage, source)) : fromArray(source);
}

/** Rows of rooms that are each a list of four flags, and no list of mazes that are four cells wide. */
const ROOM_FLAGS =
  /^\s*\[\s*\[\s*\[(\s*(0|1|true|false)\s*,){3}\s*(0|1|true|false)\s*\](?=[^]*?\]\s*\]\s*,\s*\[)/;

/** All of such a file is parsed, which takes many bytes for each of its own. */
const MOST_FOREIGN_CHARACTERS = 100_000_000;

function fromOthers({ text, number }: Passage, source: Source): FoundGrid {
  if (text.length > MOST_FOREIGN_CHARACTERS) {
    throw new MazeFormatError(
      `the JSON is past the limit of ${
        grouped(MOST_FOREIGN_CHARACTERS)
      } characters for any but a bare array of rows`,
    );
  }
  const json = parseJson(text, number);
  const connected = text.includes("connection_list")
    ? readConnectionLists(json, source)
    : undefined;
  return connected ?? readForeign(json, source);
}

function fromArray(source: Source): FoundGrid {
  const { rows, notes, words } = rowsInCode(source, "the text after the JSON");
  return withNotes(
    notes,
    giveMeanings(sheetOf(rows, source), source, { stated: statedInWords(words) }),
  );
}

/** In JSON a blank is never layout. */
function sheetOf(rows: Lines, source: Source): Sheet {
  const separator = listSeparator(rows);
  return separator
    ? splitFields(rows, separator, source, MAX_JSON_CELLS)
    : sheetOfCharacters(rows, source, true);
}

/** The rows are cut out first, since `JSON.parse` would take many bytes for each of their cells. */
export function fromObject(passage: Passage, source: Source): FoundGrid | FoundPuzzle {
  if (
    /"passages"\s*:/.test(passage.text) && /"version"\s*:\s*[23]\s*[,}]/.test(passage.text) &&
    passage.text.length < 2e8
  ) {
    return { puzzle: puzzleFromJson(parseJson(passage.text, passage.number)), notes: [] };
  }
  const { text } = passage;
  const key = /"rows"\s*:\s*(?=\[)/.exec(text);
  const from = key ? key.index + key[0].length : 0;
  let count = 0;
  let to = 0;
  if (key) {
    const scan = scanLiteral(passage, from);
    let next = scan.next();
    for (; !next.done; next = scan.next()) count++;
    to = next.value;
  }
  if (text.length - (to - from) > MAX_OTHER_CHARACTERS) throw new MazeFormatError(NOT_OURS);
  const stub = key ? `[]${"\n".repeat(countLines(text, from, to))}` : "";
  const fields = parseJson(text.slice(0, from) + stub + text.slice(to), passage.number);
  const { format, version, width, height, rows } = Object(fields) as Record<string, unknown>;
  if (format !== "mazekit") throw new MazeFormatError(NOT_OURS);
  if (version !== VERSION) {
    const found = version === undefined
      ? "no version"
      : `version ${
        typeof version === "number"
          ? version
          : quoted(typeof version === "string" ? version : JSON.stringify(version))
      }`;
    if (version === 2 || version === 3) return { puzzle: puzzleFromJson(fields), notes: [] };
    const remedy = typeof version === "number" && version > VERSION
      ? "\nA newer mazekit wrote it"
      : "";
    throw new MazeFormatError(`the JSON has ${found}, expected version 1, 2 or 3${remedy}`);
  }
  if (typeof width !== "number" || typeof height !== "number" || !Array.isArray(rows)) {
    throw new MazeFormatError(
      'the JSON needs the numbers "width" and "height", and an array "rows"',
    );
  }
  checkSize(width, height, MAX_JSON_CELLS);
  if (count !== height) {
    throw new MazeFormatError(`the JSON has ${counted(count, "row")}, but a height of ${height}`);
  }
  const sheet = sheetOf({ [Symbol.iterator]: () => scanLiteral(passage, from) }, source);
  const { row = 0, length = sheet.grid.width } = sheet.grid.width === width && sheet.short || {};
  if (length !== width) {
    throw new MazeFormatError(
      `row ${row + 1} of the JSON has ${counted(length, "cell")}, expected ${width}`,
    );
  }
  return giveMeanings(sheet, source, { sized: true });
}
