/** Every format, by name. @module */
import type { Format } from "./format.ts";
import { json } from "./json.ts";
import { matrix } from "./matrix.ts";
import { maz } from "./maz.ts";
import { micromouse } from "./micromouse.ts";
import { movingai } from "./movingai.ts";
import { num } from "./num.ts";
import { bmp, png, svg } from "./pictures.ts";
import { plain, text } from "./text.ts";

/** The name of a file format. */
export type FormatName =
  | "text"
  | "plain"
  | "matrix"
  | "json"
  | "movingai"
  | "micromouse"
  | "maz"
  | "num"
  | "png"
  | "bmp"
  | "svg";

/** A file is read as the first of these that recognizes it, so the surest signs come first. */
export const FORMATS: Record<FormatName, Format> = {
  png,
  bmp,
  maz,
  json,
  movingai,
  micromouse,
  num,
  matrix,
  text,
  plain,
  svg,
};
