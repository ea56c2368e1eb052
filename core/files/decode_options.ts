import type { Legend } from "./legend.ts";

/** How to understand a file, whatever its format. */
export interface DecodeOptions {
  /** Other characters for a text maze or a matrix: `{ wall: "@" }`, or `"wall=@,open=-"`. */
  legend?: Legend | string;
  /** Prices for a text maze or a matrix: `"digits"` for 1 to 9, or a list such as `"~=4,^=2.5"`. */
  costs?: string;
  /** Swaps wall and open in text, a matrix or a picture. */
  invert?: boolean;
  /** Takes every row and column as cells, in text and in pictures, and drops no margin. */
  keepMargin?: boolean;
  /** Which of several mazes in a file: its number from 1, or its name. */
  level?: number | string;
  /** The layers of a Tiled or LDtk map that are its walls: a name, or several between commas. */
  layer?: string;
  /** The pixels that a cell takes in a picture, where the guess is wrong. */
  cellSize?: number;
  /** The encoding of a text without a byte order mark, such as `latin1`: UTF-8 by default. */
  encoding?: string;
}
