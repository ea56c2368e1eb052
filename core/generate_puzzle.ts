import { braidFault } from "./generate_grid.ts";
import { carvePuzzle, type Recipe } from "./generators/puzzle.ts";
import { type GeneratorName, GENERATORS } from "./generators/table.ts";
import { sizeFault } from "./grid/grid.ts";
import { type Puzzle, puzzleOf } from "./puzzle.ts";
import type { Plan } from "./rooms/layout.ts";
import { placeNamed } from "./rooms/places.ts";
import type { Outline, ShapeName } from "./rooms/shapes.ts";
import { GRID_NAMES, type GridName } from "./rooms/tiling.ts";
import { requireKind, requireOptions } from "./messages/kinds.ts";
import { namesOf, oneOf } from "./messages/names.ts";
import { drawSeed } from "./util/random.ts";
import { asCode, type Spelling } from "./messages/spelling.ts";

/** Options of {@linkcode generatePuzzle}. Of `shape`, `mask` and `text`, give at most one. */
export interface PuzzleOptions<Shape extends string = ShapeName> {
  /** Rooms across, or rings for `polar`. */
  width: number;
  /** Rooms down. By default, as many as make it square or keep its shape's proportions. */
  height?: number;
  /** `square` by default. */
  grid?: GridName;
  /** An outline to fill: a shape's name, or an icon's. */
  shape?: Shape;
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

/** Makes a puzzle of up to 2,000,000 rooms. Rejects with a `RangeError` for an option that is out of range. */
export async function generatePuzzle(options: PuzzleOptions<string>): Promise<Puzzle> {
  requireOptions(options, {
    width: "number",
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
  requireKind("the width", options.width, "number");
  const { make } = await puzzleMaker(options, asCode);
  return make(options.seed ?? drawSeed());
}

/** Checks the options and reads their outline once, to make a puzzle from each of many seeds. */
export async function puzzleMaker(
  options: PuzzleOptions<string>,
  spell: Spelling,
  hasRandomEnds = false,
): Promise<{ grid: GridName; make(seed: number): Puzzle }> {
  const recipe = await recipeOf(options, spell);
  return {
    grid: recipe.grid,
    make: (seed) => puzzleOf(carvePuzzle({ ...recipe, seed, hasRandomEnds })),
  };
}

async function recipeOf(
  options: PuzzleOptions<string>,
  spell: Spelling,
): Promise<Omit<Recipe, "seed">> {
  const { width: columns, height: rows, braid = 0 } = options;
  const grid = oneOf("grid", options.grid ?? "square", GRID_NAMES);
  const algorithm = oneOf("algorithm", options.algorithm ?? "backtracker", namesOf(GENERATORS));
  const fault = sizeFault(columns, rows ?? 1) ?? braidFault(braid) ??
    (grid === "polar" && rows !== undefined ? "a polar one has one size, its rings" : undefined);
  if (fault) throw new RangeError(`Cannot make a puzzle: ${fault}`);
  const roles = ["start", "goal"] as const;
  const [start, goal] = roles.map((role) =>
    options[role] === undefined ? undefined : placeNamed(options[role], role)
  );
  const cleared = roles.filter((role) => options[`${role}Icon`] !== undefined);
  const outline = await outlineFor(options, { grid, columns, rows }, spell);
  return { grid, columns, rows, outline, algorithm, braid, start, goal, cleared };
}

export async function outlineFor(
  { shape, mask, pdfPage, text, font }: Omit<PuzzleOptions<string>, "width">,
  plan: Plan,
  spell: Spelling,
): Promise<Outline | undefined> {
  if ([shape, mask, text].filter((given) => given !== undefined).length > 1) {
    throw new RangeError("A puzzle takes a shape, a mask or a text, but only one of them");
  }
  if (shape !== undefined) return await (await import("./drawing/icons.ts")).outlineNamed(shape);
  if (mask !== undefined) {
    return await (await import("./formats/pictures/mask.ts")).outlineOfFile(mask, pdfPage);
  }
  if (text === undefined) return undefined;
  const [{ typefaceOf }, { textOutline }] = await Promise.all([
    import("./drawing/lettering.ts"),
    import("./drawing/words.ts"),
  ]);
  return textOutline(await typefaceOf(font, spell), text, plan);
}
