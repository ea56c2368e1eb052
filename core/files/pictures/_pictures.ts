/** `png`, `bmp`, `svg` and `pdf`. The code behind them is loaded only when a picture needs it. @module */
import { defaultScale, FIGURE_OPTIONS, MIN_SHAPE_SCALE, pngScale } from "../../draw/design.ts";
import type { Grid } from "../../grid/grid.ts";
import { pictureKind } from "../../image/codecs/signatures.ts";
import { MAX_PIXELS } from "../../image/picture.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { grouped } from "../../messages/wording.ts";
import type { Chunks } from "../../util/bytes.ts";
import type { Format, Target } from "../_format.ts";
import { jsonPieces } from "../json/_grid.ts";
import { json } from "../json/_json.ts";
import type { DrawingFormat } from "./_drawings.ts";

const DRAWING_OPTIONS = ["style", "visited", "crop", ...FIGURE_OPTIONS] as const;

export const png: Format = {
  summary: "a picture: dark is wall",
  extensions: [".png"],
  options: ["invert", "cellSize", "keepMargin", "scale", "fit", "dpi", ...DRAWING_OPTIONS],
  maxCells: MAX_PIXELS,
  binary: true,
  recognize: ({ head }) => pictureKind(head) === "PNG",
  read: async (source) => (await import("./_png.ts")).readPng(source.bytes(), source),
  checkSize: checkPngSize,
  async write(grid, target): Promise<Chunks> {
    const { options } = target;
    const isEven = grid.width % 2 + grid.height % 2 < 2;
    // Cell by cell, a double border would be a slab, and there is no room for a title or a margin.
    const hasSlab = options.style === "lines" && isEven && !options.fit &&
      (await import("../../draw/grid_subject.ts")).withSingleBorder(grid) !== grid;
    if (hasSlab || options.dpi || FIGURE_OPTIONS.some((name) => options[name])) {
      return await draw(grid, "png", target);
    }
    return (await import("./_png.ts")).writePng(grid, options);
  },
};

export const bmp: Format = {
  summary: "a picture, read like png",
  extensions: [".bmp"],
  options: ["invert", "cellSize", "keepMargin"],
  maxCells: MAX_PIXELS,
  binary: true,
  recognize: ({ head }) => pictureKind(head) === "BMP",
  async read(source) {
    const { bmpPicture } = await import("../../image/codecs/bmp.ts");
    const { gridFromPicture } = await import("./_to_grid.ts");
    return await gridFromPicture(bmpPicture(source.bytes(), MAX_PIXELS), source);
  },
};

export const svg: Format = {
  summary: "a drawing to print",
  extensions: [".svg"],
  options: ["scale", ...DRAWING_OPTIONS],
  maxCells: 25_000_000,
  write: (grid, target) => draw(grid, "svg", target),
};

export const pdf: Format = {
  summary: "a page to print",
  extensions: [".pdf"],
  options: DRAWING_OPTIONS,
  maxCells: 4_000_000,
  binary: true,
  write: (grid, target) => draw(grid, "pdf", target),
};

async function draw(grid: Grid, format: DrawingFormat, target: Target): Promise<Chunks> {
  const [{ gridSubject }, { drawingOf }] = await Promise.all([
    import("../../draw/grid_subject.ts"),
    import("./_drawings.ts"),
  ]);
  const { options } = target;
  const kept = (): string => [...jsonPieces(grid)].join("").replaceAll("\n", "");
  return await drawingOf(
    (icons) => gridSubject(grid, options, icons),
    format,
    format === "png" ? pngScale(grid, options) : options.scale ?? defaultScale(grid),
    options.crop ? undefined : kept,
    target,
  );
}

function checkPngSize(width: number, height: number, { options, spell }: Target): void {
  const scale = pngScale({ width, height }, options);
  const figure = ([...FIGURE_OPTIONS, "dpi"] as const).find((name) => options[name]);
  if (figure && width * height > json.maxCells) {
    throw new MazeFormatError(
      `with ${spell(figure)}, ${width}x${height} is past the limit of ${
        grouped(json.maxCells)
      } cells\n` +
        `Use ${spell("fit", 2000)} in its place, or ${spell("crop")}`,
    );
  }
  if (options.style === "lines" && scale < MIN_SHAPE_SCALE) {
    throw new RangeError(`Thin walls need a scale of ${MIN_SHAPE_SCALE} or more, not ${scale}`);
  }
  if (width * height * scale ** 2 <= MAX_PIXELS) return;
  throw new MazeFormatError(
    `a picture of ${width * scale}x${height * scale} is past the limit of ${
      grouped(MAX_PIXELS)
    } pixels` +
      `\nUse ${scale > 1 ? `a smaller ${spell("scale")}` : spell("fit", 2000)}`,
  );
}
