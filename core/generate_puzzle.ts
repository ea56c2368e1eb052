import { braidFault } from "./generate.ts";
import { carvePuzzle, type Recipe } from "./generators/puzzle.ts";
import { type GeneratorName, GENERATORS } from "./generators/table.ts";
import { sizeFault } from "./grid/grid.ts";
import { type Puzzle, puzzleOf } from "./puzzle.ts";
import { type Outline, outlineOfMask, type ShapeName, SHAPES } from "./rooms/shapes.ts";
import { GRID_NAMES, type GridName } from "./rooms/tiling.ts";
import { requireKind, requireOptions } from "./messages/kinds.ts";
import { namesOf, oneOf } from "./messages/names.ts";
import { drawSeed } from "./util/random.ts";
import { asCode, type Spelling } from "./messages/spelling.ts";
import { quoted } from "./messages/wording.ts";

/** Options of {@linkcode generatePuzzle}. Of `shape`, `mask` and `text`, give at most one. */
export interface PuzzleOptions {
  /** Rooms across, or rings for `polar`. */
  width: number;
  /** Rooms down. By default, as many as make it square or keep its shape's proportions. */
  height?: number;
  /** `square` by default. */
  grid?: GridName;
  /** An outline to fill. */
  shape?: ShapeName;
  /** A picture file or a text, whose dark parts get rooms. */
  mask?: Uint8Array | string;
  /** The page of a mask that is a PDF, from 1. */
  pdfPage?: number;
  /** A word whose letters get rooms. */
  text?: string;
  /** A TrueType or OpenType font for that word. */
  font?: Uint8Array;
  /** `backtracker` by default. */
  algorithm?: GeneratorName;
  /** From 0 to 2³²−1. Random by default. */
  seed?: number;
  /** The share of dead ends to open into loops, from 0 (the default) to 1. */
  braid?: number;
}

/** Makes a puzzle of up to 2,000,000 rooms. Rejects with a `RangeError` for an option that is out of range. */
export async function generatePuzzle(options: PuzzleOptions): Promise<Puzzle> {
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
  });
  requireKind("the width", options.width, "number");
  const { make } = await puzzleMaker(options, asCode);
  return make(options.seed ?? drawSeed());
}

/** Checks the options and reads their outline once, to make a puzzle from each of many seeds. */
export async function puzzleMaker(
  options: PuzzleOptions,
  spell: Spelling,
): Promise<{ grid: GridName; make(seed: number): Puzzle }> {
  const recipe = await recipeOf(options, spell);
  return { grid: recipe.grid, make: (seed) => puzzleOf(carvePuzzle({ ...recipe, seed })) };
}

/** A letter that is fewer rooms high than this cannot be read. */
const LOWEST_LETTER = 6;

async function recipeOf(options: PuzzleOptions, spell: Spelling): Promise<Omit<Recipe, "seed">> {
  const { width: columns, height: rows, braid = 0 } = options;
  const grid = oneOf("grid", options.grid ?? "square", GRID_NAMES);
  const algorithm = oneOf("algorithm", options.algorithm ?? "backtracker", namesOf(GENERATORS));
  const fault = sizeFault(columns, rows ?? 1) ?? braidFault(braid) ??
    (grid === "polar" && rows !== undefined ? "a polar one has one size, its rings" : undefined);
  if (fault) throw new RangeError(`Cannot make a puzzle: ${fault}`);
  const outline = await outlineFor(options, spell);
  const least = outline && Math.ceil(LOWEST_LETTER / outline.aspect);
  if (options.text !== undefined && (columns < least! || (rows ?? Infinity) < LOWEST_LETTER)) {
    throw new RangeError(
      `Cannot make a puzzle: the size is too small for ${
        quoted(options.text)
      }, which needs ${least}x${LOWEST_LETTER} rooms or more`,
    );
  }
  return { grid, columns, rows, outline, algorithm, braid };
}

async function outlineFor(
  { shape, mask, pdfPage, text, font }: PuzzleOptions,
  spell: Spelling,
): Promise<Outline | undefined> {
  if ([shape, mask, text].filter((given) => given !== undefined).length > 1) {
    throw new RangeError("A puzzle takes a shape, a mask or a text, but only one of them");
  }
  if (shape !== undefined) return SHAPES[oneOf("shape", shape, namesOf(SHAPES))]();
  if (mask !== undefined) {
    return await (await import("./formats/pictures/mask.ts")).outlineOfFile(mask, pdfPage);
  }
  if (text === undefined) return undefined;
  if (text.trim() === "" || text.length > 60) {
    throw new RangeError(`The text is ${quoted(text)}, expected a word of 1 to 60 letters`);
  }
  const { typefaceOf, wordMask } = await import("./drawing/lettering.ts");
  return outlineOfMask(wordMask(await typefaceOf(font, spell), text));
}
