/**
 * From someone else's picture to a maze: peel the margins, find the cell size, take dark for wall.
 *
 * @module
 */
import { EMPTY, Grid, gridBytes, WALL } from "../../grid/grid.ts";
import type { Picture, Shades } from "../../image/picture.ts";
import { shadesOf } from "../../image/shades.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { counted } from "../../messages/wording.ts";
import { replaceBytes } from "../../platform/simd/byte_counts.ts";
import { gcd } from "../../util/numbers.ts";
import type { FoundGrid } from "../_found.ts";
import type { Source } from "../source.ts";

/** A part of a picture. */
interface Window extends Shades {
  /** The index of its first pixel, and the distance to the one below. */
  first: number;
  stride: number;
}

/** Shades that are closer than this are one colour, as far as walls go. */
const MIN_CONTRAST = 16;

export async function gridFromPicture(file: Picture, source: Source): Promise<FoundGrid> {
  // With this much before them, the shades can become a grid in the same memory.
  const picture = await shadesOf(
    file,
    gridBytes(file.width, file.height) - file.width * file.height,
  );
  const { pixels } = picture;
  const { options, spell } = source;
  const notes: string[] = [];
  if (options.invert) { for (let at = 0; at < pixels.length; at++) pixels[at] ^= 0xff; }
  const whole = { ...picture, first: 0, stride: picture.width };
  const [darkest, lightest] = rangeOf(whole);
  // A margin is all of one colour other than the darkest, or all light.
  const isMargin = (least: number, most: number): boolean =>
    least >= darkest + MIN_CONTRAST && (least === most || 4 * least > darkest + 3 * lightest);
  const framed = options.keepMargin ? whole : peel(whole, isMargin);
  // So is the grey fringe of a picture that was resized, which would be a way round the outside.
  const threshold = thresholdOf(framed);
  const hasFringe = darkest < threshold && !options.keepMargin;
  const window = hasFringe ? peel(framed, (least) => least >= threshold) : framed;
  const { width, height } = window;
  if (width * height < pixels.length) {
    notes.push(
      `peeled a margin: the maze is ${width}x${height} of ${picture.width}x${picture.height} pixels`,
    );
  }

  const { size, looksDrawn } = options.cellSize
    ? { size: options.cellSize, looksDrawn: false }
    : guessCellSize(window, threshold);
  if (looksDrawn) {
    notes.push(
      `no cell size fits the picture, so moves are pixels (${spell("cellSize")} sets one)`,
    );
  }
  if (size > 1 && !options.cellSize) {
    notes.push(`took ${counted(size, "pixel")} for a cell (${spell("cellSize")} overrides this)`);
  }
  const columns = Math.round(width / size);
  const rows = Math.round(height / size);
  if (columns === 0 || rows === 0) {
    throw new MazeFormatError(
      `the maze is ${width}x${height} pixels, too small for cells of ${size}`,
    );
  }
  if (width % size || height % size) {
    notes.push(`${width}x${height} pixels are not whole cells of ${size}`);
  }
  const uncropped = {
    width: Math.round(picture.width / size),
    height: Math.round(picture.height / size),
  };
  const grid = size === 1
    ? pixelsAsCells(window, threshold)
    : centresAsCells(window, threshold, size, Grid.filled(columns, rows, EMPTY));
  return { grid, notes, uncropped, hasOnlyWalls: true, looksDrawn };
}

function pixelsAsCells({ pixels, first, stride, width, height }: Window, threshold: number): Grid {
  const memory = new Uint8Array(pixels.buffer);
  const grid = new Grid(width, height, memory.subarray(0, gridBytes(width, height)));
  for (let row = 0; row < height; row++) {
    const from = pixels.byteOffset + first + row * stride;
    memory.copyWithin(grid.index(0, row), from, from + width);
  }
  replaceBytes(grid.cells, new Uint8Array(256).map((_, shade) => shade < threshold ? WALL : EMPTY));
  grid.drawFrame();
  return grid;
}

function centresAsCells(window: Window, threshold: number, size: number, grid: Grid): Grid {
  const { pixels, width, height } = window;
  const { width: columns, height: rows } = grid;
  const centre = (cell: number, length: number): number =>
    Math.min(cell * size + (size >> 1), length - 1);
  for (let row = 0; row < rows; row++) {
    const cells = grid.row(row);
    const line = window.first + centre(row, height) * window.stride;
    for (let column = 0; column < columns; column++) {
      cells[column] = EMPTY + (WALL - EMPTY) * +(pixels[line + centre(column, width)] < threshold);
    }
  }
  return grid;
}

