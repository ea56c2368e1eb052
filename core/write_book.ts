import type { EncodeOptions } from "./drawing/design.ts";
import type { ThemeName } from "./drawing/themes.ts";
import type { GeneratorName } from "./generators/table.ts";
import { type OptionKinds, requireDestination, requireOptions } from "./messages/kinds.ts";
import { asCode } from "./messages/spelling.ts";
import type { PlannedBook } from "./plan_book.ts";
import { writeInto } from "./platform/streams.ts";
import type { Paper } from "./print/binding.ts";
import type { ShapeName } from "./rooms/shapes.ts";
import type { GridName } from "./rooms/tiling.ts";
import { inChunks } from "./util/bytes.ts";
import { WRITE_OPTIONS } from "./write_options.ts";

/** What books and worksheets share. `Shape` is `string` where an icon's name may be one. */
export interface PrintOptions<Shape extends string = ShapeName> extends
  Pick<
    EncodeOptions,
    "page" | "title" | "caption" | "startIcon" | "goalIcon" | "font" | "markers" | "lineWidth"
  > {
  /** How many puzzles: 50 in a book by default, and 30 worksheets. */
  count?: number;
  /** The grids to take turns with. By default, a book has all. */
  grid?: GridName | readonly GridName[];
  /** The outlines to take turns with. By default, a book has those that suit each grid, and none. */
  shape?: Shape | readonly Shape[];
  /** More outlines: picture files or texts, whose dark parts get rooms. */
  mask?: Uint8Array | string | readonly (Uint8Array | string)[];
  /** A level from `kids`, `easy`, `medium`, `hard` and `expert`, or a range: `easy..hard` in a book by default. */
  difficulty?: string;
  /** A child's age from 3, or a range such as `"4..6"`, in place of `difficulty`. */
  age?: number | string;
  /** From 0 to 2³²−1. One seed gives the same bytes. Random by default. */
  seed?: number;
}

/** The option that brings icons in as shapes. */
export interface Themed {
  /** Shapes, icons and captions that belong together. */
  theme?: ThemeName;
}

/** Options of {@linkcode writeBook} and {@linkcode writeCover}. */
export interface BookOptions<Shape extends string = ShapeName> extends PrintOptions<Shape> {
  /** Puzzles on a page: 1 (the default), 2 or 4. */
  perPage?: number;
  /** Answers on a page: 4 (the default), 6 or 9. */
  keysPerPage?: number;
  /** For the title page and the cover. */
  author?: string;
  /** The text of a page that follows the title page. */
  copyright?: string;
  /** `white` by default. */
  paper?: Paper;
}

/** One puzzle of a book. Pages count from the PDF's first, which is 1. */
export interface BookPuzzle<Shape extends string = ShapeName> {
  /** Its number in the book, from 1. */
  number: number;
  /** The page that it is on. */
  page: number;
  /** The page that its answer is on. */
  keyPage: number;
  /** The shape of its rooms. */
  grid: GridName;
  /** Its outline, if it has one. */
  shape: Shape | null;
  /** How many rooms it has. */
  rooms: number;
  /** The passages on its route. */
  moves: number;
  /** As `inspect` measures it. It never falls from one puzzle to the next. */
  difficulty: number;
  /** With `size` and `algorithm`, the seed that makes this puzzle again. */
  seed: number;
  /** As `maze generate` takes it. */
  size: string;
  /** What joined its rooms. */
  algorithm: GeneratorName;
  /** Which of the masks it fills, from 1. */
  mask?: number;
  /** Where it starts, if that was chosen, as `maze generate` takes it. */
  start?: string;
  /** The same for its goal. */
  goal?: string;
}

export const PRINT_OPTIONS: OptionKinds<PrintOptions & Themed> = {
  ...WRITE_OPTIONS,
  count: "number",
  grid: ["string", "list"],
  shape: ["string", "list"],
  mask: ["object", "string", "list"],
  difficulty: "string",
  age: ["number", "string"],
  theme: "string",
  seed: "number",
};

/** Writes a print-ready PDF of puzzles and their keys, and closes `destination`. Rejects with a `RangeError` for a wrong option. */
export function writeBook(
  destination: WritableStream<Uint8Array>,
  options?: BookOptions,
): Promise<{ puzzles: BookPuzzle[] }>;
/** The same with a theme, or with icons as shapes, where a puzzle's `shape` may be an icon's name. */
export function writeBook(
  destination: WritableStream<Uint8Array>,
  options: BookOptions<string> & Themed,
): Promise<{ puzzles: BookPuzzle<string>[] }>;
export async function writeBook(
  destination: WritableStream<Uint8Array>,
  options: BookOptions<string> & Themed = {},
): Promise<{ puzzles: BookPuzzle<string>[] }> {
  requireDestination(destination);
  return await writeInto(destination, async () => {
    const { interior, puzzles } = await planned(options);
    return { chunks: inChunks(await interior.pdf()), puzzles };
  });
}

/**
 * Writes the cover of the book that the same options give, as a PDF, and closes `destination`. The
 * spine is in inches, and the notes say what a printer would refuse.
 */
export async function writeCover(
  destination: WritableStream<Uint8Array>,
  options: BookOptions<string> & Themed = {},
): Promise<{ pages: number; spine: number; notes: string[] }> {
  requireDestination(destination);
  return await writeInto(destination, async () => {
    const { cover, interior, spine, notes } = await planned(options);
    return { chunks: inChunks(await cover.pdf()), pages: interior.pages, spine, notes };
  });
}

async function planned(options: BookOptions<string> & Themed): Promise<PlannedBook> {
  requireOptions(options, {
    ...PRINT_OPTIONS,
    perPage: "number",
    keysPerPage: "number",
    author: "string",
    copyright: "string",
    paper: "string",
  });
  return await (await import("./plan_book.ts")).planBook(options, { spell: asCode });
}
