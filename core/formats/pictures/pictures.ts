/** `png`, `bmp` and `svg`. The code behind them is loaded only when a picture needs it. @module */
import { MIN_SHAPE_SCALE, pngScale } from "../../drawing/design.ts";
import { MAX_PIXELS } from "../../raster/picture.ts";
import { MazeFormatError } from "../../util/maze_format_error.ts";
import { grouped } from "../../util/wording.ts";
import type { Format, Target } from "../format.ts";
import { wholeBytes } from "../whole_file.ts";
import { pictureKind } from "./signatures.ts";

export const png: Format = {
  summary: "a picture: dark is wall",
  extensions: [".png"],
  options: ["invert", "cellSize", "scale", "style", "visited"],
  maxCells: MAX_PIXELS,
  binary: true,
  recognize: ({ head }) => pictureKind(head) === "PNG",
  read: (source) =>
    wholeBytes(source, async (file) => (await import("./png.ts")).readPng(file, source)),
  checkSize: checkPngSize,
  write: async (grid, { options }) => (await import("./png.ts")).writePng(grid, options),
};

export const bmp: Format = {
  summary: "a picture, read like png",
  extensions: [".bmp"],
  options: ["invert", "cellSize"],
  maxCells: MAX_PIXELS,
  binary: true,
  recognize: ({ head }) => pictureKind(head) === "BMP",
  read: (source) =>
    wholeBytes(source, async (file) => (await import("./bmp.ts")).readBmp(file, source)),
};

export const svg: Format = {
  summary: "a drawing to print",
  extensions: [".svg"],
  options: ["scale", "style", "visited"],
  maxCells: 25_000_000,
  write: async (grid, { options }) =>
    (await import("../../drawing/svg.ts")).writeSvg(grid, options),
};

function checkPngSize(width: number, height: number, { options, spell }: Target): void {
  const scale = pngScale({ width, height }, options);
  if (options.style === "lines" && scale < MIN_SHAPE_SCALE) {
    throw new RangeError(`Thin walls need a scale of ${MIN_SHAPE_SCALE} or more, not ${scale}`);
  }
  if (width * height * scale ** 2 <= MAX_PIXELS) return;
  throw new MazeFormatError(
    `a picture of ${width * scale}x${height * scale} is past the limit of ${
      grouped(MAX_PIXELS)
    } pixels` +
      (scale > 1 ? `\nUse a smaller ${spell("scale")}` : ""),
  );
}
