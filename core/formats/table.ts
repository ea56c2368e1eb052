/** Every format, by name. @module */
import { art } from "./walls/art.ts";
import { maz } from "./walls/maz.ts";
import { micromouse } from "./walls/micromouse.ts";
import { num } from "./walls/num.ts";
import { hex, pyamaze } from "./walls/wall_lists.ts";
import type { Format } from "./format.ts";
import { movingai } from "./movingai/map.ts";
import { bmp, pdf, png, svg } from "./pictures/pictures.ts";
import { json } from "./json/json.ts";
import { matrix } from "./text/matrix.ts";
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
