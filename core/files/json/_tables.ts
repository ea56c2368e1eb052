/** Finding the rectangles in any JSON, at any depth and under any key. @module */
import { checkPadding } from "../faults.ts";
import { type Fields, isFields, numberIn, placeInRecord, sidesOf } from "./_cells.ts";

export interface Table {
  /** Each is a list of cells, or a string of them. */
  rows: (unknown[] | string)[];
  key: string;
  /** The objects that it lies in, the nearest first. */
  owners: Fields[];
}

const WIDTH = /^(w|(num_?|n_?|maze_?|grid_?)?(width|cols|columns)|size_?x)$/i;
const HEIGHT = /^(h|(num_?|n_?|maze_?|grid_?)?(height|rows)|size_?y)$/i;
const SIDE = /^(size|n|(maze|grid)_?size)$/i;
const WALL_LIST = /wall|obstacle|block|barrier/i;

export function* tablesIn(value: unknown, key = "", owners: Fields[] = []): Generator<Table> {
  const rows = rowsOf(value, key, owners);
  if (rows) yield { rows, key, owners };
  else if (Array.isArray(value)) {
    for (const item of value) if (typeof item === "object") yield* tablesIn(item, key, owners);
  } else if (isFields(value)) {
    const within = [value, ...owners];
    for (const name in value) yield* tablesIn(value[name], name, within);
  }
}

const sizes = new WeakMap<Fields[], { width?: number; height?: number }>();

/** The size that the nearest object gives, in its own fields or in one of them. */
export function sizeBeside(owners: Fields[]): { width?: number; height?: number } {
  if (!sizes.has(owners)) {
    const near = owners.slice(0, 2).flatMap((
      owner,
    ) => [owner, ...[owner.size, owner.dimensions].filter(isFields)]);
    const find = (key: RegExp): number | undefined =>
      near.map((fields) => numberIn(fields, key)).find((size) => size! > 0);
    sizes.set(owners, { width: find(WIDTH) ?? find(SIDE), height: find(HEIGHT) ?? find(SIDE) });
  }
  return sizes.get(owners)!;
}

function rowsOf(value: unknown, key: string, owners: Fields[]): Table["rows"] | undefined {
  if (typeof value === "string") {
    const lines = value.split(/\r?\n/).filter(Boolean);
    return lines.length > 1 ? asRows(lines) : cut(value, owners);
  }
  if (!Array.isArray(value) || value.length < 2) return undefined;
  if (WALL_LIST.test(key) && value.every(isPoint)) return aroundWalls(value, owners);
  if (value.every(placeInRecord)) return arranged(value);
  return asRows(value.map(unwrapped)) ?? (value.every(isCell) ? cut(value, owners) : undefined);
}

/** A row may be the one field of an object, unless that lists the rows of a whole maze. */
function unwrapped(row: unknown): unknown {
  const lists = isFields(row) && sidesOf(row) === undefined
    ? Object.values(row).filter(Array.isArray)
    : [];
  const isMaze = /[#█]{2}|[01]{4}/.test(String(lists[0]?.[0]));
  return lists.length === 1 && Object.keys(row as Fields).length <= 2 && !isMaze ? lists[0] : row;
}

function isCell(value: unknown): boolean {
  if (typeof value === "string") return value.length < 20;
  return typeof value !== "object" || value === null || sidesOf(value) !== undefined ||
    isFields(value) &&
      !Object.values(value).some((field) => Array.isArray(field) && field.length > 4);
}

/** Lists, or strings of about one length. A row of the wrong length is for the reader to name. */
function asRows(rows: unknown[]): Table["rows"] | undefined {
  const areLists = rows.every((row) => Array.isArray(row) && row.length > 0 && row.every(isCell));
  const areStrings = rows.every((row) => typeof row === "string" && row.length > 1);
  if (!areLists && !areStrings) return undefined;
  const all = rows as Table["rows"];
  const length = usualLength(all);
  return 2 * all.filter((row) => row.length === length).length > all.length ? all : undefined;
}

export function usualLength(rows: Table["rows"]): number {
  return Int32Array.from(rows, (row) => row.length).sort()[rows.length >> 1];
}

/** A flat list, beside its width. */
function cut(cells: unknown[] | string, owners: Fields[]): Table["rows"] | undefined {
  const { width = 0, height = cells.length / width } = sizeBeside(owners);
  if (width < 2 || height < 2 || !Number.isInteger(height) || width * height !== cells.length) {
    return undefined;
  }
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

/** Records that each give their place, and together fill a rectangle. */
function arranged(records: unknown[]): Table["rows"] | undefined {
  const places = records.map((record) => placeInRecord(record)!);
  const least = (axis: "x" | "y"): number =>
    places.reduce((low, place) => Math.min(low, place[axis]), Infinity);
  const [left, top] = [least("x"), least("y")];
  const width = places.reduce((most, { x }) => Math.max(most, x - left + 1), 0);
  const height = places.reduce((most, { y }) => Math.max(most, y - top + 1), 0);
  if (width * height !== records.length || Math.min(width, height) < 2) return undefined;
  const rows = Array.from({ length: height }, () => new Array<unknown>(width).fill(null));
  places.forEach(({ x, y }, at) => rows[y - top].fill(records[at], x - left, x - left + 1));
  return rows.some((row) => row.includes(null)) ? undefined : rows;
}

function isPoint(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 2 && value.every(Number.isInteger);
  return isFields(value) && Object.keys(value).length === 2 && placeInRecord(value) !== undefined;
}

/** A list of the cells that are walls, beside the size. Pairs are `x y` unless only `row column` fits. */
function aroundWalls(walls: unknown[], owners: Fields[]): Table["rows"] | undefined {
  const { width, height } = sizeBeside(owners);
  if (!width || !height) return undefined;
  checkPadding(width, height, walls.length);
  const pairs = walls.map((wall) =>
    Array.isArray(wall) ? wall as number[] : Object.values(placeInRecord(wall)!)
  );
  const places = [pairs, pairs.map(([row, column]) => [column, row])]
    .find((list) => list.every(([x, y]) => x >= 0 && x < width && y >= 0 && y < height));
  if (!places) return undefined;
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(" "));
  for (const [x, y] of places) rows[y][x] = "#";
  return rows;
}
