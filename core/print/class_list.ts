/** The names in a teacher's list: a name a line, or a table's column of names. @module */
import { MazeFormatError } from "../messages/maze_format_error.ts";
import type { Spelling } from "../messages/spelling.ts";
import { quoted } from "../messages/wording.ts";
import { decoderFor } from "../platform/decoding.ts";

const HEADING =
  /^((first|last|family|full|given|sur|fore|pupil|student|child)('?s)?[ _-]?)?(names?)?:?$|^children$/i;

/** Throws a `MazeFormatError` for a file that is no text. */
export function textOfList(
  file: Uint8Array,
  encoding: string | undefined,
  spell: Spelling,
): string {
  const text = decoderFor(file, encoding).decode(file);
  if (text.includes("\0")) {
    throw new MazeFormatError("it is no text\nSave a spreadsheet as CSV, or type a name a line");
  }
  if (!text.includes("\ufffd")) return text;
  const line = text.slice(0, text.indexOf("\ufffd")).split("\n").length;
  throw new MazeFormatError(
    `line ${line} is not ${encoding ?? "UTF-8"}\nSave it as UTF-8, or try ${
      spell("encoding", "latin1")
    }`,
  );
}

/** A title and other notes may fill this many rows above the heading. */
const MOST_TITLE_ROWS = 8;

/**
 * Empty rows, a heading and all above it are passed over, and a heading such as "Name" picks the
 * column. Unless `isTable`, a comma with a space after it is part of a name, as in "Lovelace, Ada".
 * Throws a `MazeFormatError` where there are no names.
 */
export function namesIn(text: string, isTable = false): string[] {
  const lines = (text.normalize().match(/(?:(?<![^,;\t\r\n])"(?:[^"]|"")*"|[^\r\n])+/g) ?? [])
    .filter((line) => line.trim() && !/^"?sep=.?"?$|^```/i.test(line));
  const isCommon = (separator: string): boolean =>
    2 * lines.filter((line) => line.replace(/"[^"]*"/g, "").includes(separator)).length >=
      lines.length;
  const separator = ["\t", ";"].find(isCommon) ?? (isTable ? "," : ",(?! )");
  const rows = lines.map((line) => cellsOf(line, separator));
  const heading = rows.slice(0, MOST_TITLE_ROWS).findLastIndex((row) => row.some(isHeading));
  const isOneList = !isTable && lines.length === 1 && lines[0].split(/[,;]/).length > 2;
  const columns = nameColumns(rows[heading] ?? ["name"]);
  const cells = isOneList
    ? cellsOf(lines[0], "[,;]")
    : rows.slice(heading + 1).map((row) =>
      columns.map((column) => row[column] ?? "").join(" ").trim()
    );
  const names = cells.filter(Boolean);
  const column = heading < 0
    ? "its first column"
    : `its column ${quoted(rows[heading][columns[0]])}`;
  const remedy = 'Put the names in a column whose heading is "Name"';
  if (names.length === 0) throw new MazeFormatError(`${column} has no names\n${remedy}`);
  if (names.length > 1 && names.slice(1).every((name) => /^[\d.]+$/.test(name))) {
    throw new MazeFormatError(`${column} has numbers, not names\n${remedy}`);
  }
  return names;
}

/** A given name and a family name are joined. Beside a "Name", a "Student" is likely a number. */
function nameColumns(headings: string[]): number[] {
  const columnOf = (kind: RegExp): number =>
    headings.findIndex((cell) => isHeading(cell) && kind.test(cell));
  const both = [/^(first|given|fore)/i, /^(last|sur|family)/i].map(columnOf);
  if (!both.includes(-1)) return both;
  const named = columnOf(/^(?!last|sur|family).*name/i);
  return [named < 0 ? headings.findIndex(isHeading) : named];
}

function isHeading(cell: string): boolean {
  return cell !== "" && HEADING.test(cell);
}

function cellsOf(line: string, separator: string): string[] {
  const cell = new RegExp(
    `(?:^|${separator})(?: *"((?:[^"]|"")*)" *|(.*?))(?=${separator}|$)`,
    "gs",
  );
  // The blank makes an empty first cell one that is matched.
  return Array.from(
    ` ${line}`.matchAll(cell),
    ([, inQuotes, bare]) => (inQuotes?.replaceAll('""', '"') ?? bare).replace(/\s+/g, " ").trim(),
  );
}
