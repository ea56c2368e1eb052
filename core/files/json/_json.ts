/** `json`: an object with the rows as strings. @module */
import { encodeAll } from "../../util/bytes.ts";
import type { Format } from "../_format.ts";
import { JSON_START } from "../text/unwrap/_openings.ts";
import { jsonPieces, MAX_JSON_CELLS } from "./_grid.ts";

export const json: Format = {
  summary: "an object with the rows as strings",
  extensions: [".json"],
  options: ["legend", "costs", "invert", "keepMargin"],
  maxCells: MAX_JSON_CELLS,
  recognize: ({ body: { opening, lines } }) =>
    JSON_START.test(opening) &&
    (/^\s*\{/.test(opening) && /"\s*:/.test(opening) || !/\d\s+\d|'/.test(lines[0])),
  read: async (source) => (await import("./_read_json.ts")).readJson(source),
  write: (grid) => encodeAll(jsonPieces(grid)),
};
