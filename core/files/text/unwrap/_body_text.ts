/** The text of a maze, from below its title up to its closing fence or its footer. @module */
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { quoted } from "../../../messages/wording.ts";
import { TWO_MAZES } from "../../faults.ts";
import type { Source } from "../../source.ts";
import { countLines, filled, firstOf, lineEnd, linesOf, type Text } from "../_lines.ts";
import { unquoted } from "./_body.ts";
import { isRemark, numbersIn } from "./_numbers.ts";
import { FENCE } from "./_openings.ts";
import { decodedPieces } from "./_pieces.ts";
import { isProse, isRule, shareOf } from "./_prose.ts";

/** From below the title, up to a closing fence. */
export function bodyText(source: Source): Text {
  const { titles, quoting, topLine, fenced } = source.body;
  if (titles.length > 0) {
    source.asides.add(titles.join("\n"));
    const more = titles.length > 1 ? " and the text after it" : "";
    source.leaveOut(`skipped the title ${quoted(titles[0])}${more}`);
  }
  if (quoting) source.note(`took the ${quoted(quoting)} off each line`);

  function* pieces(): Generator<string> {
    let linesAbove = topLine - 1;
    for (const piece of decodedPieces(source.file, source.options.encoding)) {
      let from = 0;
      for (; linesAbove > 0 && from < piece.length; linesAbove--) from = lineEnd(piece, from) + 1;
      yield unquoted(piece.slice(from), quoting);
    }
  }
  const text = { pieces, number: topLine, offset: quoting.length };
  return fenced ? upToFence(text, source) : text;
}

function upToFence(text: Text, source: Source): Text {
  function* pieces(): Generator<string> {
    let { number } = text;
    const remaining = text.pieces();
    for (const piece of remaining) {
      const fence = piece.search(/^[ \t]*(```|~~~)/m);
      const above = fence < 0 ? piece : piece.slice(0, fence);
      number += countLines(above, 0, above.length);
      yield above;
      if (fence < 0) continue;
      const below = [piece.slice(lineEnd(piece, fence)), ...remaining];
      passOver(
        { ...text, pieces: () => below.values(), number },
        "the text after the closing fence",
        source,
      );
    }
  }
  return { ...text, pieces };
}

/** A footer lies within so many characters of the end. A line that is longer than this is a row. */
const LONGEST_FOOTER = 16_000;
const LONGEST_FOOTER_LINE = 2000;

export function withoutFooter(text: Text, source: Source): Text {
  function* pieces(): Generator<string> {
    // The end is held back, since it may turn out to have the footer in it.
    let held = "";
    for (const piece of text.pieces()) {
      if (piece.length > LONGEST_FOOTER + LONGEST_FOOTER_LINE) {
        yield held;
        held = "";
      }
      held += piece;
    }
    yield held.slice(0, footerStart(held, source));
  }
  return { ...text, pieces };
}

/** Where the lines of words and numbers at the end of `text` begin. */
function footerStart(text: string, source: Source): number {
  const { symbols, row, numbers: header } = source.body;
  const startOf = (end: number): number => end === 0 ? 0 : text.lastIndexOf("\n", end - 1) + 1;
  const highest = Math.max(text.search(/\S|$/), text.length - LONGEST_FOOTER);
  let cut = text.length;
  let firstWords = "";
  let end = text.length;
  const numbers: number[] = [];
  source.footer = [];
  for (;;) {
    end = lineEnd(text, Math.max(0, text.slice(0, end).trimEnd().length - 1));
    const start = startOf(end);
    const line = text.slice(start, end);
    if (start <= highest || line.length > LONGEST_FOOTER_LINE) break;
    // In a spreadsheet's row, one number among empty values is a marker.
    const given = /^[\s,;]*\d+\s*[,;][\s,;]*$/.test(line)
      ? undefined
      : numbersIn(line, source.body);
    if (given) {
      numbers.unshift(...given);
      // Below rows of numbers, it could be a row that was cut short, unless a header counts the rows.
      if (
        numbers.length === 4 || header.length > 0 ||
        ![row, ...symbols].some((text) => /\d/.test(text))
      ) {
        cut = start;
        source.footer = [...numbers];
      }
    } else if (
      isProse(line, text.slice(startOf(start - 1), start - 1), symbols) ||
      isRemark(line, source.body)
    ) {
      cut = start;
      firstWords = line;
    } else if (cut < text.length && isRule(line, symbols)) cut = start;
    else if (!/^[\s,;"]*$/.test(line)) break;
    end = start;
  }
  source.asides.add(text.slice(cut));
  if (firstWords) source.leaveOut(`skipped the footer ${quoted(firstWords.trim())}`);
  return cut;
}

/** Notes that the text after a maze is ignored, unless it holds a second maze. */
export function passOver(rest: Text, what: string, source: Source): void {
  const lines = filled(linesOf(rest));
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
  source.asides.add(firstOf(lines, 100).map(({ text }) => text.slice(0, 200)).join("\n"));
  if (hasWords) source.leaveOut(`ignored ${what}`);
}
