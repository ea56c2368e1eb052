/** Marking a class: which puzzle an answer belongs to, and its row in the gradebook. @module */
import { basename } from "@std/path";
import type { Grid } from "../../../core/grid/grid.ts";
import type { Inspection } from "../../../core/measure/inspection.ts";
import { printable } from "../../../core/messages/wording.ts";
import { isNamed } from "../../errors.ts";
import { inputName } from "../../reading.ts";

export const GRADEBOOK_HEADER = "file,valid,moves,shortest,reason\n";

/** A spreadsheet runs a field that begins like a formula, unless an apostrophe comes first. */
function field(value: string | number | boolean | null | undefined): string {
  const text = printable(String(value ?? "")).replace(/^\s*[=+\-@]/, "'$&").replace(
    /;(?=\s*[=+\-@"])/g,
    ";'",
  );
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The row for an answer, or for the reason why it could not be marked. */
export function gradebookRow(file: string, result: Inspection | Error): string {
  const fields = result instanceof Error ? [false, null, null, result.message.split("\n")[0]] : [
    result.marked!.valid ?? "undecided",
    result.marked!.valid ? result.marked!.moves : null,
    result.shortest,
    result.marked!.reason,
  ];
  return `${[file, ...fields].map(field).join(",")}\n`;
}

/** What browsers and file managers add to a second file of one name: " (1)", "[2]", " copy 2", " - Copy (3)". */
const COPY_MARKS = /(?<=\d.*)( ?\(\d+\)| ?\[\d+\]|[ _-]+(copy|kopie|copie|copia)[ _-]?\d*)+$/i;

/** Loads the puzzle that `{n}` in `pattern` makes of the last number in an answer's name, with or without zeros. */
export async function pairedPuzzle(
  pattern: string,
  answer: string,
  load: (path: string) => Promise<Grid>,
): Promise<Grid> {
  const digits = basename(answer).replace(/\.[a-z]\w*$/i, "").replace(COPY_MARKS, "").match(/\d+/g)
    ?.at(-1);
  if (!digits) throw new Error(`Cannot mark ${inputName(answer)}: its name has no number for {n}`);
  const bare = digits.replace(/^0+(?=\d)/, "");
  let missing: unknown;
  const padded = [1, 2, 3, 4].map((length) => bare.padStart(length, "0"));
  for (const number of new Set([digits, ...padded])) {
    try {
      return await load(pattern.replaceAll("{n}", number));
    } catch (error) {
      if (!isNamed((error as Error).cause, "NotFound")) throw error;
      missing ??= error;
    }
  }
  throw missing;
}
