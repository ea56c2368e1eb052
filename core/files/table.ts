/** Every format, by name. @module */
import type { Format } from "./_format.ts";
import { ldtk, tmj, tmx } from "./editors/_formats.ts";
import { json } from "./json/_json.ts";
import { movingai } from "./movingai/_map.ts";
import { bmp, pdf, png, svg } from "./pictures/_pictures.ts";
import { matrix } from "./text/_matrix.ts";
import { plain, text } from "./text/_text.ts";
import { art } from "./walls/_art.ts";
import { maz } from "./walls/_maz.ts";
import { micromouse } from "./walls/_micromouse.ts";
import { num } from "./walls/_num.ts";
import { hex, pyamaze } from "./walls/_wall_lists.ts";
import { cut, stl } from "./workshop/_formats.ts";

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
  | "tmx"
  | "tmj"
  | "ldtk"
  | "png"
  | "bmp"
  | "svg"
  | "pdf"
  | "cut"
  | "stl";

/** A file is read as the first of these that recognizes it, so the surest signs come first. */
export const FORMATS: Record<FormatName, Format> = {
  png,
  bmp,
  maz,
  tmx,
  tmj,
  ldtk,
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
  cut,
  stl,
};
