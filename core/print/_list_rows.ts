/** A class list as rows of cells. @module */
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { csvRows } from "../platform/csv.ts";

export interface Row {
  /** Where it begins in the file, from 1. */
  line: number;
  /** Up to the last that is not empty. */
  cells: string[];
  /** Its cells are parted by a comma and a space, as the words of a sentence are. */
  isProse: boolean;
}

/** A spreadsheet's line that names the separator. */
const SEPARATOR_LINE = /^"?sep=(.)"?$/im;

/** That line, and the fence round a list that was pasted from a chat. */
const NO_ROW = /^("?sep=.?"?|```.*)$/gim;

/** The rows that are neither blank nor a rule. Throws a `MazeFormatError` for a quote that is left open. */
export async function rowsOf(given: string): Promise<Row[]> {
  const whole = `${given.normalize().replace(/\r\n?/g, "\n").replaceAll("\ufeff", "")}\n`;
  const text = whole.replace(NO_ROW, "");
  const separator = SEPARATOR_LINE.exec(whole)?.[1] ?? separatorOf(text);
  const rows: Row[] = [];
  let line = 1;
  for (const raw of await csvRows(text, separator)) {
    if (raw.some((cell) => swallowsLines(cell, text))) {
      throw new MazeFormatError("has a quote that is not closed at the end of its cell", line);
    }
    const cells = raw.map((cell) => cell.replace(/\s+/g, " ").trim());
    const length = cells.findLastIndex(Boolean) + 1;
    const isProse = separator === "," && raw.slice(1, length).every((cell) => /^\s/.test(cell));
    if (/[^\s\-=_:]/.test(cells.join(""))) {
      rows.push({ line, cells: cells.slice(0, length), isProse });
    }
    line += raw.join("").split("\n").length;
  }
  return rows;
}

/** The one that most lines have. A comma may be part of a name, so it loses a tie. */
function separatorOf(text: string): string {
  const lines = text.replace(/"[^"]*"/g, "").split("\n");
  const linesWith = (separator: string): number =>
    lines.filter((line) => line.includes(separator)).length;
  const [best] = ["\t", ";", "|", ","].sort((a, b) => linesWith(b) - linesWith(a));
  return linesWith(best) > 0 ? best : ",";
}

/** A cell may span lines only between two quotes of its own. */
function swallowsLines(cell: string, text: string): boolean {
  return cell.includes("\n") && !text.includes(`"${cell.replaceAll('"', '""')}"`);
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

export function rowText(row: Row): string {
  return filledCells(row).join(", ");
}

/** It could be a name, as a number, a code or an address could not. */
export function isWords(cell: string): boolean {
  return /\p{L}/u.test(cell) && !/[\d@]/.test(cell);
}
