/** The one checker of how a maze, a puzzle or a book is to be written. @module */
import { checkDrawingOptions } from "../draw/check_options.ts";
import { type EncodeOptions, FIGURE_OPTIONS, WORKSHOP_OPTIONS } from "../draw/design.ts";
import { checkCrop } from "../grid/crop.ts";
import type { OptionKinds } from "../messages/kinds.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { namesOf } from "../messages/names.ts";
import type { Spelling } from "../messages/spelling.ts";
import { counted, grouped } from "../messages/wording.ts";
import type { GridName } from "../rooms/tiling.ts";
import type { Chunks } from "../util/bytes.ts";
import { chooseFormat, formatsThat, refuseOtherOptions } from "./_options.ts";
import { checkSize } from "./faults.ts";
import { type FormatName, FORMATS } from "./table.ts";
import type { Tileset } from "./tileset.ts";
import { checkMakeable, checkMillimetres } from "./workshop/_checks.ts";

export const WRITE_OPTIONS: OptionKinds<WriteOptions> = {
  format: "string",
  scale: "number",
  style: "string",
  visited: "boolean",
  markers: "string",
  lineWidth: "number",
  mono: "boolean",
  page: "string",
  title: "string",
  caption: "string",
  startIcon: ["string", "object"],
  goalIcon: ["string", "object"],
  dpi: "number",
  font: "object",
  fit: "number",
  crop: "object",
  origin: "string",
  corridor: "number",
  wall: "number",
  wallHeight: "number",
  base: "number",
};

/** As much as is known of what will be written: a maze's size, or a puzzle's grid and rooms. */
export type Dimensions = { width: number; height: number } | { grid: GridName; rooms?: number };

/** The most rooms that a PDF takes, which is made in memory. */
const MOST_ON_A_PAGE = 250_000;
const PICTURE_OPTIONS = [
  "scale",
  "style",
  "visited",
  "fit",
  "crop",
  "dpi",
  ...FIGURE_OPTIONS,
  ...WORKSHOP_OPTIONS,
] as const;
const PUZZLE_FORMATS: FormatName[] = ["json", "svg", "png", "pdf", "cut", "stl"];

/**
 * The format that `options` ask for. Throws a `RangeError` if they are wrong or do not suit the
 * subject, and a `MazeFormatError` if it is too large for them.
 */
export function checkWriteOptions(
  options: WriteOptions,
  spell: Spelling,
  subject?: Dimensions,
): FormatName {
  const isText = !subject || "width" in subject || subject.grid === "square";
  const format = chooseFormat(options.format ?? (isText ? "text" : "json"), "write");
  checkDrawingOptions(options);
  checkMillimetres(options, spell);
  refuseOtherOptions(format, options, PICTURE_OPTIONS, spell);
  const rival = options.fit &&
    (["scale", "dpi", ...FIGURE_OPTIONS] as const).find((name) => options[name]);
  if (rival) throw new RangeError(`${spell("fit")} cannot be used with ${spell(rival)}`);
  if (options.crop) checkCrop(options.crop, subject && "width" in subject ? subject : undefined);
  if (!subject) return format;
  if ("width" in subject) {
    const { width, height } = options.crop ?? subject;
    FORMATS[format].checkSize?.(width, height, { options, notes: [], spell });
    if (!options.fit) checkSize(width, height, FORMATS[format].maxCells);
    return format;
  }

  const { grid, rooms = 0 } = subject;
  const unsuited = (["style", "visited", "fit", "crop"] as const).find((name) => options[name]);
  if (unsuited) throw new RangeError(`${spell(unsuited)} does not apply to a puzzle`);
  if (grid !== "square" && !PUZZLE_FORMATS.includes(format)) {
    throw new RangeError(
      `The ${format} format cannot hold a ${grid} puzzle\nChoose from ${PUZZLE_FORMATS.join(", ")}`,
    );
  }
  if (FORMATS[format].writeRooms) checkMakeable(grid, rooms);
  if (format === "pdf" && rooms > MOST_ON_A_PAGE) {
    throw new MazeFormatError(
      `${counted(rooms, "room")} are past the limit of ${grouped(MOST_ON_A_PAGE)} on a page`,
    );
  }
  return format;
}

/** Endings that promise another program a format of its own. A maze's text would not open there. */
const FOREIGN_ENDINGS = [
  "jpg jpeg jfif gif webp tif tiff avif heic heif jxl apng ico tga psd xcf pbm pgm ppm pnm",
  "eps ps ai svgz emf wmf cdr dxf dwg plt hpgl lbrn gcode nc",
  "obj 3mf step stp iges scad ply gltf glb fbx dae blend usdz vox schem schematic nbt",
  "html htm xhtml xml rtf doc docx odt pages epub tex xls xlsx ods numbers ppt pptx odp",
  "tsv jsonl ndjson geojson yaml yml toml tsx tsj tscn ldtk npy npz pkl mat h5 parquet db sqlite",
  "dot gv graphml gml js mjs ts py java c h cpp cs lua",
  "zip gz bz2 xz zst tar tgz 7z rar mp4 webm mov avi mkv",
].join(" ").split(" ");

/**
 * The format that a file name's ending, such as `.png`, stands for. Throws a `RangeError` for one
 * that is not written. An ending that is nobody's, such as `.solved`, stands for none.
 */
export function formatOfEnding(ending: string): FormatName | undefined {
  if (!FOREIGN_ENDINGS.includes(ending.slice(1))) {
    return namesOf(FORMATS).find((name) => FORMATS[name].extensions.includes(ending));
  }
  const endings = formatsThat("write").flatMap((name) => FORMATS[name].extensions);
  throw new RangeError(`Cannot write ${ending} files\nChoose from ${endings.join(", ")}`);
}

/** Options of `writeMaze` and `writePuzzle`. */
export interface WriteOptions extends EncodeOptions {
  /** `text` by default. */
  format?: FormatName;
}

/** The answer of `writeMaze` and `writePuzzle`. */
export interface WriteResult {
  /** What the format could not carry, a sentence each. */
  notes: string[];
  /** With `tmx` and `tmj`: the picture to save beside the map. */
  tileset?: Tileset;
}

export interface Encoded extends WriteResult {
  /** To be taken before the maze changes. */
  chunks: Chunks;
}