/** Halfway from the colour of the walls to that of the floor, which a small mark must not move. */
function thresholdOf(window: Window): number {
  const { pixels, first, stride, width, height } = window;
  const counts = new Uint32Array(256);
  // An odd step, so that the rows of a lattice are sampled alike.
  let total = 0;
  for (let y = 0; y < height; y += Math.floor(height / 500) | 1) {
    total += width;
    for (let x = 0; x < width; x++) counts[pixels[first + y * stride + x]]++;
  }
  const shadeAt = (share: number): number => {
    let below = 0;
    return counts.findIndex((count) => {
      below += count;
      return below >= share * total;
    });
  };
  const usual = [shadeAt(0.05), shadeAt(0.95)];
  const [dark, light] = usual[1] - usual[0] >= 4 * MIN_CONTRAST ? usual : rangeOf(window);
  return light - dark < MIN_CONTRAST ? 128 : (dark + light) / 2;
}

function rangeOf({ pixels, first, stride, width, height }: Window): [number, number] {
  let darkest = 255;
  let lightest = 0;
  for (let y = 0; y < height && lightest - darkest < 255; y++) {
    for (const shade of pixels.subarray(first + y * stride, first + y * stride + width)) {
      darkest = Math.min(darkest, shade);
      lightest = Math.max(lightest, shade);
    }
  }
  return [darkest, lightest];
}

/** Takes off edge rows and columns while `isOutside` says so of their darkest and lightest. */
function peel(picture: Window, isOutside: (least: number, most: number) => boolean): Window {
  const { pixels, stride } = picture;
  let { first, width, height } = picture;
  const isMargin = (from: number, step: number, count: number): boolean => {
    let least = 255;
    let most = 0;
    for (let at = 0; at < count; at++) {
      least = Math.min(least, pixels[from + at * step]);
      most = Math.max(most, pixels[from + at * step]);
    }
    return width * height > count && isOutside(least, most);
  };
  for (;;) {
    if (isMargin(first, 1, width)) {
      first += stride;
      height--;
    } else if (isMargin(first + (height - 1) * stride, 1, width)) height--;
    else if (isMargin(first, stride, height)) {
      first++;
      width--;
    } else if (isMargin(first + width - 1, stride, height)) width--;
    else return { pixels, first, stride, width, height };
  }
}

/** The largest size such that dark meets light only where two cells meet. */
function guessCellSize(window: Window, threshold: number): { size: number; looksDrawn: boolean } {
  const { pixels, first, stride, width, height } = window;
  const isDark = (x: number, y: number): boolean => pixels[first + y * stride + x] < threshold;
  let size = gcd(width, height);
  let hasEdges = false;
  for (let y = 0; y < height && size > 1; y++) {
    for (let x = 0; x < width; x++) {
      const isEdgeAtLeft = x > 0 && isDark(x, y) !== isDark(x - 1, y);
      const isEdgeAbove = y > 0 && isDark(x, y) !== isDark(x, y - 1);
      if (isEdgeAtLeft) size = gcd(size, x);
      if (isEdgeAbove) size = gcd(size, y);
      hasEdges ||= isEdgeAtLeft || isEdgeAbove;
    }
  }
  if (!hasEdges) size = 1;
  return { size, looksDrawn: size === 1 && !hasNarrowCorridors(window, isDark) };
}

/** Whether corridors one pixel wide are common, as they are at one pixel a cell. */
function hasNarrowCorridors(
  { width, height }: Window,
  isDark: (x: number, y: number) => boolean,
): boolean {
  let runs = 0;
  let narrow = 0;
  for (let y = 1; y < height - 1 && runs < 100_000; y++) {
    for (let x = 1; x < width - 1; x++) {
      if (isDark(x, y) || !isDark(x - 1, y)) continue;
      runs++;
      if (isDark(x + 1, y) || isDark(x, y - 1) && isDark(x, y + 1)) narrow++;
    }
  }
  return 10 * narrow >= runs || width * height < 400;
}
