/** `movingai`: the maps of the Moving AI pathfinding benchmarks. @module */
import { type Chunks, inChunks } from "../../util/bytes.ts";
import { EMPTY, Grid, WALL } from "../../grid/grid.ts";
import { MazeFormatError } from "../../util/maze_format_error.ts";
import { counted, grouped, quoted } from "../../util/wording.ts";
import { checkSize } from "../faults.ts";
import type { Format } from "../format.ts";
import { MOVINGAI_START } from "../preamble.ts";
import { wholeLines } from "../whole_file.ts";

const MAX_CELLS = 100_000_000;

export const movingai: Format = {
  summary: "a Moving AI benchmark map",
  extensions: [".map"],
  options: [],
  maxCells: MAX_CELLS,
  drops: ["markers", "marks"],
  recognize: ({ body: { lines } }) =>
    MOVINGAI_START.test(lines[0]) &&
    lines.slice(0, 5).some((line) => /^\s*(width|map)\b/i.test(line)),
  read: (source) => wholeLines(source, parse),
  write,
};

function parse(lines: string[], firstLine: number): Grid {
  const size: Record<string, number> = {};
  let at = 0;
  for (; !/^\s*map\s*$/i.test(lines[at] ?? ""); at++) {
    if (!MOVINGAI_START.test(lines[at] ?? "")) {
      const found = at < lines.length ? `has ${quoted(lines[at])}` : "is missing";
      throw new MazeFormatError(
        `${found}, expected "height N", "width N" or "map"`,
        firstLine + at,
      );
    }
    const [key, value] = lines[at].trim().toLowerCase().split(/\s+/);
    if (key === "type" && value.includes("-")) {
      throw new MazeFormatError(
        `gives the type ${
          quoted(value)
        }, whose rows hold more than terrain\nOnly "octile" maps are read`,
        firstLine + at,
      );
    }
    size[key] = Number(value);
  }
  const { width, height } = size, mapLine = firstLine + at;
  if (width === undefined || height === undefined) {
    throw new MazeFormatError('has "map" before both "height" and "width" are given', mapLine);
  }
  checkSize(width, height, MAX_CELLS, mapLine);

  const rows = lines.slice(at + 1).map((line) => line.trimEnd());
  rows.forEach((row, index) => {
    const line = mapLine + 1 + index, stray = row.search(/[^.GS@OTW]/i);
    if (index === height) {
      throw new MazeFormatError(`is a row beyond the height of ${height}`, line);
    }
    if (stray >= 0) {
      throw new MazeFormatError(
        `has ${quoted(row[stray])}, expected one of .GS@OTW`,
        line,
        stray + 1,
      );
    }
    if (row.length !== width) {
      throw new MazeFormatError(
        `has ${counted(row.length, "cell")}, but the width is ${width}`,
        line,
      );
    }
  });
  if (rows.length < height) {
    const message = `is followed by ${counted(rows.length, "row")}, but the height is ${
      grouped(height)
    }`;
    throw new MazeFormatError(`${message}\nThe file may have been cut short`, mapLine);
  }

  const grid = Grid.filled(width, height, WALL), encoder = new TextEncoder();
  const cellOf = new Uint8Array(128).fill(WALL);
  for (const open of encoder.encode(".GSgs")) cellOf[open] = EMPTY;
  rows.forEach((row, index) => {
    const cells = grid.row(index);
    for (let column = 0; column < width; column++) cells[column] = cellOf[row.charCodeAt(column)];
  });
  return grid;
}

function* write(grid: Grid): Chunks {
  yield new TextEncoder().encode(`type octile\nheight ${grid.height}\nwidth ${grid.width}\nmap\n`);
  for (const chunk of inChunks(grid.text())) {
    yield chunk.map((cell) => cell === WALL ? 0x40 : cell === 0x0a ? cell : 0x2e);
  }
}
