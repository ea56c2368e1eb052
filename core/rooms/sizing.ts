/** From a number of rooms to the size that gives it. @module */
import { FEWEST_IN_OUTLINE, layOut, type Plan } from "./layout.ts";
import { PITCHES } from "./tiling.ts";

/** With fewer rooms than this, a mask has nothing to show what it is. */
export const FEWEST_IN_MASK = 120;

/** For more rooms than this, a small layout tells where to begin the search. */
const FEW = 300;
const TRIAL_COLUMNS = 21;
const MOST_COLUMNS = 400;

/** The plan with the nearest number of rooms, unless the outline is too thin for any. */
export function planWith(
  rooms: number,
  { grid, outline, shape }: Pick<Plan, "grid" | "outline"> & { shape?: string },
  layoutOf = layOut,
): Plan | undefined {
  if (!outline && grid !== "polar") {
    const [across, down] = PITCHES[grid];
    const wide = Math.max(grid === "weave" ? 4 : 2, Math.round(Math.sqrt(rooms * down / across)));
    const columns = grid === "triangle" ? wide | 1 : wide;
    return { grid, columns, rows: Math.max(2, Math.round(rooms / columns)) };
  }
  const roomsAt = (columns: number): number => layoutOf({ grid, columns, outline }).cells.length;
  // An odd size gives a heart its tip.
  const step = outline?.mirrors && grid !== "hex" && grid !== "polar" ? 2 : 1;
  let first = grid === "polar" ? 2 : Math.floor(0.8 * Math.sqrt(rooms)) | 1;
  if (rooms > FEW) {
    const trial = grid === "polar" ? TRIAL_COLUMNS >> 1 : TRIAL_COLUMNS;
    const guess = trial * Math.sqrt(rooms / Math.max(roomsAt(trial), trial));
    first = Math.floor(guess - 1) | step - 1;
  }
  let best: { columns: number; miss: number } | undefined;
  for (let columns = first; columns < MOST_COLUMNS; columns += step) {
    if (grid === "triangle" && !hasStraightEdges(shape, columns)) continue;
    const count = roomsAt(columns);
    const miss = Math.abs(Math.log(count / rooms));
    if (count >= FEWEST_IN_OUTLINE && (!best || miss < best.miss)) best = { columns, miss };
    if (best && count >= rooms) break;
  }
  return best && { grid, columns: best.columns, outline };
}

/** The edges of two shapes run along the walls of triangles, but only at certain sizes. */
function hasStraightEdges(shape: string | undefined, columns: number): boolean {
  if (shape === "hexagon") return columns % 8 === 3;
  return shape !== "triangle" || columns % 4 === 1;
}
