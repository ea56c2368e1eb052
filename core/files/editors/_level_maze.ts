/** A level's cells: its walls, its marks and its ends. @module */
import { EMPTY, GOAL, Grid, START, WALL } from "../../grid/grid.ts";
import type { PointLike } from "../../grid/point.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { counted } from "../../messages/wording.ts";
import type { FoundGrid } from "../_found.ts";
import { checkSize } from "../faults.ts";
import type { Source } from "../source.ts";
import {
  type EditorLevel,
  firstCellFrom,
  type MapLayer,
  type MapObject,
  MOST_MAP_CELLS,
} from "./_level.ts";
import { endNamed } from "./_names.ts";
import { chooseWalls } from "./_wall_choice.ts";

/** A grid, and the way from the level's places to its own. */
interface Canvas {
  grid: Grid;
  step: number;
  inCells(point: PointLike): PointLike;
}

export async function mazeOfLevel(level: EditorLevel, source: Source): Promise<FoundGrid> {
  const { layers, tiles, words } = await chooseWalls(level, source);
  const objects = layers.flatMap((layer) => layer.objects);
  if (objects.some(({ lacksShape }) => lacksShape)) {
    throw new MazeFormatError(
      'its walls depend on templates, which are not read\nExport it from Tiled with "Detach templates"',
    );
  }
  const canvas = canvasFor(level, layers);
  const { grid } = canvas;
  const { marks } = level;
  if (marks) paintTiles(canvas, level.layers, (tile) => marks.get(tile));
  paintTiles(canvas, layers, (tile) => !tiles || tiles.has(tile) ? WALL : undefined);
  for (const { outline } of objects) fillOutline(grid, outline.map(canvas.inCells));

  const notes = [`its walls are ${words}`];
  const flat = objects.filter(({ outline }) => outline.length === 0).length;
  if (flat > 0) notes.push(`left out ${counted(flat, "point or line", "points or lines")} there`);
  notes.push(...placeEnds(canvas, level.layers.flatMap((layer) => layer.objects)));
  return { grid, notes, leftOut: "its tiles and objects" };
}

/** Its cells are those of the finest layer of walls. */
function canvasFor({ left, top, width, height }: EditorLevel, walls: MapLayer[]): Canvas {
  const step = walls.reduce((least, layer) => Math.min(least, layer.step), Infinity);
  const columns = Math.ceil(width / step);
  const rows = Math.ceil(height / step);
  checkSize(columns, rows, MOST_MAP_CELLS);
  const inCells = ({ x, y }: PointLike): PointLike => ({
    x: (x - left) / step,
    y: (y - top) / step,
  });
  return { grid: Grid.filled(columns, rows, EMPTY), step, inCells };
}

/** The cells whose centres lie from one edge up to the other, among so many. */
function cellsBetween(from: number, to: number, count: number): number[] {
  return [from, to].map((edge) => Math.min(Math.max(firstCellFrom(edge), 0), count));
}

function paintTiles(
  { grid, step, inCells }: Canvas,
  layers: MapLayer[],
  cellOf: (tile: number) => number | undefined,
): void {
  for (const layer of layers) {
    const side = layer.step / step;
    for (const { left, top, width, height, tiles } of layer.patches) {
      const corner = inCells({ x: left * layer.step, y: top * layer.step });
      const [first, end] = cellsBetween(corner.x, corner.x + width * side, grid.width);
      const [firstRow, endRow] = cellsBetween(corner.y, corner.y + height * side, grid.height);
      for (let y = firstRow; y < endRow; y++) {
        const row = grid.row(y);
        const before = width * Math.floor((y + 0.5 - corner.y) / side);
        for (let x = first; x < end; x++) {
          const tile = tiles[before + Math.floor((x + 0.5 - corner.x) / side)];
          if (tile !== 0) row[x] = cellOf(tile) ?? row[x];
        }
      }
    }
  }
}

/** Walls up the cells whose centres it holds, its left and top edges included. */
function fillOutline(grid: Grid, corners: PointLike[]): void {
  const top = corners.reduce((least, { y }) => Math.min(least, y), Infinity);
  const bottom = corners.reduce((most, { y }) => Math.max(most, y), -Infinity);
  const [firstRow, endRow] = cellsBetween(top, bottom, grid.height);
  for (let row = firstRow; row < endRow; row++) {
    const y = row + 0.5;
    const crossings = corners.flatMap((to, nth) => {
      const from = corners.at(nth - 1)!;
      const isCrossed = Math.min(from.y, to.y) <= y && y < Math.max(from.y, to.y);
      return isCrossed ? from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y) : [];
    }).sort((a, b) => a - b);
    for (let nth = 0; nth < crossings.length; nth += 2) {
      const [first, end] = cellsBetween(crossings[nth], crossings[nth + 1], grid.width);
      grid.row(row).fill(WALL, first, end);
    }
  }
}

/** Returns a note for each kind of end that could not be taken. */
function placeEnds({ grid, inCells }: Canvas, objects: MapObject[]): string[] {
  const notes: string[] = [];
  const cellsOf = (role: string): Set<number> => {
    const named = objects.filter(({ name, type }) => (endNamed(name) ?? endNamed(type)) === role);
    const cells = named.map(({ centre }) => inCells(centre))
      .filter(({ x, y }) => x >= 0 && x < grid.width && y >= 0 && y < grid.height)
      .map(({ x, y }) => grid.index(Math.floor(x), Math.floor(y)))
      .filter((index) => grid.isOpenAt(index));
    const lost = named.length - cells.length;
    if (lost > 0) notes.push(`left out ${counted(lost, role)} on a wall or outside the map`);
    return new Set(cells);
  };
  for (const index of cellsOf("goal")) grid.cells[index] = GOAL;
  const named = cellsOf("start");
  const starts = [...named.size > 0 ? named : cellsOf("spawn")];
  if (starts.length === 1) grid.cells[starts[0]] = START;
  if (starts.length > 1) {
    notes.push(`${starts.length} objects could be the start, so none is taken`);
  }
  return notes;
}
