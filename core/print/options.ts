/** What a book and a class's sheets are asked, and what is said of their puzzles. @module */
import type { EncodeOptions } from "../draw/design.ts";
import type { ThemeName } from "../draw/themes.ts";
import type { GeneratorName } from "../generate/table.ts";
import type { OptionKinds } from "../messages/kinds.ts";
import type { GridName } from "../rooms/tiling.ts";
import type { Paper } from "./binding.ts";

/** What books and worksheets share. */
export interface PrintOptions extends
  Pick<
    EncodeOptions,
    "page" | "title" | "caption" | "startIcon" | "goalIcon" | "font" | "markers" | "lineWidth"
  > {
  /** How many puzzles: 50 in a book by default, and 30 worksheets. */
  count?: number;
  /** The grids to take turns with. By default, a book has all. */
  grid?: GridName | readonly GridName[];
  /** The outlines to take turns with. By default, a book has those that suit each grid, and none. */
  shape?: string | readonly string[];
  /** More outlines: picture files or texts, whose dark parts get rooms. */
  mask?: Uint8Array | string | readonly (Uint8Array | string)[];
  /** A level from `kids`, `easy`, `medium`, `hard` and `expert`, or a range: `easy..hard` in a book by default, or as much of it as the page holds. */
  difficulty?: string;
  /** A child's age from 3, or a range such as `"4..6"`, in place of `difficulty`. */
  age?: number | string;
  /** Shapes, icons and captions that belong together. */
  theme?: ThemeName;
  /** Pictures in colour and shapes tinted. By default the pages are in black and grey. */
  color?: boolean;
  /** From 0 to 2³²−1. Within a release, one seed gives the same bytes. Random by default. */
  seed?: number;
}

/** Options of `writeBook` and `writeCover`. */
export interface BookOptions extends PrintOptions {
  /** Puzzles on a page: 1 (the default), 2 or 4. */
  perPage?: number;
  /** Answers on a page: 4 (the default), 6 or 9. */
  keysPerPage?: number;
  /** For the title page and the cover. */
  author?: string;
  /** A line under the title, on the title page and the cover. */
  subtitle?: string;
  /** The text of the back cover. By default it says what the book has. */
  blurb?: string;
  /** The cover's ground, as `RRGGBB` or `#RRGGBB`. By default the seed chooses it. */
  coverColor?: string;
  /** A picture file for the front cover, in place of its maze. */
  coverPicture?: Uint8Array;
  /** A PDF whose pages go before the first puzzle, scaled to fit. */
  front?: Uint8Array;
  /** A PDF whose pages go after the answers, scaled to fit. */
  back?: Uint8Array;
  /** Each page of puzzles has an empty back, so that a pen cannot bleed through to another. */
  blankBacks?: boolean;
  /** The text of a page that follows the title page. */
  copyright?: string;
  /** `white` by default. */
  paper?: Paper;
}

/** One puzzle of a book. Pages count from the PDF's first, which is 1. */
export interface BookPuzzle {
  /** Its number in the book, from 1. */
  number: number;
  /** The page that it is on. */
  page: number;
  /** The page that its answer is on. */
  keyPage: number;
  /** The shape of its rooms. */
  grid: GridName;
  /** Its outline, if it has one. */
  shape: string | null;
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

export const PRINT_OPTIONS: OptionKinds<PrintOptions> = {
  page: "string",
  title: "string",
  caption: "string",
  startIcon: ["string", "object"],
  goalIcon: ["string", "object"],
  font: "object",
  markers: "string",
  lineWidth: "number",
  count: "number",
  grid: ["string", "list"],
  shape: ["string", "list"],
  mask: ["object", "string", "list"],
  difficulty: "string",
  age: ["number", "string"],
  theme: "string",
  color: "boolean",
  seed: "number",
};

/** Options of `writeWorksheets`. In the title, the caption and the text, `{name}` and `{first}` are the pupil's. */
export interface WorksheetOptions extends PrintOptions {
  /** A sheet for each, with the name filled in. */
  names?: readonly string[];
  /** What `{first}` stands for, one for each name. By default it is a name's first word, or the first after its comma. */
  firstNames?: readonly string[];
  /** Where the answers go, as a PDF of their own. It is closed too. */
  keys?: WritableStream<Uint8Array>;
  /** All get the same maze. */
  same?: boolean;
  /** A word whose letters get rooms. */
  text?: string;
}

/** One pupil's sheet. Its `keyPage` counts in the PDF of the keys. */
export interface Worksheet extends BookPuzzle {
  /** The pupil's. */
  name?: string;
  /** The word that it spells. */
  text?: string;
}
