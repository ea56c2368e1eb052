/** PNG files. Our own say their scale in a text chunk, and come back exactly. @module */
import { type Chunks, inChunks } from "../../bytes.ts";
import { EMPTY, Grid } from "../../grid.ts";
import { findMarks } from "../../marks.ts";
import { MazeFormatError } from "../../maze_format_error.ts";
import { grouped } from "../../words.ts";
import type { EncodeOptions } from "../format.ts";
import { COLORS, defaultScale } from "./design.ts";
import { INKS, MIN_SHAPE_SCALE, paint } from "./paint.ts";
import { readHeader, splitChunks } from "./png_chunks.ts";
import { decodeByPasses, decodeWhole, fastPng, type Png, shadesOf } from "./png_decode.ts";
import { MAX_PIXELS, packedSample } from "./shades.ts";
import { gridFromPicture } from "./to_grid.ts";
import type { Source } from "../source.ts";

const KEYWORD = "mazekit";
const VERSION = 1;

/** In the order of `INKS`. Visited cells have their own entry even when it looks like paper. */
function paletteFor(visited: boolean): number[][] {
  const { paper, wall, path, start, goal } = COLORS;
  return [paper, wall, visited ? COLORS.visited : paper, path, start, goal];
}

export async function readPng(file: Uint8Array, source: Source): Promise<Grid> {
  const header = readHeader(file), chunks = splitChunks(file);
  const image = await decodeWhole(header, chunks);
  const { invert, cellSize } = source.options;
  const own = image && !invert && !cellSize && ownGrid(image, source.notes);
  return own ||
    gridFromPicture(image ? shadesOf(image) : await decodeByPasses(header, chunks), source);
}

/**
 * The maze in a file that we wrote. An editor may keep the text chunk, so the rest must fit too.
 */
function ownGrid(image: Png, notes: string[]): Grid | undefined {
  const label = /^version=(\d+) scale=([1-9]\d*) size=(\d+x\d+)/.exec(image.text[KEYWORD] ?? "");
  if (!label) return undefined;
  const { width, height, depth, data, palette } = image, scale = Number(label[2]);
  if (Number(label[1]) !== VERSION) {
    throw new MazeFormatError(
      `the PNG is of version ${label[1]}, expected ${VERSION}\nA newer mazekit wrote it`,
    );
  }
  const intact = label[3] === `${width / scale}x${height / scale}` &&
    [false, true].some((visited) => String(palette) === String(paletteFor(visited)));
  if (!intact) {
    return void notes.push("it was edited after mazekit wrote it, so only its walls are read");
  }

  const grid = Grid.filled(width / scale, height / scale, EMPTY);
  const rowBytes = Math.ceil(width * depth / 8), middle = scale >> 1;
  for (let row = 0; row < grid.height; row++) {
    const cells = grid.row(row), offset = (row * scale + middle) * rowBytes;
    for (let column = 0; column < cells.length; column++) {
      cells[column] = INKS[packedSample(data, offset, column * scale + middle, depth)] ?? EMPTY;
    }
  }
  if (findMarks(grid).starts.length > 1) throw new MazeFormatError("the PNG has a second start");
  return grid;
}

export async function writePng(grid: Grid, options: EncodeOptions): Promise<Chunks> {
  const thinWalls = options.style === "lines", least = thinWalls ? MIN_SHAPE_SCALE : 1;
  const { scale = Math.max(least, defaultScale(grid)), visited = false } = options;
  if (scale < least) {
    throw new RangeError(`Thin walls need a scale of ${least} or more, not ${scale}`);
  }
  const width = grid.width * scale, height = grid.height * scale;
  if (width * height > MAX_PIXELS) {
    throw new MazeFormatError(
      `a picture of ${width}x${height} is past the limit of ${
        grouped(MAX_PIXELS)
      } pixels\nUse a smaller --scale`,
    );
  }
  const { encode } = await fastPng();
  return inChunks(encode({
    width,
    height,
    depth: 4,
    channels: 1,
    data: paint(grid, scale, thinWalls),
    palette: paletteFor(visited),
    text: { [KEYWORD]: `version=${VERSION} scale=${scale} size=${grid.width}x${grid.height}` },
  }));
}
