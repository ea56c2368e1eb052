/** `micromouse`: posts and walls, drawn in text. @module */
import { EMPTY, GOAL, type Grid, START, WALL } from "../../grid/grid.ts";
import { findMarks } from "../../grid/marks.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { quoted } from "../../messages/wording.ts";
import { type Chunks, encodeAll } from "../../util/bytes.ts";
import type { Format, Target } from "../_format.ts";
import { checkSize, secondStart } from "../faults.ts";
import type { Source } from "../source.ts";
import { filled, linesOf } from "../text/_lines.ts";
import { bodyText, withoutFooter } from "../text/unwrap/_body_text.ts";
import {
  checkMouseSize,
  hasBorderGap,
  MAX_MOUSE_CELLS,
  mouseSize,
  postGrid,
  withContestEndpoints,
} from "./_mouse_cells.ts";

export const micromouse: Format = {
  summary: "a contest maze of posts and walls: o---o",
  extensions: [],
  options: [],
  maxCells: MAX_MOUSE_CELLS,
  drops: ["marks"],
  micromouse: true,
  recognize,
  read,
  checkSize: checkMouseSize,
  write,
};

/** Posts of `+` are also those of any line art, so such a file must keep all the rules to count. */
function recognize({ body: { lines, literal, numbers }, legend }: Source): boolean {
  if (legend.size > 0 || literal || numbers.length > 0) return false;
  if (/^\s*o[-\s]/i.test(lines[0]) && lines.some((line) => /o-+o|^\s*\||^o( {3}o)+$/i.test(line))) {
    return true;
  }
  if (!/^\s*\+[-\s]/.test(lines[0]) || !lines.join("").includes("+-")) return false;
  const drawn = lines.slice(0, lines.findLastIndex((line) => /^\s*\+/.test(line)) + 1);
  if (lines[0].length > 4000) return true;
  try {
    return parse(drawn, 1).height > 1;
  } catch (error) {
    if (!(error instanceof MazeFormatError)) throw error;
    return false;
  }
}

function read(source: Source): Grid {
  const { firstLine } = source.body;
  const lines: string[] = [];
  for (const { text, number } of filled(linesOf(withoutFooter(bodyText(source), source)))) {
    checkSize(3, number - firstLine + 1, MAX_MOUSE_CELLS, number);
    while (lines.length < number - firstLine) lines.push("");
    lines.push(text);
  }
  if (lines.length === 0) throw new MazeFormatError("the maze is empty");
  const grid = parse(lines, firstLine);
  // Any line art has posts of "+". There, a gap shows that it is no contest's maze.
  const isArt = !/^\s*o/i.test(lines[0]) && hasBorderGap(grid);
  return isArt ? grid : withContestEndpoints(grid, source.notes);
}

function parse(rawLines: string[], firstLine: number): Grid {
  const lines = rawLines.map((line) => line.replaceAll("\xa0", " ").trimEnd());
  const indent = lines[0].search(/\S|$/);
  // The characters from one post to the next: 4 in contest files, but "+--+" is common too.
  const pitch = Math.max(2, lines[0].slice(indent + 1).search(/[o+]/i) + 1);
  const columns = Math.max(1, Math.ceil((lines[0].length - indent - 1) / pitch));
  const rows = Math.max(1, lines.length >> 1);
  checkSize(2 * columns + 1, 2 * rows + 1, MAX_MOUSE_CELLS);
  const grid = postGrid(columns, rows);
  const end = indent + pitch * columns + 1;

  let startLine = 0;
  lines.forEach((text, row) => {
    const line = firstLine + row;
    const isPostRow = row % 2 === 0;
    const expect = (at: number, allowed: string, what: string): string => {
      const character = text[at] ?? " ";
      if (allowed.includes(character)) return character;
      throw new MazeFormatError(`has ${quoted(character)}, expected ${what}`, line, at + 1);
    };
    for (let at = 0; at < indent; at++) expect(at, " \t", "a space, as in the first line");
    for (let at = indent; at < end; at++) {
      const offset = (at - indent) % pitch;
      const onPost = offset === 0;
      const index = grid.index(2 * Math.floor((at - indent) / pitch) + +!onPost, row);
      if (isPostRow && onPost) {
        // Some files leave out a post that no wall touches, but the edge always has them.
        const inner = at > indent && at < end - 1;
        expect(at, inner ? "oO+.- " : "oO+", 'a post: "o" or "+"');
      } else if (isPostRow) {
        const allowed = offset === 1 ? "- " : text[at - 1] ?? " ";
        if (expect(at, allowed, "a whole wall or a whole gap") === "-") grid.cells[index] = WALL;
      } else if (onPost) {
        if (expect(at, "| ", '"|" or a space') === "|") grid.cells[index] = WALL;
      } else {
        const marker = (grid.cells[index] === EMPTY
          ? expect(at, " SGEsge", '"S", "G" or a space')
          : expect(at, " ", "one marker in a cell")).toUpperCase();
        if (marker === "S" && startLine) {
          throw secondStart(startLine, line, at + 1);
        }
        if (marker === "S") {
          startLine = line;
        }
        if (marker !== " ") {
          grid.cells[index] = marker === "S" ? START : GOAL;
        }
      }
    }
    if (text.length > end) {
      throw new MazeFormatError("is beyond the last post of the first line", line, end + 1);
    }
  });
  if (lines.length !== grid.height) {
    const message = "is the last, but is not the bottom wall\nThe file may have been cut short";
    throw new MazeFormatError(message, firstLine + lines.length - 1);
  }
  return grid;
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
