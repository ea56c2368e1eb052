/** The text of a maze, from below its title up to its closing fence or its footer. @module */
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { quoted } from "../../../messages/wording.ts";
import { CHUNK_BYTES } from "../../../util/bytes.ts";
import { TWO_MAZES } from "../../faults.ts";
import type { Source } from "../../source.ts";
import {
  filled,
  firstOf,
  lineEnd,
  linesIn,
  type Passage,
  passageFrom,
  passageOf,
  type Text,
  textOf,
} from "../_lines.ts";
import { type Body, unquoted } from "./_body.ts";
import { kindOf } from "./_line_kinds.ts";
import { FENCE } from "./_openings.ts";
import { decodedPieces } from "./_pieces.ts";
import { shareOf } from "./_prose.ts";

/** What stood round a maze. */
export interface Surroundings {
  notes: string[];
  /** The words, which may name its ends. */
  words: string;
  /** The numbers below its rows. */
  footer: number[];
}

export interface BodyText extends Surroundings {
  text: Text;
  hasFooter?: boolean;
}

/** From below the title, up to a closing fence. */
export function bodyText(source: Source): BodyText {
  const { titles, quoting, topLine, fence } = source.body;
  const more = titles.length > 1 ? " and the text after it" : "";
  const notes = titles.length > 0 ? [`skipped the title ${quoted(titles[0])}${more}`] : [];
  if (quoting) notes.push(`took the ${quoted(quoting)} off each line`);

  function* pieces(): Generator<string> {
    let linesAbove = topLine - 1;
    for (const piece of decodedPieces(source.file, source.options.encoding)) {
      let from = 0;
      for (; linesAbove > 0 && from < piece.length; linesAbove--) from = lineEnd(piece, from) + 1;
      yield unquoted(piece.slice(from), quoting);
    }
  }
  const text = { pieces, number: topLine, offset: quoting.length };
  const body = { text, notes, words: titles.join("\n"), footer: [] };
  return fence ? upToFence(body, source) : body;
}

function upToFence(body: BodyText, source: Source): BodyText {
  const passage = passageOf(body.text);
  const fence = passage.text.search(new RegExp(`^[ \\t]*${source.body.fence}`, "m"));
  if (fence < 0) return body;
  const text = textOf({ ...passage, text: passage.text.slice(0, fence) });
  const rest = passageFrom(passage, lineEnd(passage.text, fence));
  return { ...passedOver(body, rest, "the text after the closing fence", source), text };
}

/** `around`, with the `rest` of the file as more words. Throws if that holds a second maze. */
export function passedOver(
  around: Surroundings,
  rest: Passage,
  what: string,
  source: Source,
): Surroundings {
  const lines = filled(linesIn(rest));
  let rowsInARun = 0;
  let hasWords = false;
  for (const { text, number } of lines) {
    const line = text.slice(0, 200).replace(/[[\]{}()"']/g, "");
    const isRow = line.trim().length >= 3 && !FENCE.test(line) &&
      shareOf(line, source.body.symbols) >= 0.6;
    rowsInARun = isRow ? rowsInARun + 1 : 0;
    if (rowsInARun === 2) throw new MazeFormatError(TWO_MAZES, number - 1);
    hasWords ||= /[^\s,;]/.test(line);
  }
  const words = [around.words, ...firstOf(lines, 100).map(({ text }) => text.slice(0, 200))];
  const notes = hasWords ? [...around.notes, `ignored ${what}`] : around.notes;
  return { notes, words: words.join("\n"), footer: around.footer };
}

/** A footer lies within so many bytes of the end. A line of more characters than this is a row. */
const LONGEST_FOOTER = 32_000;
const LONGEST_FOOTER_LINE = 2000;

/** The same, without the lines of words and numbers at its end. */
export function rowsText(source: Source): BodyText {
  const body = bodyText(source);
  const { lines, footer, title } = footerOf(lastLines(body, source), source.body);
  const words = lines.join("\n");
  if (words === "") return body;
  const notes = title ? [...body.notes, `skipped the footer ${quoted(title.trim())}`] : body.notes;
  const text = { ...body.text, pieces: () => withoutLast(body.text.pieces(), words.length) };
  return { text, notes, words: `${body.words}\n${words}`, footer, hasFooter: true };
}

/** Only the end of a long file is decoded for this. The first of the lines may be a part of one. */
function lastLines({ text }: BodyText, { file, options, body }: Source): string[] {
  if (body.fence || file.size <= CHUNK_BYTES) {
    return passageOf(text).text.slice(-LONGEST_FOOTER).split("\n");
  }
  // An even place, for the sake of UTF-16.
  const from = 2 * Math.floor((file.size - LONGEST_FOOTER) / 2);
  return unquoted([...decodedPieces(file, options.encoding, from)].join(""), body.quoting).split(
    "\n",
  );
}

function footerOf(
  lines: string[],
  body: Body,
): { lines: string[]; footer: number[]; title?: string } {
  const first = lines.findIndex((line) => line.trim() !== "");
  const hasDigits = [body.row, ...body.symbols].some((text) => /\d/.test(text));
  const numbers: number[] = [];
  let cut = lines.length;
  let footer: number[] = [];
  let title: string | undefined;
  for (let at = lines.length - 1; at > first && lines[at].length <= LONGEST_FOOTER_LINE; at--) {
    const line = lines[at];
    if (/^[\s,;"]*$/.test(line)) continue;
    const kind = kindOf(line, lines[at - 1], body);
    // In a spreadsheet's row, one number among empty values is a marker.
    if (kind === "numbers" && !/^[\s,;]*\d+\s*[,;][\s,;]*$/.test(line)) {
      numbers.unshift(...line.match(/-?\d+/g)!.map(Number));
      // Below rows of numbers, it could be a row that was cut short, unless a header counts the rows.
      if (hasDigits && numbers.length !== 4 && body.numbers.length === 0) continue;
      footer = [...numbers];
    } else if (kind === "words") title = line;
    else if (kind !== "rule" || cut === lines.length) break;
    cut = at;
  }
  return { lines: lines.slice(cut), footer, title };
}

/** The end of each piece is held back, until it is clear that enough follows. */
function* withoutLast(pieces: Iterable<string>, length: number): Generator<string> {
  let held = "";
  for (const piece of pieces) {
    if (piece.length >= length) {
      yield held;
      held = "";
    }
    held += piece;
  }
  yield held.slice(0, -length);
}
