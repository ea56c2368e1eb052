/** Rows with no header. Without one, not every maze can be read back. @module */
import { EMPTY, type Grid, VISITED, WALL } from "../../grid/grid.ts";
import { findMarks } from "../../grid/marks.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { type Chunks, inChunks } from "../../util/bytes.ts";
import type { Target } from "../_format.ts";
import { fileOf } from "../input.ts";
import { Source } from "../source.ts";
import { WRITE_BYTES } from "./own_text.ts";
import { readColumns, readText } from "./read_rows.ts";

/** Asked for by name, it takes every column as a cell. */
export function readPlain(source: Source): Grid {
  return source.options.inputFormat === "plain" ? readColumns(source) : readText(source);
}

export function writePlain(grid: Grid, { notes, spell }: Target): Chunks {
  const refuse = (what: string): MazeFormatError =>
    new MazeFormatError(
      `the plain format cannot hold this maze: ${what} is all open, and would be lost\n` +
        `Use ${spell("format", "text")}, whose header keeps the size`,
    );
  let lastColumnUsed = false;
  for (let row = 0; row < grid.height; row++) {
    const cells = grid.row(row);
    if (cells.every((cell) => cell === EMPTY)) throw refuse(`row ${row + 1}`);
    lastColumnUsed ||= cells[grid.width - 1] !== EMPTY;
  }
  if (!lastColumnUsed) throw refuse("the last column");
  const { path, visited } = findMarks(grid);
  if (visited > 0 && path === 0) {
    notes.push("with no header and no path, the visited marks will be read back as open cells");
  }
  if (!readsBack(grid)) {
    notes.push(
      readsBack(grid, "plain")
        ? `its blanks will be taken for layout, unless it is read back with ${
          spell("inputFormat", "plain")
        }`
        : `without a header it will not be read back as it is: ${spell("format", "text")} has one`,
    );
  }
  return inChunks(grid.text(), WRITE_BYTES);
}

/** Whether reading makes the same maze of a grid's rows, but for its visited marks. */
function readsBack(grid: Grid, inputFormat?: string): boolean {
  // Two walls at the top left rule out an indent, separators, and walls of another symbol.
  const [first, second] = grid.row(0);
  if (first === WALL && second === WALL) return true;
  try {
    const { width, height, cells } = readPlain(new Source(fileOf(grid.text()), { inputFormat }));
    return width === grid.width && height === grid.height &&
      grid.cells.every((cell, at) => cell === cells[at] || cell === VISITED);
  } catch (error) {
    if (error instanceof MazeFormatError) return false;
    throw error;
  }
}
