/** PNG files. Our own say their scale in a text chunk, and come back exactly. @module */
import { COLORS, type EncodeOptions, pngScale } from "../../draw/design.ts";
import { INKS, paint } from "../../draw/paint.ts";
import { reducedPicture } from "../../draw/reduced.ts";
import { EMPTY, Grid } from "../../grid/grid.ts";
import { findMarks } from "../../grid/marks.ts";
import { scanned } from "../../image/codecs/any_picture.ts";
import { INDEXED, parsePng, type PngFile } from "../../image/codecs/png_chunks.ts";
import { pngPicture } from "../../image/codecs/png_decode.ts";
import { encodePixels, pngFile } from "../../image/codecs/png_encode.ts";
import { MAX_PIXELS } from "../../image/picture.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { type Chunks, inChunks, startsWith } from "../../util/bytes.ts";
import { type FoundGrid, type FoundPuzzle, withNotes } from "../_found.ts";
import type { Source } from "../source.ts";
import { fingerprint, PNG_KEYWORD, VIEW_LABEL } from "./_png_label.ts";
import { gridFromPicture } from "./_to_grid.ts";

const VERSION = 1;
const EDITED = "it was edited after mazekit wrote it, so only its walls are read";

/** In the order of `INKS`. Visited cells have their own entry even when it looks like paper. */
function paletteFor(visited: boolean): number[][] {
  const { paper, wall, path, start, goal } = COLORS;
  return [paper, wall, visited ? COLORS.visited : paper, path, start, goal];
}

export async function readPng(file: Uint8Array, source: Source): Promise<FoundGrid | FoundPuzzle> {
  const png = parsePng(file, MAX_PIXELS);
  const { invert, cellSize } = source.options;
  const isView = png.chunks.get("tEXt")?.some((data) =>
    startsWith(data, `${PNG_KEYWORD}\0${VIEW_LABEL}`)
  );
  if (isView && !cellSize) {
    throw new MazeFormatError(
      `it is only a view of a maze, made with ${source.spell("fit")} or ${source.spell("crop")}\n` +
        `To read its walls all the same, give ${source.spell("cellSize")}`,
    );
  }
  const isAsAnyPicture = invert || cellSize;
  const kept = isAsAnyPicture ? undefined : await keptJson(png);
  if (kept) {
    const { fromObject } = await import("../json/_read_json.ts");
    const found = fromObject({ text: kept, number: 1, offset: 0 }, source);
    return { ...found, leftOut: "any title, caption or icon that is drawn on it" };
  }
  const scale = isAsAnyPicture ? undefined : ownScale(png);
  if (scale) return { grid: await ownGrid(png, scale), notes: [] };
  const wasOurs = !isAsAnyPicture &&
    png.chunks.get("tEXt")?.some((data) => startsWith(data, `${PNG_KEYWORD}\0version=`));
  return withNotes(wasOurs ? [EDITED] : [], await gridFromPicture(pngPicture(png), source));
}

/** The JSON that a PNG of version 2 keeps, unless its pixels are no longer those that were drawn from it. */
async function keptJson(png: PngFile): Promise<string | undefined> {
  const data = png.chunks.get("tEXt")?.find((data) =>
    startsWith(data, `${PNG_KEYWORD}\0version=2 `)
  );
  const [, pixels, json] = /pixels=(\d+) (.*)/s.exec(new TextDecoder().decode(data)) ?? [];
  if (!json) return undefined;
  if (fingerprint((await scanned(pngPicture(png))).colours) === Number(pixels)) return json;
}

/** The scale of a file that we wrote. An editor may keep the text chunk, so the rest must fit too. */
function ownScale({ width, height, type, chunks }: PngFile): number | undefined {
  const text = chunks.get("tEXt")?.find((data) => startsWith(data, `${PNG_KEYWORD}\0`));
  const label = /\0version=(\d+)(?: scale=([1-9]\d*) size=(\d+x\d+))?/.exec(
    new TextDecoder().decode(text),
  );
  if (!label || label[1] === "2") return undefined;
  if (Number(label[1]) !== VERSION) {
    throw new MazeFormatError(
      `the PNG is of version ${label[1]}, expected 1 or 2\nA newer mazekit wrote it`,
    );
  }
  const scale = Number(label[2]);
  const palette = String(chunks.get("PLTE"));
  const intact = type === INDEXED && !chunks.has("eXIf") &&
    label[3] === `${width / scale}x${height / scale}` &&
    [false, true].some((visited) => palette === String(paletteFor(visited)));
  if (intact) return scale;
}

/** Each cell is told by the palette index of its centre pixel. */
async function ownGrid(png: PngFile, scale: number): Promise<Grid> {
  const picture = pngPicture(png, new Uint32Array(256).map((_, index) => INKS[index] ?? EMPTY));
  const grid = Grid.filled(png.width / scale, png.height / scale, EMPTY);
  const middle = scale >> 1;
  await picture.scan((inks, first, step) => {
    const y = Math.floor(first / png.width);
    if (y % scale !== middle) return;
    const cells = grid.row((y - middle) / scale);
    for (let at = 0; at < inks.length; at++) {
      const x = first % png.width + at * step;
      if (x % scale === middle) cells[(x - middle) / scale] = inks[at];
    }
  });
  if (findMarks(grid).starts.length > 1) throw new MazeFormatError("the PNG has a second start");
  return grid;
}

export async function writePng(grid: Grid, options: EncodeOptions): Promise<Chunks> {
  const scale = pngScale(grid, options);
  const { style, visited = false, fit, crop } = options;
  if (scale === 0) {
    const picture = reducedPicture(grid, fit!, visited);
    return inChunks(await encodePixels(picture, { text: { [PNG_KEYWORD]: VIEW_LABEL } }));
  }
  const size = { width: grid.width * scale, height: grid.height * scale };
  const palette = paletteFor(visited);
  const label = fit || crop
    ? VIEW_LABEL
    : `version=${VERSION} scale=${scale} size=${grid.width}x${grid.height}`;
  const text = { [PNG_KEYWORD]: label };
  return await pngFile({ ...size, palette, text }, paint(grid, scale, style === "lines"));
}
