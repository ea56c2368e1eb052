/** `text`: a `width height` line, then the rows. `plain`: the rows alone. @module */
import { MAX_CELLS } from "../../grid/grid.ts";
import type { Format } from "../_format.ts";
import { writeText } from "./own_text.ts";

export const text: Format = {
  summary: 'a "width height" line, then the rows',
  extensions: [".txt"],
  options: ["legend", "costs", "invert", "keepMargin"],
  maxCells: MAX_CELLS,
  recognize: ({ body }) => !body.literal && body.numbers.length > 0,
  read: async (source) => (await import("./read_rows.ts")).readText(source),
  write: writeText,
};

export const plain: Format = {
  summary: "the rows alone",
  extensions: [],
  options: ["legend", "costs", "invert", "keepMargin"],
  maxCells: MAX_CELLS,
  recognize: () => true,
  read: async (source) => (await import("./_plain.ts")).readPlain(source),
  write: async (grid, target) => (await import("./_plain.ts")).writePlain(grid, target),
};
