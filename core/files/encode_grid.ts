/** The bytes of a grid, in any format. @module */
import { croppedGrid } from "../grid/crop.ts";
import type { Grid } from "../grid/grid.ts";
import { findMarks } from "../grid/marks.ts";
import type { Spelling } from "../messages/spelling.ts";
import { FORMATS } from "./table.ts";
import { checkWriteOptions, type Encoded, type WriteOptions } from "./write_options.ts";

export async function encodeGrid(
  grid: Grid,
  options: WriteOptions,
  spell: Spelling,
): Promise<Encoded> {
  const name = checkWriteOptions(options, spell, grid);
  const { drops, write, tileset } = FORMATS[name];
  const notes: string[] = [];
  if (drops) {
    const { starts, goals, path, visited } = findMarks(grid);
    const lost = [
      drops.includes("markers") && starts.length > 0 && "the start",
      drops.includes("markers") && goals.length > 0 && "the goal",
      drops.includes("marks") && path > 0 && "the path",
      drops.includes("marks") && visited > 0 && "the visited marks",
    ].filter(Boolean);
    if (lost.length > 0) notes.push(`dropped what ${name} cannot carry: ${lost.join(", ")}`);
  }
  const shown = options.crop ? croppedGrid(grid, options.crop, options.origin) : grid;
  const chunks = await write!(shown, { options, notes, spell });
  return { chunks, notes, ...tileset && { tileset: await tileset() } };
}
