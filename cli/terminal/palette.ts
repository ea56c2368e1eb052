/**
 * The colours of cells, from the 256 that terminals share. They suit light and dark backgrounds,
 * and the path differs from the rest in brightness as well as in hue.
 *
 * @module
 */
import { bgRgb8, bold, rgb8 } from "@std/fmt/colors";

export const CELL_COLOURS: Record<string, number> = {
  "#": 60,
  " ": 234,
  ".": 94,
  "P": 214,
  "S": 39,
  "G": 205,
  "@": 231,
};

/** A row of maze characters, still as text, with the route standing out. */
export function colorRow(row: string): string {
  return row.replace(/#+|\.+|P+|S|G+/g, (run) => {
    if (run[0] === "#") return rgb8(run, 103);
    return run[0] === "." ? rgb8(run, 244) : bgRgb8(rgb8(bold(run), 16), CELL_COLOURS[run[0]]);
  });
}
