/** The names in a teacher's list: a name a line, or a table's first column. @module */
import { MazeFormatError } from "./messages/maze_format_error.ts";
import type { Spelling } from "./messages/spelling.ts";
import { decoderFor } from "./platform/decoding.ts";

const HEADING =
  /^((first|last|full|given|sur|fore|pupil|student|child)('?s)?[ _-]?)?(names?)?:?$|^children$/i;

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

/**
 * A heading and empty rows are passed over. Unless `isTable`, a comma with a space after it is part
 * of a name, as in "Lovelace, Ada". Throws a `MazeFormatError` where there are no names.
 */
export function namesIn(text: string, isTable = false): string[] {
  const lines = text.normalize().split(/\r\n?|\n/).filter((line) => !/^"?sep=.?"?$/i.test(line));
  const separator =
    ["\t", ";"].find((one) => lines.some((line) => line.replace(/"[^"]*"/g, "").includes(one))) ??
      (isTable ? "," : /,(?! )/);
  const firstOf = (line: string): string =>
    /^\s*"((?:[^"]|"")*)"\s*(?:[,;\t]|$)/.exec(line)?.[1].replaceAll('""', '"') ??
      line.split(separator)[0];
  const names = lines.map((line) => firstOf(line).replace(/\s+/g, " ").trim()).filter(Boolean);
  if (HEADING.test(names[0] ?? "")) names.shift();
  if (names.length === 0) throw new MazeFormatError("it has no names in its first column");
  if (names.length > 1 && names.slice(1).every((name) => /^[\d.]+$/.test(name))) {
    throw new MazeFormatError(
      "its first column has numbers, not names\nMove the names to the first column",
    );
  }
  return names;
}
