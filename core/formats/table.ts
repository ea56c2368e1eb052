/** Every format, by name. @module */
import { art } from "./art/art.ts";
import { maz } from "./art/maz.ts";
import { micromouse } from "./art/micromouse.ts";
import { num } from "./art/num.ts";
import { hex, pyamaze } from "./art/wall_lists.ts";
import type { Format } from "./format.ts";
import { movingai } from "./movingai/map.ts";
import { bmp, pdf, png, svg } from "./pictures/pictures.ts";
import { json } from "./tables/json.ts";
import { matrix } from "./tables/matrix.ts";
import { plain, text } from "./text/text.ts";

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
  | "art"
  | "pyamaze"
  | "hex"
  | "png"
  | "bmp"
  | "svg"
  | "pdf";

/** A file is read as the first of these that recognizes it, so the surest signs come first. */
export const FORMATS: Record<FormatName, Format> = {
  png,
  bmp,
  maz,
  json,
  movingai,
  micromouse,
  art,
  pyamaze,
  hex,
  num,
  matrix,
  text,
  plain,
  svg,
  pdf,
};
