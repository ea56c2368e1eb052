/** `matrix`: ones and zeros, as spreadsheets and NumPy save them. @module */
import { GOAL, type Grid, START, WALL } from "../../grid/grid.ts";
import type { Chunks } from "../../util/bytes.ts";
import type { Format } from "../_format.ts";
import type { FoundGrid } from "../_found.ts";
import { namesSides } from "../json/_cells.ts";
import type { Source } from "../source.ts";
import { separatorOf } from "./split/_separators.ts";
import { isScenarioLine } from "./unwrap/_openings.ts";

const MAX_CELLS = 100_000_000;

export const matrix: Format = {
  summary: "1 for a wall, 0 for an open cell, S and G",
  extensions: [".csv"],
  options: ["legend", "costs", "invert", "keepMargin"],
  maxCells: MAX_CELLS,
  drops: ["marks"],
  recognize,
  read,
  write,
};

/** Values with separators, whatever they stand for, or else mostly ones and zeros. */
function recognize({ body: { lines, opening, titles }, legend }: Source): boolean {
  if ([...titles, opening].some(namesSides)) return true;
  if (isScenarioLine(opening)) return false;
  const rows = lines.slice(0, 26).map((row) => row.slice(0, 400));
  const sample = rows.join("\n");
  if (!/[\d,;\t'"e]/i.test(sample.replace(/^\t+|\s+$/gm, ""))) return false;
  if (separatorOf(rows.map((row) => row.trimStart()), legend)) return true;
  const digits = sample.match(/[01]/g)?.length ?? 0;
  const others = [...sample.replace(/[\s01SAGEFB]/gi, "")].filter((other) => !legend.has(other));
  return digits > 0 &&
    (others.length === 0 || sample.includes("0") && sample.includes("1") && digits > others.length);
}

async function read(source: Source): Promise<FoundGrid> {
  const { titles, lines, numbers } = source.body;
  const mayListWalls = numbers.length === 2 || [...titles, ...lines.slice(0, 5)].some(namesSides);
  const tables = mayListWalls ? await import("../walls/_wall_tables.ts") : undefined;
  const { readRows } = await import("./read_rows.ts");
  return await tables?.readWallTables(source) ?? readRows(source, MAX_CELLS);
}

function* write(grid: Grid): Chunks {
  const values = new Uint8Array(256).fill(0x30);
  values[WALL] = 0x31;
  values[START] = START;
  values[GOAL] = GOAL;
  const rowsAtOnce = Math.ceil(2 ** 17 / grid.width);
  for (let first = 0; first < grid.height; first += rowsAtOnce) {
    const rows = Math.min(rowsAtOnce, grid.height - first);
    const chunk = new Uint8Array(2 * grid.width * rows).fill(0x2c);
    let at = 0;
    for (let row = 0; row < rows; row++) {
      for (const cell of grid.row(first + row)) {
        chunk[at] = values[cell];
        at += 2;
      }
      chunk[at - 1] = 0x0a;
    }
    yield chunk;
  }
}
