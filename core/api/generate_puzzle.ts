import { outlineFor } from "../draw/outlines.ts";
import { carvePuzzle, type Recipe } from "../generate/carve_puzzle.ts";
import { braidFault } from "../generate/grid_maze.ts";
import { type GeneratorName, GENERATORS } from "../generate/table.ts";
import { sizeFault } from "../grid/grid.ts";
import { requireKind, requireOptions } from "../messages/kinds.ts";
import { namesOf, oneOf } from "../messages/names.ts";
import { asCode, type Spelling } from "../messages/spelling.ts";
import { loadLayOut } from "../rooms/any_layout.ts";
import { placeNamed } from "../rooms/places.ts";
import type { RoutedGraph } from "../rooms/room_graph.ts";
import { GRID_NAMES, type GridName } from "../rooms/tiling.ts";
import { drawSeed } from "../util/random.ts";
import { withSeed } from "./_with_seed.ts";
import { type Puzzle, puzzleOf } from "./puzzle.ts";

/** Options of {@linkcode generatePuzzle}. Of `shape`, `mask` and `text`, give at most one. */
export interface PuzzleOptions {
  /** Rooms across, or rings for `polar`. It is needed unless there is an `age`. */
  width?: number;
  /** A child's age from 3, which sets the size, and makes `fitted` the default for a shape. */
  age?: number;
  /** Rooms down. By default, as many as make it square or keep its shape's proportions. */
  height?: number;
  /** `square` by default. */
  grid?: GridName;
  /** An outline to fill: a shape's name, or an icon's. */
  shape?: string;
  /** A picture file or a text, whose dark parts get rooms. */
  mask?: Uint8Array | string;
  /** The page of a mask that is a PDF, from 1. */
  pdfPage?: number;
  /** A word whose letters get rooms. A line break begins another line. */
  text?: string;
  /** A TrueType or OpenType font for that word. */
  font?: Uint8Array;
  /** `backtracker` by default. */
  algorithm?: GeneratorName;
  /** From 0 to 2³²−1. Random by default. */
  seed?: number;
  /** The share of dead ends to open into loops, from 0 (the default) to 1. */
  braid?: number;
  /** Where it starts: a side such as `top`, a corner such as `top-left`, `centre`, or `"25%,40%"` from the top left. */
  start?: string;
  /** Where it ends, in the same words. */
  goal?: string;
  /** The icon that it will be drawn with. An end inside a large puzzle gets a clearing for it. */
  startIcon?: string | Uint8Array;
  /** The same for the goal. */
  goalIcon?: string | Uint8Array;
}

/**
 * Makes a puzzle of up to 2,000,000 rooms. Its `seed` is the one that was given or drawn. Rejects
 * with a `RangeError` for an option that is out of range.
 */
export async function generatePuzzle(
  options: PuzzleOptions,
): Promise<Puzzle & { readonly seed: number }> {
  requireOptions(options, {
    width: "number",
    age: "number",
    height: "number",
    grid: "string",
    shape: "string",
    mask: ["object", "string"],
    pdfPage: "number",
    text: "string",
    font: "object",
    algorithm: "string",
    seed: "number",
    braid: "number",
    start: "string",
    goal: "string",
    startIcon: ["string", "object"],
    goalIcon: ["string", "object"],
  });
  if (options.age === undefined) requireKind("the width", options.width, "number");
  const { make } = await puzzleMaker(options, asCode);
  const { seed = drawSeed() } = options;
  return withSeed(puzzleOf(make(seed).graph), seed);
}

/** Checks the options and reads their outline once, to make a puzzle from each of many seeds. */
export async function puzzleMaker(
  options: PuzzleOptions,
  spell: Spelling,
  hasRandomEnds = false,
): Promise<{ grid: GridName; make(seed: number): RoutedGraph }> {
  const recipe = await recipeOf(await withAge(options, spell), spell);
  const layout = (await loadLayOut([recipe.grid]))(recipe);
  return {
    grid: recipe.grid,
    make: (seed) => ({ graph: carvePuzzle({ ...recipe, seed, hasRandomEnds }, layout) }),
  };
}

type SizedOptions = PuzzleOptions & { width: number };

/** With the size, the grid and the ends that a book would give a child of that age. */
async function withAge(options: PuzzleOptions, spell: Spelling): Promise<SizedOptions> {
  const { age, width, height, shape, mask, text } = options;
  if (age === undefined) return { ...options, width: width! };
  if (width !== undefined || height !== undefined) {
    throw new RangeError(`${spell("age")} cannot be used with a size: each sets the rooms`);
  }
  const [{ roomsForAge }, { endsForChildren, sizeWith }] = await Promise.all([
    import("../print/levels.ts"),
    import("../print/puzzle_fitting.ts"),
  ]);
  const hasOutline = (shape ?? mask ?? text) !== undefined;
  const grid = oneOf("grid", options.grid ?? (hasOutline ? "fitted" : "square"), GRID_NAMES);
  const size = await sizeWith(roomsForAge(age), { ...options, grid }, spell);
  const ends = await endsForChildren({ ...options, ...size, grid }, spell);
  const areEndsChosen = (options.start ?? options.goal) !== undefined;
  return { ...options, ...size, ...areEndsChosen ? {} : ends, grid };
}

async function recipeOf(
  options: SizedOptions,
  spell: Spelling,
): Promise<Omit<Recipe, "seed">> {
  const { width: columns, height: rows, braid = 0 } = options;
  const grid = oneOf("grid", options.grid ?? "square", GRID_NAMES);
  const algorithm = oneOf("algorithm", options.algorithm ?? "backtracker", namesOf(GENERATORS));
  const fault = sizeFault(columns, rows ?? 1) ?? braidFault(braid) ??
    (grid === "polar" && rows !== undefined ? "a polar one has one size, its rings" : undefined);
  if (fault) throw new RangeError(`Cannot make a puzzle: ${fault}`);
  const roles = ["start", "goal"] as const;
  const chosen = roles.map((role) =>
    options[role] === undefined ? undefined : placeNamed(options[role], role)
  );
  const cleared = roles.filter((role) => options[`${role}Icon`] !== undefined);
  const outline = await outlineFor(options, { grid, columns, rows }, spell);
  const [start, goal] = roles.map((role, at) =>
    chosen[at] ?? (outline?.ends && placeNamed(outline.ends[role], role))
  );
  return { grid, columns, rows, outline, algorithm, braid, start, goal, cleared };
}
