/** `art`: walls as lines, in `+-|`, in box drawing or in `|_`. It is written in box drawing. @module */
import { GOAL, type Grid, START, WALL } from "../../grid/grid.ts";
import { type Chunks, encodeAll } from "../../util/bytes.ts";
import type { Format } from "../_format.ts";
import type { Source } from "../source.ts";
import { checkMouseSize, MAX_MOUSE_CELLS, mouseSize } from "./_mouse_cells.ts";
import { ARMS, BOX } from "./_strokes.ts";

export const art: Format = {
  summary: "walls as lines: +-|, box drawing or |_",
  extensions: [],
  options: ["legend"],
  maxCells: MAX_MOUSE_CELLS,
  drops: ["marks"],
  recognize,
  read: async (source) => (await import("./_read_art.ts")).readArt(source),
  checkSize: checkMouseSize,
  write(grid): Chunks {
    mouseSize(grid);
    return encodeAll(pieces(grid));
  },
};

/** Most of the ink is strokes, both across and down. A legend that names a stroke asks for tiles. */
function recognize({ body: { lines }, legend }: Source): boolean {
  const text = lines.slice(0, 60).map((line) => line.slice(0, 200)).join("");
  if (!/[|─-╿∙]/.test(text) || [...legend.keys()].some((symbol) => ARMS.has(symbol))) return false;
  const ink = [...text.replace(/[\s.]/g, "")];
  const strokes = ink.filter((character) => ARMS.has(character));
  return 2 * strokes.length > ink.length && strokes.some((stroke) => stroke !== "|");
}

function* pieces(grid: Grid): Generator<string> {
  const { cells, steps } = grid;
  for (let row = 0; row < grid.height; row++) {
    for (let column = 0; column < grid.width; column++) {
      const at = grid.index(column, row);
      const marker = cells[at] === START ? "S" : cells[at] === GOAL ? "G" : " ";
      if (column % 2 === 1) yield cells[at] === WALL ? "───" : ` ${marker} `;
      else if (row % 2 === 1) yield cells[at] === WALL ? "│" : marker;
      else {yield BOX[
          [0, 1, 2, 3].reduce(
            (arms, side) => cells[at + steps[side]] === WALL ? arms | 1 << side : arms,
            0,
          )
        ];}
    }
    yield "\n";
  }
}
