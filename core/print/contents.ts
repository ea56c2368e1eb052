/** Choosing the puzzles of a book, and putting them in order. @module */
import { carvePuzzle, type Recipe } from "../generators/puzzle.ts";
import type { Size } from "../raster/picture.ts";
import type { RoomGraph } from "../rooms/room_graph.ts";
import { type ShapeName, SHAPES } from "../rooms/shapes.ts";
import { type GridName, PITCHES } from "../rooms/tiling.ts";
import { namesOf, oneOf } from "../messages/names.ts";
import type { Progress } from "../util/progress.ts";
import { Random } from "../util/random.ts";
import { quoted } from "../messages/wording.ts";

/** How hard a book's puzzles are. */
export type Level = "kids" | "easy" | "medium" | "hard" | "expert";

/** The rooms of a puzzle in the middle of each level. */
const ROOMS: Record<Level, number> = { kids: 60, easy: 170, medium: 400, hard: 850, expert: 1600 };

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
  levels: readonly Level[];
  seed: number;
  /** The room that one puzzle has on its page, and that its key has, in points. */
  frame: Size;
  keyFrame: Size;
  difficultyOf(graph: RoomGraph, route: number[]): number;
}

export interface Entry {
  graph: RoomGraph;
  route: number[];
  shape?: ShapeName;
  level: Level;
  difficulty: number;
  recipe: Recipe;
}

/** A pencil needs this many points from wall to wall, and the eye that follows a key this many. */
const NARROWEST = 7.5;
const NARROWEST_IN_KEY = 3.8;

/** One level, or a range such as `easy..hard`. Throws a `RangeError` for any other text. */
export function levelsIn(range: string): Level[] {
  const names = namesOf(ROOMS);
  const ends = range.split("..").map((name) => names.indexOf(oneOf("difficulty", name, names)));
  if (ends.length > 2 || ends[0] > ends.at(-1)!) {
    throw new RangeError(
      `The difficulty is ${
        quoted(range)
      }, expected a range from easier to harder, such as easy..hard`,
    );
  }
  return names.slice(ends[0], ends.at(-1)! + 1);
}

/** Puzzles that grow through the levels, sorted by their difficulty. */
export function contentsOf(wanted: Wanted, onProgress?: Progress): Entry[] {
  const { count, grids, shapes, levels } = wanted;
  const random = new Random(wanted.seed);
  const first = Math.log(0.8 * ROOMS[levels[0]]);
  const last = Math.log(1.25 * ROOMS[levels.at(-1)!]);
  const entries = Array.from({ length: count }, (_, at) => {
    onProgress?.(at);
    const rooms = Math.exp(first + (last - first) * (at + 0.5) / count);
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
      const graph = carvePuzzle(recipe);
      const route = graph.shortestRoute()!;
      return {
        graph,
        route,
        shape,
        recipe,
        difficulty: wanted.difficultyOf(graph, route),
      };
    });
    return tries.reduce((best, other) => other.difficulty > best.difficulty ? other : best);
  });
  return entries.sort((a, b) => a.difficulty - b.difficulty).map((entry, at) => ({
    ...entry,
    level: levels[Math.floor(at * levels.length / count)],
  }));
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
