import { EMPTY, type Grid } from "../../grid/grid.ts";
import { counted } from "../../util/wording.ts";

/**
 * Notes on a maze without a header whose spaces may be layout and not cells. They are still read as
 * cells, since a maze may really have open columns.
 */
export function doubtsAbout(grid: Grid): string[] {
  const isOpenColumn = (column: number): boolean => {
    for (let row = 0; row < grid.height; row++) {
      if (grid.cells[grid.index(column, row)] !== EMPTY) return false;
    }
    return true;
  };
  if (grid.height < 3) return [];
  let indent = 0;
  while (indent < grid.width && isOpenColumn(indent)) indent++;
  let gap = indent + 1;
  while (gap < grid.width && isOpenColumn(gap)) gap += 2;

  const doubts: string[] = [];
  if (indent > 0) {
    doubts.push(
      `every row begins with ${counted(indent, "space")}, read as open cells: ` +
        "if that is an indent, remove it",
    );
  }
  if (gap >= grid.width && gap > indent + 3) {
    doubts.push("every other column is open: if those spaces only separate cells, remove them");
  }
  return doubts;
}
