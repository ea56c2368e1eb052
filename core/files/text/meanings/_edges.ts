/** The blanks beside a maze: margin where they lie along a wall, else open cells. @module */
import { type Grid, WALL } from "../../../grid/grid.ts";
import { counted } from "../../../messages/wording.ts";
import type { Source } from "../../source.ts";
import type { Blanks } from "../split/_sheet.ts";

/** Those of the `blanks` that are open cells, if any are. */
export function openEdges(
  grid: Grid,
  blanks: Blanks,
  source: Source,
  allMargin = false,
): Blanks | undefined {
  const { width, height, stride, cells } = grid;
  const kept = (count: number, first: number, step: number, length: number): number => {
    if (source.options.keepMargin) return count;
    if (count === 0 || allMargin) return 0;
    let walls = 0;
    for (let at = 0; at < length; at++) walls += +(cells[first + at * step] === WALL);
    return 2 * walls >= length ? 0 : count;
  };
  const left = kept(blanks.left, grid.index(0, 0), stride, height);
  const right = kept(blanks.right, grid.index(width - 1, 0), stride, height);
  const top = kept(blanks.top, grid.index(0, 0), 1, width);
  const bottom = kept(blanks.bottom, grid.index(0, height - 1), 1, width);
  source.uncropped = {
    width: blanks.left + width + blanks.right,
    height: blanks.top + height + blanks.bottom,
  };
  if (left < blanks.left) {
    source.note(
      `dropped an indent of ${counted(blanks.left, "column")} (${
        source.spell("keepMargin", true)
      } keeps it)`,
    );
  }
  if (left + right + top + bottom === 0) return undefined;
  if (!source.options.keepMargin) {
    source.note("took the blanks at its edge for open cells, since no wall runs along them");
  }
  return { left, right, top, bottom };
}
