/** `pyamaze` and `hex`: formats that list the walls of each room. @module */
import { GOAL, START } from "../../grid/grid.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { counted, quoted } from "../../messages/wording.ts";
import type { Format } from "../_format.ts";
import { type FoundGrid, withNotes } from "../_found.ts";
import { checkSize, TWO_MAZES } from "../faults.ts";
import type { Source } from "../source.ts";
import { filled, linesOf, passageOf } from "../text/_lines.ts";
import { bodyText, rowsText } from "../text/unwrap/_body_text.ts";
import { HEX_ROW, PYAMAZE_START } from "../text/unwrap/_openings.ts";
import { isProse } from "../text/unwrap/_prose.ts";
import { gridFromBits, MAX_MOUSE_CELLS, mouseIndex, WALL_BITS } from "./_mouse_cells.ts";

export const pyamaze: Format = {
  summary: "lines of cell,E,W,N,S, as pyamaze saves them",
  extensions: [],
  options: [],
  maxCells: MAX_MOUSE_CELLS,
  isTentative: true,
  recognize: ({ body }) => PYAMAZE_START.test(body.opening),
  read: readPyamaze,
};

export const hex: Format = {
  summary: "a hex digit a room, then two x,y: 42's A-Maze-ing",
  extensions: [],
  options: [],
  maxCells: MAX_MOUSE_CELLS,
  isTentative: true,
  recognize: isHex,
  read: readHex,
};

const SIDES: Record<string, number> = {
  N: WALL_BITS.north,
  E: WALL_BITS.east,
  S: WALL_BITS.south,
  W: WALL_BITS.west,
};
const POINT = /^[\s([]*(\d+)\s*,\s*(\d+)[\s)\]]*$/;

async function readPyamaze(source: Source): Promise<FoundGrid> {
  const { text: body, notes } = rowsText(source);
  const passage = passageOf(body);
  // A comma inside the brackets of "(row, column)" separates nothing, even where it has no quotes.
  const text = passage.text.replace(/"?\((\d+),\s*(\d+)\)"?/g, "($1-$2)");
  const { recordsIn } = await import("./_records.ts");
  const [head, ...records] = await recordsIn({ ...passage, text });
  const names = head?.fields.map((name) => name.toUpperCase()) ?? [];
  if (!["CELL", ...Object.keys(SIDES)].every((name) => names.includes(name))) {
    throw new MazeFormatError("is not the header cell,E,W,N,S", head?.line);
  }
  const walls = new Map<string, number>();
  let columns = 0;
  let rows = 0;
  for (const { fields, line: number } of records) {
    const field = (name: string): string => fields[names.indexOf(name)] ?? "";
    const match = /^\(([1-9]\d*)-([1-9]\d*)\)$/.exec(field("CELL"));
    const sides = Object.keys(SIDES).map((side) => ({
      bit: SIDES[side],
      open: Number(field(side) || NaN),
    }));
    if (!match || sides.some(({ open }) => open !== 0 && open !== 1)) {
      throw new MazeFormatError(
        'does not give "(row, column)" and 0 or 1 for each side',
        number,
      );
    }
    const row = Number(match[1]);
    const column = Number(match[2]);
    if (walls.has(`${row}, ${column}`)) {
      throw new MazeFormatError(`gives the cell (${row}, ${column}) again`, number);
    }
    walls.set(
      `${row}, ${column}`,
      sides.reduce((sum, { bit, open }) => open ? sum : sum + bit, 0),
    );
    columns = Math.max(columns, column);
    rows = Math.max(rows, row);
    checkSize(2 * columns + 1, 2 * rows + 1, MAX_MOUSE_CELLS, number);
  }
  if (rows === 0) throw new MazeFormatError("the maze is empty");
  const found = gridFromBits(columns, rows, (x, y) => {
    const place = `${rows - y}, ${x + 1}`;
    const bits = walls.get(place);
    if (bits !== undefined) return bits;
    throw new MazeFormatError(
      `no line gives the cell (${place}) of ${rows} rows and ${columns} columns`,
    );
  });
  const { grid } = found;
  grid.cells[mouseIndex(grid, 0, rows - 1)] = GOAL;
  grid.cells[mouseIndex(grid, columns - 1, 0)] = START;
  return withNotes([
    ...notes,
    "put the start at the bottom right and the goal at the top left, as pyamaze does",
  ], found);
}

/** Rows of hex digits, whose rooms nearly all agree about the walls between them. */
function isHex({ body: { lines, numbers }, legend }: Source): boolean {
  const end = lines.findIndex((line) => !HEX_ROW.test(line));
  const rows = lines.slice(0, end < 0 ? 20 : Math.min(end, 20)).map((line) =>
    line.trim().slice(0, 100)
  );
  // Ones and zeros with a marker or two are tiles, however well they agree.
  const others = rows.join("").replace(/[01]/g, "").length;
  if (legend.size > 0 || numbers.length > 0 || 10 * others <= rows.join("").length) return false;
  const has = (x: number, y: number, bit: number): boolean =>
    (parseInt(rows[y][x], 16) & bit) !== 0;
  let walls = 0;
  let agreed = 0;
  rows.forEach((row, y) => {
    walls += 2 * row.length;
    for (let x = 0; x < row.length; x++) {
      if (has(x, y, SIDES.W) === (x === 0 || has(x - 1, y, SIDES.E))) agreed++;
      if (has(x, y, SIDES.N) === (y === 0 || has(x, y - 1, SIDES.S))) agreed++;
    }
  });
  return agreed >= 0.9 * walls && (walls >= 18 && rows.length > 2 || POINT.test(lines[end] ?? ""));
}

function readHex(source: Source): FoundGrid {
  const { text: body, notes } = bodyText(source);
  const rows: string[] = [];
  const ends: [x: number, y: number, line: number][] = [];
  for (const { text: line, number, gap } of filled(linesOf(body))) {
    const text = line.trim();
    const point = POINT.exec(text);
    if (point && rows.length > 0 && ends.length < 2) {
      ends.push([Number(point[1]), Number(point[2]), number]);
    } else if (ends.length === 2 && /^[NESW]+$/i.test(text)) {
      notes.push("ignored the route that it lists");
    } else if (ends.length === 2 && isProse(text.slice(0, 500), "", new Set("0123456789ABCDEF"))) {
      notes.push("ignored its footer");
    } else if (!HEX_ROW.test(text)) {
      throw new MazeFormatError(`has ${quoted(text)}, expected hex digits or x,y`, number);
    } else if (ends.length > 0 || gap > 0 && rows.length > 0) {
      throw new MazeFormatError(TWO_MAZES, number);
    } else if (text.length !== (rows[0] ?? text).length) {
      throw new MazeFormatError(
        `has ${counted(text.length, "room")}, but the first row has ${rows[0].length}`,
        number,
      );
    } else checkSize(2 * text.length + 1, 2 * rows.push(text) + 1, MAX_MOUSE_CELLS, number);
  }
  if (rows.length === 0) throw new MazeFormatError("the maze is empty");
  const columns = rows[0].length;
  const top = rows.length - 1;
  const found = gridFromBits(columns, rows.length, (x, y) => parseInt(rows[top - y][x], 16));
  const { grid } = found;
  for (const [at, [x, y, line]] of [...ends.entries()].reverse()) {
    if (x >= columns || y > top) {
      throw new MazeFormatError(
        `has the point ${x},${y}, outside the ${columns}x${rows.length} rooms`,
        line,
      );
    }
    grid.cells[mouseIndex(grid, x, top - y)] = at === 0 ? START : GOAL;
  }
  return withNotes([...new Set(notes)], found);
}
