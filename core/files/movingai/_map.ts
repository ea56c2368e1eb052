/** `movingai`: the maps of the Moving AI pathfinding benchmarks. @module */
import { EMPTY, Grid, WALL } from "../../grid/grid.ts";
import type { Size } from "../../image/picture.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { counted, grouped, quoted } from "../../messages/wording.ts";
import { type Chunks, inChunks } from "../../util/bytes.ts";
import type { Format } from "../_format.ts";
import type { FoundGrid } from "../_found.ts";
import { checkSize } from "../faults.ts";
import type { Source } from "../source.ts";
import { changed, filled, firstOf, type Line, linesOf } from "../text/_lines.ts";
import { bodyText } from "../text/unwrap/_body_text.ts";
import { MOVINGAI_START } from "../text/unwrap/_openings.ts";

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
  read,
  write,
};

function read(source: Source): FoundGrid {
  const { text: body, notes } = bodyText(source);
  const lines = filled(linesOf(body));
  let leftOut: string | undefined;
  const head = firstOf(lines, 6);
  const { width, height, length } = parseHeader(head);
  const mapLine = head[length - 1].number;
  checkSize(width, height, MAX_CELLS, mapLine);
  const rows = changed(
    lines,
    (line, at) => at < length ? undefined : { ...line, text: line.text.trimEnd() },
  );

  let count = 0;
  for (const { text, number } of rows) {
    if (count === height && /[^.GS@OTW]/i.test(text) && !MOVINGAI_START.test(text)) {
      notes.push("ignored the text after the map");
      break;
    }
    const stray = text.search(/[^.GS@OTW]/i);
    if (count++ === height) {
      throw new MazeFormatError(`is a row beyond the height of ${height}`, number);
    }
    if (stray >= 0) {
      throw new MazeFormatError(
        `has ${quoted(text[stray])}, expected one of .GS@OTW`,
        number,
        stray + 1,
      );
    }
    if (!leftOut && /[^.@]/.test(text)) leftOut = "its kinds of terrain";
    if (text.length !== width) {
      throw new MazeFormatError(
        `has ${counted(text.length, "cell")}, but the width is ${width}`,
        number,
      );
    }
  }
  if (count < height) {
    const message = `is followed by ${counted(count, "row")}, but the height is ${grouped(height)}`;
    throw new MazeFormatError(`${message}\nThe file may have been cut short`, mapLine);
  }

  const grid = Grid.filled(width, height, WALL);
  const cellOf = new Uint8Array(128).fill(WALL);
  for (const open of new TextEncoder().encode(".GSgs")) cellOf[open] = EMPTY;
  let row = 0;
  for (const { text } of rows) {
    if (row === height) break;
    const first = grid.index(0, row++);
    for (let column = 0; column < width; column++) {
      grid.cells[first + column] = cellOf[text.charCodeAt(column)];
    }
  }
  return { grid, notes, leftOut };
}

/** The size, and how many of `lines` there are up to "map". */
function parseHeader(lines: Line[]): Size & { length: number } {
  const size: Record<string, number> = {};
  for (const [at, { text, number }] of lines.entries()) {
    if (/^\s*map\s*$/i.test(text)) {
      if ("width" in size && "height" in size) {
        return { width: size.width, height: size.height, length: at + 1 };
      }
      throw new MazeFormatError('has "map" before both "height" and "width" are given', number);
    }
    if (!MOVINGAI_START.test(text)) {
      throw new MazeFormatError(
        `has ${quoted(text)}, expected "height N", "width N" or "map"`,
        number,
      );
    }
    const [key, value] = text.trim().toLowerCase().split(/\s+/);
    if (key === "type" && value.includes("-")) {
      const message = `gives the type ${quoted(value)}, whose rows hold more than terrain`;
      throw new MazeFormatError(`${message}\nOnly "octile" maps are read`, number);
    }
    size[key] = Number(value);
  }
  throw new MazeFormatError('it has no line "map" above its rows');
}

function* write(grid: Grid): Chunks {
  yield new TextEncoder().encode(`type octile\nheight ${grid.height}\nwidth ${grid.width}\nmap\n`);
  for (const chunk of inChunks(grid.text())) {
    yield chunk.map((cell) => cell === WALL ? 0x40 : cell === 0x0a ? cell : 0x2e);
  }
}
