/** `text`: a `width height` line, then the rows. `plain`: the rows alone. @module */
import { EMPTY, type Grid, MAX_CELLS } from "../../grid/grid.ts";
import { findMarks } from "../../grid/marks.ts";
import { type Chunks, inChunks } from "../../util/bytes.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { notAGrid } from "../faults.ts";
import type { Format, Target } from "../format.ts";
import type { Source } from "../source.ts";
import { headerLines } from "./unwrap/header.ts";
import { isScenarioLine } from "./unwrap/openings.ts";
import { WRITE_BYTES, writeText } from "./own_text.ts";
import { readColumns, readRows } from "./read_rows.ts";

export const text: Format = {
  summary: 'a "width height" line, then the rows',
  extensions: [".txt"],
  options: ["legend", "costs"],
  maxCells: MAX_CELLS,
  recognize: ({ body }) => !body.literal && headerLines(body.lines).length > 0,
  read: readText,
  write: writeText,
};

export const plain: Format = {
  summary: "the rows alone",
  extensions: [],
  options: ["legend", "costs"],
  maxCells: MAX_CELLS,
  recognize: () => true,
  read: readPlain,
  write: writePlain,
};

/** Reads rows, under a header if there is one. */
export function readText(source: Source): Grid {
  if (isScenarioLine(source.body.opening)) throw notAGrid({ kind: "scenarios" });
  return readRows(source, MAX_CELLS);
}

/** Asked for by name, it takes every column as a cell. */
function readPlain(source: Source): Grid {
  return source.options.inputFormat === "plain" ? readColumns(source) : readText(source);
}

function writePlain(grid: Grid, { notes, spell }: Target): Chunks {
  const refuse = (what: string): MazeFormatError =>
    new MazeFormatError(
      `the plain format cannot hold this maze: ${what} is all open, and would be lost\n` +
        `Use ${spell("format", "text")}, whose header keeps the size`,
    );
  let lastColumnUsed = false;
  let isFirstOpen = true;
  for (let row = 0; row < grid.height; row++) {
    const cells = grid.row(row);
    if (cells.every((cell) => cell === EMPTY)) throw refuse(`row ${row + 1}`);
    isFirstOpen &&= cells[0] === EMPTY;
    lastColumnUsed ||= cells[grid.width - 1] !== EMPTY;
  }
  if (!lastColumnUsed) throw refuse("the last column");
  if (isFirstOpen) {
    notes.push(
      `its first column is all open: read it back with ${
        spell("inputFormat", "plain")
      }, lest that be taken for an indent`,
    );
  }
  const { path, visited } = findMarks(grid);
  if (visited > 0 && path === 0) {
    notes.push("with no header and no path, the visited marks will be read back as open cells");
  }
  return inChunks(grid.text(), WRITE_BYTES);
}
