/** Picking one of several mazes in a file. @module */
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { counted, quoted } from "../messages/wording.ts";
import { SeveralMazesError, suggesting, TWO_MAZES } from "./faults.ts";

export interface NamedLevel {
  /** Its title, or the name that it has in code or JSON. */
  name?: string;
  line?: number;
}

const MOST_NAMED = 4;

/** Throws a `MazeFormatError` if there are several and none is `wanted`, or if that one is not there. */
export function pickLevel<Level extends NamedLevel>(
  levels: Level[],
  wanted?: number | string,
): Level {
  if (wanted === undefined) {
    if (levels.length > 1) throw severalLevels(levels);
    return levels[0];
  }
  const matches = /^\d+$/.test(String(wanted))
    ? levels.slice(Number(wanted) - 1, Number(wanted))
    : levelsNamed(levels, String(wanted));
  if (matches.length === 1) return matches[0];
  const how = matches.length === 0 ? "no" : "more than one";
  throw new MazeFormatError(
    `it has ${how} level ${quoted(String(wanted))}: it holds ${listOf(levels)}`,
  );
}

/** A whole name comes before a part of one. */
function levelsNamed<Level extends NamedLevel>(levels: Level[], wanted: string): Level[] {
  const nameOf = ({ name = "" }: Level): string => name.toLowerCase();
  const exact = levels.filter((level) => nameOf(level) === wanted.toLowerCase());
  return exact.length > 0
    ? exact
    : levels.filter((level) => nameOf(level).includes(wanted.toLowerCase()));
}

export function severalLevels(levels: NamedLevel[]): MazeFormatError {
  const [, { line }] = levels;
  const message = `${line ? `${TWO_MAZES}. The file` : "it"} holds ${
    listOf(levels)
  }\nSay which one, by its number or its name`;
  return suggesting(new SeveralMazesError(levels.length, message, line), { level: 1 });
}

function listOf(levels: NamedLevel[]): string {
  const names = [...new Set(levels.flatMap(({ name }) => name ? quoted(name) : []))];
  const shown = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), "..."] : names;
  return counted(levels.length, "maze") + (shown.length > 0 ? ` (${shown.join(", ")})` : "");
}

/** For a file that cannot hold more than one maze. */
export function requireFirstLevel(wanted?: number | string): void {
  pickLevel([{}], wanted);
}
