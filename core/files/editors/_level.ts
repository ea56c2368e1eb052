/** A level as either editor has it. Places and lengths are in one unit, and count from the top left. @module */
import type { PointLike } from "../../grid/point.ts";

export const MOST_MAP_CELLS = 100_000_000;

/** Comments and Markdown's fences, which a pasted map may have around it. */
export const WRAPPING_LINES = /^(\/\/|```).*/gm;

export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A rectangle of tiles, row by row, where 0 is empty. Its area is counted in tiles. */
export interface Patch extends Area {
  tiles: Uint32Array;
}

/** An object of Tiled's, or an entity of LDtk's. */
export interface MapObject {
  name: string;
  type: string;
  centre: PointLike;
  /** The corners of what it covers. A point or an open line has none. */
  outline: PointLike[];
  /** Whether its shape is in a template, which is not read. */
  lacksShape?: boolean;
}

export interface MapLayer {
  name: string;
  /** The names of the groups that it is in. */
  groups: string[];
  /** An `IntGrid` has meanings for tiles, and an `AutoLayer` is only the picture of one. */
  kind?: string;
  /** Whether a property of its own, or of a group's, says that it blocks the way. */
  isSolid: boolean;
  /** The side of one of its tiles. */
  step: number;
  patches: Patch[];
  objects: MapObject[];
}

export interface EditorLevel extends Area {
  layers: MapLayer[];
  /** Those of its tiles that block the way by their tilesets, which may have to be read first. */
  solidTiles?(): Promise<Set<number>>;
  /** The cell that a tile stands for, where it is a mark of ours. */
  marks?: Map<number, number>;
}

export function cornersOfArea({ left, top, width, height }: Area): PointLike[] {
  const right = left + width;
  const bottom = top + height;
  return [{ x: left, y: top }, { x: right, y: top }, { x: right, y: bottom }, {
    x: left,
    y: bottom,
  }];
}

/** The first cell whose centre is at `edge` or past it. */
export function firstCellFrom(edge: number): number {
  return Math.ceil(edge - 0.5);
}
