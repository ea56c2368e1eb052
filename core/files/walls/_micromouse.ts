/** `micromouse`: posts and walls, drawn in text. @module */
import { GOAL, type Grid, START, WALL } from "../../grid/grid.ts";
import { findMarks } from "../../grid/marks.ts";
import { type Chunks, encodeAll } from "../../util/bytes.ts";
import type { Format, Target } from "../_format.ts";
import type { Source } from "../source.ts";
import { LONGEST_SAMPLE } from "../text/unwrap/_line_kinds.ts";
import { checkMouseSize, MAX_MOUSE_CELLS, mouseSize } from "./_mouse_cells.ts";

export const micromouse: Format = {
  summary: "a contest maze of posts and walls: o---o",
  extensions: [],
  options: [],
  maxCells: MAX_MOUSE_CELLS,
  drops: ["marks"],
  micromouse: true,
  recognize,
  read: async (source) => (await import("./_read_art.ts")).readMouseArt(source),
  checkSize: checkMouseSize,
  write,
};

/** Posts of `+` are also those of any line art, so such a file must keep all the rules to count. */
function recognize({ body: { lines, literal, numbers }, legend }: Source): boolean {
  if (legend.size > 0 || literal || numbers.length > 0) return false;
  if (/^\s*o[-\s]/i.test(lines[0]) && lines.some((line) => /o-+o|^\s*\||^o( {3}o)+$/i.test(line))) {
    return true;
  }
  const drawn = lines.slice(0, lines.findLastIndex((line) => /^\s*\+/.test(line)) + 1);
  const wall = /\+(-+)\+/.exec(drawn.join("\n"))?.[1];
  if (!wall || !/^\s*\+/.test(lines[0])) return false;
  const posts = new RegExp(
    `^\\s*\\+((${wall}| {${wall.length}})[-+. ])*(${wall}| {${wall.length}})\\+\\s*$`,
  );
  const rooms = /^[ SGE|]*$/i;
  const indent = lines[0].indexOf("+");
  const isOnPost = (at: number): boolean => (at - indent) % (wall.length + 1) === 0;
  const keepsRules = (line: string): boolean =>
    line.length >= LONGEST_SAMPLE || posts.test(line) ||
    rooms.test(line) &&
      [...line].every((symbol, at) => symbol === " " || isOnPost(at) === (symbol === "|"));
  return drawn.length > 1 && drawn.every(keepsRules);
}

function write(grid: Grid, { notes }: Target): Chunks {
  mouseSize(grid);
  const { starts, goals } = findMarks(grid);
  if ([...starts, ...goals].some((at) => grid.rowOf(at) % 2 === 0 || grid.columnOf(at) % 2 === 0)) {
    notes.push("dropped a start or goal that is between two micromouse cells");
  }
  return encodeAll(pieces(grid));
}

function* pieces(grid: Grid): Generator<string> {
  for (let row = 0; row < grid.height; row++) {
    for (const [column, cell] of grid.row(row).entries()) {
      if (column % 2 === 0) yield row % 2 === 0 ? "o" : cell === WALL ? "|" : " ";
      else if (row % 2 === 0) yield cell === WALL ? "---" : "   ";
      else yield cell === START ? " S " : cell === GOAL ? " G " : "   ";
    }
    yield "\n";
  }
}
