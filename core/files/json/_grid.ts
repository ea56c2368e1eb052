/** A grid as JSON, which is version 1. @module */
import type { Grid } from "../../grid/grid.ts";

export const VERSION = 1;

export const MAX_JSON_CELLS = 100_000_000;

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
