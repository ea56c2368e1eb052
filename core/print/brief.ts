/** The options that books and worksheets share, and what they come to once they are checked and loaded. @module */
import { checkDrawingOptions } from "../draw/check_options.ts";
import type { EncodeOptions } from "../draw/design.ts";
import { outlineNamed, shapeName, tintOf } from "../draw/icons.ts";
import { type Typeface, typefaceOf } from "../draw/lettering.ts";
import { outlineOfFile } from "../draw/mask.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { oneOf } from "../messages/names.ts";
import type { Spelling } from "../messages/spelling.ts";
import { type LayOut, loadLayOut } from "../rooms/any_layout.ts";
import { GRID_NAMES } from "../rooms/tiling.ts";
import type { Progress } from "../util/progress.ts";
import { drawSeed } from "../util/random.ts";
import type { Entry } from "./_entry.ts";
import type { Choices, Form } from "./_motifs.ts";
import { storiesOf } from "./_stories.ts";
import { type Range, rangeOfAges, rangeOfLevels } from "./levels.ts";
import type { BookPuzzle, PrintOptions } from "./options.ts";

/** Who is asking. */
export interface Caller {
  spell: Spelling;
  /** What to call each mask in a message. */
  maskNames?: string[];
  /** It is told the share that is done, from 0 to 1. */
  onProgress?: Progress;
}

export interface Brief {
  seed: number;
  range: Range;
  choices: Choices;
  drawing: EncodeOptions;
  typeface: Typeface;
  layOut: LayOut;
}

/**
 * Throws a `RangeError` for a wrong option. `usual` is the difficulty where none is given, and
 * `texts` are all that will be printed beside the title and the caption.
 */
export async function briefOf(
  options: PrintOptions,
  caller: Caller,
  usual: string,
  texts: readonly (string | undefined)[],
): Promise<Brief> {
  const { markers, lineWidth, page, title, caption, age, difficulty, seed = drawSeed() } = options;
  const { spell } = caller;
  checkDrawingOptions({ markers, lineWidth, page, title, caption });
  if (lineWidth! < 0.75) {
    throw new RangeError(
      `A line width of ${lineWidth} is too fine to print: expected 0.75 or more`,
    );
  }
  if (age !== undefined && difficulty !== undefined) {
    throw new RangeError(
      `${spell("age")} cannot be used with ${spell("difficulty")}: each sets the level`,
    );
  }
  const range = age === undefined ? rangeOfLevels(difficulty ?? usual) : rangeOfAges(age);
  const grids = listOf(options.grid).map((name) => oneOf("grid", String(name), GRID_NAMES));
  const forms = await formsOf(options, caller);
  const choices = {
    grids: grids.length > 0 ? grids : undefined,
    forms: forms.length > 0 ? forms : undefined,
    stories: await storiesOf(options, spell),
  };
  const typeface = await typefaceOf(options.font, spell, [title, caption, ...texts]);
  for (const text of [title, caption]) typeface.widthOf(text ?? "");
  const layOut = await loadLayOut();
  return {
    seed,
    range,
    choices,
    typeface,
    layOut,
    drawing: { markers, lineWidth, mono: !options.color },
  };
}

export function requireWholeCount(count: number): void {
  if (Number.isInteger(count) && count >= 1) return;
  throw new RangeError(`The count is ${count}, expected a whole number from 1 up`);
}

function listOf<Item>(given: Item | readonly Item[] | undefined): Item[] {
  return [given ?? []].flat() as Item[];
}

async function formsOf(
  { shape, mask, color }: PrintOptions,
  { maskNames }: Caller,
): Promise<Form[]> {
  const forms: Form[] = [];
  for (const name of listOf(shape)) {
    forms.push({
      shape: shapeName(String(name)),
      outline: await outlineNamed(String(name)),
      tint: color ? await tintOf(String(name)) : undefined,
    });
  }
  for (const [at, file] of listOf(mask).entries()) {
    const outline = await outlineOfFile(file).catch((error) => {
      if (!(error instanceof MazeFormatError || error instanceof RangeError)) throw error;
      throw new RangeError(`Cannot use the mask ${maskNames?.[at] ?? at + 1}: ${error.message}`);
    });
    forms.push({ mask: at + 1, outline });
  }
  return forms;
}

/** What is said of an entry, but for where it is. */
export function factsOf(entry: Entry): Omit<BookPuzzle, "number" | "page" | "keyPage"> {
  const { graph, route, shape, mask, ends, difficulty } = entry;
  const { seed, columns, rows, algorithm } = entry.recipe;
  return {
    grid: graph.grid,
    shape: shape ?? null,
    rooms: graph.size,
    moves: route.length - 1,
    difficulty,
    seed,
    size: rows ? `${columns}x${rows}` : String(columns),
    algorithm,
    ...mask && { mask },
    ...ends,
  };
}
