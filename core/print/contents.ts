/** Choosing the puzzles of a book of plain shapes, and putting them in order. @module */
import type { Recipe } from "../generators/puzzle.ts";
import type { Size } from "../raster/picture.ts";
import { type ShapeName, SHAPES } from "../rooms/shapes.ts";
import { type GridName, PITCHES } from "../rooms/tiling.ts";
import type { Progress } from "../util/progress.ts";
import { Random } from "../util/random.ts";
import {
  type DifficultyOf,
  type Entry,
  entryOf,
  hardestOf,
  NARROWEST,
  NARROWEST_IN_KEY,
} from "./entry.ts";
import type { Range } from "./levels.ts";

/** With fewer rooms than this, an outline is not recognized. */
const FEWEST: Record<ShapeName, number> = {
  hexagon: 54,
  triangle: 80,
  diamond: 100,
  circle: 130,
  heart: 190,
  star: 330,
};

/** The outlines that sit well on each grid, for a book that is not told. `undefined` fills the page. */
const SUITED: Record<GridName, (ShapeName | undefined)[]> = {
  square: [undefined, "heart", "circle", undefined, "star", "diamond"],
  hex: ["hexagon", undefined, "heart", "triangle", "star"],
  polar: [undefined],
  triangle: ["triangle", "hexagon", undefined],
  weave: [undefined, "circle", undefined, "heart"],
};

export interface Wanted {
  count: number;
  grids: readonly GridName[];
  shapes?: readonly ShapeName[];
  range: Range;
  seed: number;
  /** The room that one puzzle has on its page, and that its key has, in points. */
  frame: Size;
  keyFrame: Size;
  difficultyOf: DifficultyOf;
}

/** Puzzles that grow through the levels, sorted by their difficulty. */
export function contentsOf(wanted: Wanted, onProgress?: Progress): Entry[] {
  const { count, grids, shapes, range } = wanted;
  const random = new Random(wanted.seed);
  const entries = Array.from({ length: count }, (_, at) => {
    onProgress?.(at);
    const { rooms } = range.at((at + 0.5) / count);
    const grid = grids[at % grids.length];
    const round = Math.floor(at / grids.length);
    const suited = SUITED[grid][round % SUITED[grid].length];
    const shape = shapes
      ? shapes[(at % grids.length + round) % shapes.length]
      : suited && rooms >= FEWEST[suited]
      ? suited
      : undefined;
    const size = sizeFor(grid, shape, Math.max(rooms, shape ? FEWEST[shape] : 0), wanted);
    const algorithm = at % 3 === 2 && grid !== "weave" ? "growing-tree" : "backtracker";
    // Of a few tries, the one with the most to it: by chance, a large maze can have a short and obvious route.
    const tries = Array.from({ length: grid === "polar" ? 6 : 2 }, () => {
      const recipe: Recipe = {
        grid,
        ...size,
        outline: shape && SHAPES[shape](),
        algorithm,
        seed: Math.floor(2 ** 32 * random.fraction()),
        braid: 0,
      };
      return { ...entryOf(recipe, wanted.difficultyOf), shape };
    });
    return hardestOf(tries);
  });
  return entries.sort((a, b) => a.difficulty - b.difficulty);
}

/** The size that gives about so many rooms, unless those would be too small on paper. */
function sizeFor(
  grid: GridName,
  shape: ShapeName | undefined,
  rooms: number,
  { frame, keyFrame }: Wanted,
): { columns: number; rows?: number } {
  const outline = shape && SHAPES[shape]();
  const [across, down] = PITCHES[grid];
  const aspect = grid === "polar"
    ? 1
    : outline
    ? outline.aspect
    : Math.min(1.35, frame.height / frame.width);
  let held = 0;
  for (let at = 0; at < 900; at++) {
    held += +(outline?.holds((at % 30 + 0.5) / 30, (Math.floor(at / 30) + 0.5) / 30) ?? true);
  }
  const fill = grid === "polar" && !outline ? Math.PI / 4 : held / 900;
  const narrowing = grid === "weave" ? 1.7 : 1;
  const most = (size: Size, pitch: number): number =>
    Math.min(size.width, size.height / aspect) / pitch / narrowing;
  const width = Math.min(
    Math.sqrt(rooms * across * down / fill / aspect),
    most(frame, NARROWEST),
    most(keyFrame, NARROWEST_IN_KEY),
  );
  if (grid === "polar") return { columns: Math.max(4, Math.round(width / 2)) };
  const columns = Math.max(outline ? 9 : 5, Math.round(width / across));
  if (!outline) {
    return {
      columns: grid === "triangle" ? columns | 1 : columns,
      rows: Math.max(3, Math.round(width * aspect / down)),
    };
  }
  // The edge of these two outlines runs along the walls of triangles only at certain sizes.
  if (grid === "triangle") {
    return {
      columns: shape === "hexagon"
        ? 8 * Math.round((columns + 1) / 8) + 3
        : 4 * Math.round(columns / 4) + 1,
    };
  }
  return { columns: columns | 1 };
}
