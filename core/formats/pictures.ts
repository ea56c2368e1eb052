/** `png`, `bmp` and `svg`. The code behind them is loaded only when a picture needs it. @module */
import { startsWith } from "../bytes.ts";
import type { Format } from "./format.ts";
import { MAX_PIXELS } from "./picture/shades.ts";
import { wholeBytes } from "./whole_file.ts";

export const png: Format = {
  summary: "a picture: dark is wall",
  extensions: [".png"],
  options: ["invert", "cellSize", "scale", "style", "visited"],
  maxCells: MAX_PIXELS,
  binary: true,
  recognize: ({ head }) => startsWith(head, "\x89PNG"),
  read: (source) =>
    wholeBytes(source, async (file) => (await import("./picture/png.ts")).readPng(file, source)),
  write: async (grid, options) => (await import("./picture/png.ts")).writePng(grid, options),
};

export const bmp: Format = {
  summary: "a picture, read like png",
  extensions: [".bmp"],
  options: ["invert", "cellSize"],
  maxCells: MAX_PIXELS,
  binary: true,
  // A title could begin with "BM" too, but text has no zero bytes.
  recognize: ({ head }) => startsWith(head, "BM") && head.subarray(2, 18).includes(0),
  read: (source) =>
    wholeBytes(source, async (file) => (await import("./picture/bmp.ts")).readBmp(file, source)),
};

export const svg: Format = {
  summary: "a drawing to print",
  extensions: [".svg"],
  options: ["scale", "style", "visited"],
  maxCells: 25_000_000,
  write: async (grid, options) => (await import("./picture/svg.ts")).writeSvg(grid, options),
};
