/** From a number of rooms to the size that gives it. @module */
import type { LayOut } from "./any_layout.ts";
import { FEWEST_IN_OUTLINE, type Plan } from "./layout.ts";
import type { Outline } from "./shapes.ts";
import { isOutlined, PITCHES } from "./tiling.ts";

/** With fewer rooms than this, a mask has nothing to show what it is, unless its outline is drawn. */
export const FEWEST_IN_MASK = 120;

/** For more rooms than this, a small layout tells where to begin the search. */
const FEW = 300;
const TRIAL_COLUMNS = 21;
const MOST_COLUMNS = 400;

/** The plan with the nearest number of rooms, unless the outline is too thin for any. */
export function planWith(
  rooms: number,
  { grid, outline, shape }: Pick<Plan, "grid" | "outline"> & { shape?: string },
  layoutOf: LayOut,
): Plan | undefined {
  if (!outline && grid !== "polar") {
    const [across, down] = PITCHES[grid];
    const wide = Math.max(grid === "weave" ? 4 : 2, Math.round(Math.sqrt(rooms * down / across)));
    const columns = grid === "triangle" ? wide | 1 : wide;
    return { grid, columns, rows: Math.max(2, Math.round(rooms / columns)) };
  }
  const roomsAt = (columns: number): number => layoutOf({ grid, columns, outline }).cells.length;
  if (isOutlined(grid)) {
    const columns = columnsInOutline(rooms, outline!, roomsAt);
    return columns === undefined ? undefined : { grid, columns, outline };
  }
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

/** The samples across an outline, by which its area is measured. */
const SAMPLES = 48;

/** A shape that has too few rooms at so many times the size that its area asks for is too thin. */
const MOST_ENLARGED = 1.7;

/** The width at which an outline has the area of so many rooms. */
export function columnsByArea(rooms: number, { aspect, holds }: Outline): number {
  const shares = Array.from({ length: SAMPLES }, (_, nth) => (nth + 0.5) / SAMPLES);
  const held = shares.flatMap((y) => shares.filter((x) => holds(x, y))).length;
  return Math.min(MOST_COLUMNS, Math.sqrt(rooms / (aspect * held / SAMPLES ** 2)));
}

/** Cutting rooms to an outline is slow, so the search begins at the size that the area gives. */
function columnsInOutline(
  rooms: number,
  outline: Outline,
  roomsAt: (columns: number) => number,
): number | undefined {
  const guess = columnsByArea(rooms, outline);
  const miss = (columns: number): number => Math.abs(Math.log(roomsAt(columns) / rooms));
  let best: number | undefined;
  for (
    let columns = Math.max(2, Math.floor(guess));
    columns <= MOST_ENLARGED * guess + 1;
    columns++
  ) {
    const count = roomsAt(columns);
    if (count >= FEWEST_IN_OUTLINE && (!best || miss(columns) < miss(best))) best = columns;
    if (best && count >= (rooms > FEW ? NEARLY.many : NEARLY.few) * rooms) break;
  }
  return best;
}

/** The share of the rooms that is near enough. With many, another try takes long and shows little. */
const NEARLY = { few: 0.95, many: 0.88 };

/** The edges of two shapes run along the walls of triangles, but only at certain sizes. */
function hasStraightEdges(shape: string | undefined, columns: number): boolean {
  if (shape === "hexagon") return columns % 8 === 3;
  return shape !== "triangle" || columns % 4 === 1;
}
