/** `num`: a micromouse maze as one line of `X Y N E S W` for each cell. @module */
import type { Grid } from "../../grid/grid.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { quoted } from "../../messages/wording.ts";
import { type Chunks, encodeAll } from "../../util/bytes.ts";
import type { Format, Target } from "../_format.ts";
import { type FoundGrid, withNotes } from "../_found.ts";
import { checkSize } from "../faults.ts";
import type { Source } from "../source.ts";
import { filled, linesOf } from "../text/_lines.ts";
import { rowsText } from "../text/unwrap/_body_text.ts";
import {
  BORDER_GAP_NOTE,
  checkMouseSize,
  gridFromBits,
  hasBorderGap,
  MAX_MOUSE_CELLS,
  mouseSize,
  WALL_BITS,
  wallBits,
  withContestEndpoints,
} from "./_mouse_cells.ts";

const LINE = /^\s*(\d+)\s+(\d+)\s+([01])\s+([01])\s+([01])\s+([01])\s*$/;

const BITS = Object.values(WALL_BITS);

/** The coordinates of the mazes that are so small that they could be a matrix of six columns. */
const TINY = ["00", "00 01", "00 10", "00 01 10 11"];

export const num: Format = {
  summary: "a micromouse maze as lines of X Y N E S W",
  extensions: [".num"],
  options: [],
  maxCells: MAX_MOUSE_CELLS,
  drops: ["markers", "marks"],
  micromouse: true,
  isTentative: true,
  recognize,
  read,
  checkSize: checkMouseSize,
  write,
};

function recognize({ body, legend }: Source): boolean {
  const lines = body.lines;
  if (legend.size > 0 || !LINE.test(lines[0] ?? "")) return false;
  const places = lines.map((line) => LINE.exec(line)?.slice(1, 3).join("") ?? "?");
  // A matrix begins many of its rows alike.
  const cells = lines.map((line) => LINE.exec(line)?.slice(1, 3).join());
  const areMostlyNew = 4 * new Set(cells).size > 3 * cells.length;
  return areMostlyNew && places.some((place) => /[2-9]|\d{3}/.test(place)) ||
    TINY.includes(places.join(" "));
}

function read(source: Source): FoundGrid {
  const { spell } = source;
  const { text: body, notes } = rowsText(source);
  const walls = new Map<string, number>();
  let columns = 0;
  let rows = 0;
  for (const { text, number: line } of filled(linesOf(body))) {
    const fields = LINE.exec(text)?.slice(1).map(Number);
    if (!fields) {
      throw new MazeFormatError(
        `has ${quoted(text)}, expected X Y N E S W with 0 or 1 for each wall`,
        line,
      );
    }
    const [x, y, ...flags] = fields;
    if (walls.has(`${x}, ${y}`)) {
      throw new MazeFormatError(`gives the cell (${x}, ${y}) again`, line);
    }
    walls.set(`${x}, ${y}`, BITS.reduce((sum, bit, side) => sum + bit * flags[side], 0));
    columns = Math.max(columns, x + 1);
    rows = Math.max(rows, y + 1);
    checkSize(2 * columns + 1, 2 * rows + 1, MAX_MOUSE_CELLS, line);
  }
  for (let cell = 0; cell < columns * rows; cell++) {
    const place = `${Math.floor(cell / rows)}, ${cell % rows}`;
    if (!walls.has(place)) {
      throw new MazeFormatError(`no line gives the cell (${place}) of ${columns}x${rows}`);
    }
  }
  if (columns <= 2 && rows <= 2) {
    notes.push(
      `read as micromouse cells: if it is a matrix, use ${spell("inputFormat", "matrix")}`,
    );
  }
  const found = gridFromBits(columns, rows, (x, y) => walls.get(`${x}, ${y}`)!);
  return withNotes(notes, withContestEndpoints(found));
}

function write(grid: Grid, { notes }: Target): Chunks {
  const { columns, rows } = mouseSize(grid);
  if (hasBorderGap(grid)) notes.push(BORDER_GAP_NOTE);
  function* lines(): Generator<string> {
    for (let x = 0; x < columns; x++) {
      for (let y = 0; y < rows; y++) {
        const bits = wallBits(grid, x, y);
        yield `${x} ${y} ${BITS.map((bit) => bits & bit ? 1 : 0).join(" ")}\n`;
      }
    }
  }
  return encodeAll(lines());
}
