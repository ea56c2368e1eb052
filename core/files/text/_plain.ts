/** Rows with no header. Without one, not every maze can be read back. @module */
import { type Grid, VISITED, WALL } from "../../grid/grid.ts";
import { findMarks } from "../../grid/marks.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { type Chunks, inChunks } from "../../util/bytes.ts";
import type { Target } from "../_format.ts";
import type { FoundGrid } from "../_found.ts";
import { fileOf } from "../input.ts";
import { Source } from "../source.ts";
import { readColumns, readText } from "./read_rows.ts";

/** Asked for by name, it takes every column as a cell. */
export function readPlain(source: Source): FoundGrid {
  return source.options.inputFormat === "plain" ? readColumns(source) : readText(source);
}

export function writePlain(grid: Grid, { notes, spell }: Target): Chunks {
  if (!readsBack(grid)) {
    throw new MazeFormatError(
      "the plain format cannot hold this maze: without a header, it would not be read back as it is\n" +
        `Use ${spell("format", "text")}, whose header keeps the size`,
    );
  }
  const { path, visited } = findMarks(grid);
  if (visited > 0 && path === 0) {
    notes.push("with no header and no path, the visited marks will be read back as open cells");
  }
  return inChunks(grid.text());
}

/** Whether reading makes the same maze of a grid's rows, but for its visited marks. */
function readsBack(grid: Grid): boolean {
  // Two walls at the top left, and one at the bottom right, rule out blank edges and separators.
  const [first, second] = grid.row(0);
  const last = grid.row(grid.height - 1).at(-1);
  const { path, visited } = findMarks(grid);
  const hasUsualDots = visited === 0 || path > 0;
  if (hasUsualDots && [first, second, last].every((cell) => cell === WALL)) {
    return true;
  }
  try {
    const { grid: { width, height, cells }, doubt } = readPlain(
      new Source(fileOf(grid.text()), {}),
    );
    return !doubt && width === grid.width && height === grid.height &&
      grid.cells.every((cell, at) => cell === cells[at] || cell === VISITED);
  } catch (error) {
    if (error instanceof MazeFormatError) return false;
    throw error;
  }
}
