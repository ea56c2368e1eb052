/** The blanks beside a maze: margin where they lie along a wall, else open cells. @module */
import { EMPTY, Grid, WALL } from "../../../grid/grid.ts";
import { counted } from "../../../messages/wording.ts";
import type { Source } from "../../source.ts";
import type { Blanks } from "../split/sheet.ts";
import { everyColumn } from "../split/characters.ts";

/** Those of the `blanks` that are open cells, if any are. */
export function openEdges(
  grid: Grid,
  blanks: Blanks,
  source: Source,
  allMargin = false,
): Blanks | undefined {
  const { width, height, stride, cells } = grid;
  const kept = (count: number, first: number, step: number, length: number): number => {
    if (count === 0 || allMargin) return 0;
    let walls = 0;
    for (let at = 0; at < length; at++) walls += +(cells[first + at * step] === WALL);
    return 2 * walls >= length ? 0 : count;
  };
  const left = kept(blanks.left, grid.index(0, 0), stride, height);
  const right = kept(blanks.right, grid.index(width - 1, 0), stride, height);
  const top = kept(blanks.top, grid.index(0, 0), 1, width);
  const bottom = kept(blanks.bottom, grid.index(0, height - 1), 1, width);
  if (left < blanks.left) {
    source.note(`dropped an indent of ${counted(blanks.left, "column")} (${everyColumn(source)})`);
  }
  if (left + right + top + bottom === 0) return undefined;
  source.note("took the blanks at its edge for open cells, since no wall runs along them");
  return { left, right, top, bottom };
}

export function padded(grid: Grid, edges?: Blanks): Grid {
  if (!edges) return grid;
  const { width, height } = grid;
  const { left, right, top, bottom } = edges;
  const larger = Grid.filled(left + width + right, top + height + bottom, EMPTY);
  for (let row = 0; row < height; row++) larger.row(top + row).set(grid.row(row), left);
  return larger;
}
