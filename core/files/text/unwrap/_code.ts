/** The maze among the literals of a piece of code. @module */
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { type NamedLevel, pickLevel } from "../../_level_choice.ts";
import type { Source } from "../../source.ts";
import { type Line, lineEnd, type Lines, type Passage, passageFrom, passageOf } from "../_lines.ts";
import { bodyText, passedOver, type Surroundings } from "./_body_text.ts";
import { LONGEST_SAMPLE } from "./_line_kinds.ts";
import { type LiteralRow, scanLiteral } from "./_literal.ts";
import { LITERAL_START } from "./_openings.ts";

interface Literal extends NamedLevel {
  rows: Lines;
  width: number;
  height: number;
  /** Where it ends in the passage. */
  end: number;
}

/** So many lines after the first literal are searched for others. */
const MOST_LINES = 20_000;

/** The rows of the one maze, or of the level that was asked for. */
export function rowsInCode(source: Source, what: string): Surroundings & { rows: Lines } {
  const body = bodyText(source);
  const passage = passageOf(body.text);
  const all = literalsIn(passage);
  // Pairs are directions or points, where there is anything wider.
  const wide = all.filter(({ width }) => width > 2);
  const [first, ...others] = wide.length > 0
    ? wide
    : all.slice(0, 1).concat(all.slice(1).filter(({ height }) => height > 1));
  if (!first) throw new MazeFormatError("the maze is empty");
  const stray = others.find(({ width, height }) => height === 1 && width === first.width);
  if (stray) {
    throw new MazeFormatError(
      "could be one more row\nKeep just the maze, as one literal",
      stray.line,
    );
  }
  const mazes = [first, ...others.filter(({ height }) => height > 1)];
  const { rows } = pickLevel(mazes, source.options.level);
  // Beside several mazes, a start or a goal could be another's.
  if (mazes.length > 1) return { ...body, words: "", rows };
  return { ...passedOver(body, passageFrom(passage, first.end), what, source), rows };
}

function literalsIn(passage: Passage): Literal[] {
  const { text } = passage;
  const literals = literalsAt(passage, text.search(/\S|$/));
  let at = literals[0]?.end ?? text.length;
  for (let line = 0; line < MOST_LINES && at < text.length; line++) {
    at = lineEnd(text, at) + 1;
    const opening = text.slice(at, Math.min(lineEnd(text, at), at + 200));
    if (!LITERAL_START.test(opening) || /^\s*(print|console|System|puts)/.test(opening)) continue;
    try {
      const found = literalsAt(passage, at);
      literals.push(...found);
      at = found[0]?.end ?? at;
    } catch (error) {
      // It is other code.
      if (!(error instanceof MazeFormatError)) throw error;
    }
  }
  return literals;
}

/** The literal whose statement begins at `from`, or each of its parts where it is a list of mazes. */
function literalsAt(passage: Passage, from: number): Literal[] {
  const before = LITERAL_START.exec(passage.text.slice(from, from + 200))?.[0] ?? "";
  const name = /(\w+)\s*(?:\[\w*\]\s*)*(?::[^=]*)?=/.exec(before)?.[1];
  const start = from + before.length;
  const groups: { first: LiteralRow; height: number }[] = [];
  const scan = scanLiteral(passage, start);
  let next = scan.next();
  for (; !next.done; next = scan.next()) {
    groups[next.value.group] ??= { first: next.value, height: 0 };
    groups[next.value.group].height++;
  }
  const end = next.value;
  return groups.map(({ first, height }) => {
    function* rows(): Generator<Line> {
      for (const row of scanLiteral(passage, start)) if (row.group === first.group) yield row;
    }
    const sample = first.text.slice(0, LONGEST_SAMPLE);
    const width = first.within === "brackets"
      ? sample.trim().split(sample.includes(",") ? "," : /\s+/).length
      : sample.length;
    return { name, line: first.number, rows: { [Symbol.iterator]: rows }, width, height, end };
  });
}
