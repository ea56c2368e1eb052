/** `json`: an object with the rows as strings. @module */
import type { Grid } from "../../grid/grid.ts";
import { encodeAll } from "../../util/bytes.ts";
import type { Format } from "../format.ts";
import { JSON_START } from "../text/unwrap/openings.ts";

export const VERSION = 1;
export const MAX_CELLS = 100_000_000;

export const json: Format = {
  summary: "an object with the rows as strings",
  extensions: [".json"],
  options: ["legend", "costs", "invert", "keepMargin"],
  maxCells: MAX_CELLS,
  recognize: ({ body: { opening, lines } }) =>
    JSON_START.test(opening) &&
    (/^\s*\{/.test(opening) && /"\s*:/.test(opening) || !/\d\s+\d|'/.test(lines[0])),
  read: async (source) => (await import("./read_json.ts")).readJson(source),
  write: (grid) => encodeAll(jsonPieces(grid)),
};

/** The fields that come before the rows. */
export function jsonHead({ width, height }: Grid): Record<string, string | number> {
  return { format: "mazekit", version: VERSION, width, height };
}

export function* jsonPieces(grid: Grid): Generator<string> {
  const { width, height } = grid;
  const decoder = new TextDecoder();
  yield `{"format": "mazekit", "version": ${VERSION}, "width": ${width}, "height": ${height}, "rows": [`;
  for (let row = 0; row < height; row++) {
    yield `${row ? "," : ""}\n"${decoder.decode(grid.row(row))}"`;
  }
  yield "\n]}\n";
}
