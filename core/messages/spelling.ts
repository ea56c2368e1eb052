/** How a message names an option: a program writes `cellSize`, a command line a flag. @module */

/** The options that messages name. */
export type OptionName =
  | "age"
  | "back"
  | "caption"
  | "coverPicture"
  | "front"
  | "cellSize"
  | "difficulty"
  | "dpi"
  | "goal"
  | "goalIcon"
  | "mask"
  | "names"
  | "shape"
  | "start"
  | "startIcon"
  | "text"
  | "theme"
  | "costs"
  | "corridor"
  | "wall"
  | "wallHeight"
  | "base"
  | "crop"
  | "encoding"
  | "fit"
  | "font"
  | "lineWidth"
  | "markers"
  | "mono"
  | "origin"
  | "page"
  | "perPage"
  | "title"
  | "format"
  | "inputFormat"
  | "invert"
  | "keepMargin"
  | "layer"
  | "legend"
  | "level"
  | "scale"
  | "style"
  | "visited";

/** Spells an option's name, or the option set to `value`. */
export type Spelling = (option: OptionName, value?: string | number | boolean) => string;

/** The library's own spelling: `cellSize`, or `{ cellSize: 4 }`. */
export const asCode: Spelling = (option, value) =>
  value === undefined ? option : `{ ${option}: ${JSON.stringify(value)} }`;
