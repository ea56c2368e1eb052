/** Writing a map for Tiled: a layer of floor, one of walls, and objects for the ends. @module */
import { type Grid, PATH, VISITED, WALL } from "../../grid/grid.ts";
import { findMarks } from "../../grid/marks.ts";
import { pngFile } from "../../image/codecs/png_encode.ts";
import { type Chunks, concat, encodeAll } from "../../util/bytes.ts";
import type { Tileset } from "../tileset.ts";
import { OWN_TILES, OWN_TILESET } from "./_own_tiles.ts";

const SIDE = 16;
const TILE_SIZE = { tilewidth: SIDE, tileheight: SIDE };
const TILE_COUNT = Object.keys(OWN_TILES).length;

/** Every map names the same picture, so those in one folder share it. */
const PICTURE = { source: "mazekit-tiles.png", width: TILE_COUNT * SIDE, height: SIDE };

const TILESET = {
  firstgid: 1,
  name: OWN_TILESET,
  ...TILE_SIZE,
  spacing: 0,
  margin: 0,
  tilecount: TILE_COUNT,
  columns: TILE_COUNT,
};

/** The layer of walls and their tile both have it, since engines look in either place. */
const COLLIDES = { name: "collides", type: "bool", value: true };

const FLOOR_TILES = new Map([[PATH, OWN_TILES.path], [VISITED, OWN_TILES.visited]]);

const TILE_LAYERS = [
  {
    id: 1,
    name: "floor",
    properties: [],
    tileOf: (cell: number): number => TILESET.firstgid + (FLOOR_TILES.get(cell) ?? OWN_TILES.floor),
  },
  {
    id: 2,
    name: "walls",
    properties: [COLLIDES],
    tileOf: (cell: number): number => cell === WALL ? TILESET.firstgid + OWN_TILES.wall : 0,
  },
];

const ENDS_LAYER = { id: 3, name: "ends" };

function headerOf({ width, height }: Grid, ends: object[]): object {
  const order = { orientation: "orthogonal", renderorder: "right-down" };
  const next = { nextlayerid: ENDS_LAYER.id + 1, nextobjectid: ends.length + 1 };
  return { version: "1.8", ...order, width, height, ...TILE_SIZE, ...next };
}

function endsOf(grid: Grid): object[] {
  const { starts, goals } = findMarks(grid);
  return [...starts, ...goals].map((index, nth) => {
    const name = nth < starts.length ? "start" : "goal";
    const x = SIDE * grid.columnOf(index);
    const y = SIDE * grid.rowOf(index);
    return { id: nth + 1, name, type: name, x, y, width: SIDE, height: SIDE };
  });
}

/** Every tile's number is one digit. */
function* rowsOf(grid: Grid, tileOf: (cell: number) => number): Generator<string> {
  const digits = Uint8Array.from({ length: 256 }, (_, cell) => String(tileOf(cell)).charCodeAt(0));
  const line = new TextEncoder().encode("0,".repeat(grid.width));
  const decoder = new TextDecoder();
  for (let y = 0; y < grid.height; y++) {
    const row = grid.row(y);
    for (let x = 0; x < row.length; x++) line[2 * x] = digits[row[x]];
    yield `${decoder.decode(y < grid.height - 1 ? line : line.subarray(0, -1))}\n`;
  }
}

export function tmxFile(grid: Grid): Chunks {
  return encodeAll(xmlPieces(grid));
}

function* xmlPieces(grid: Grid): Generator<string> {
  const tag = (name: string, fields: object, end = ""): string =>
    `<${name} ${
      Object.entries(fields).map(([key, value]) => `${key}="${value}"`).join(" ")
    }${end}>`;
  const property = (fields: object): string =>
    `<properties>${tag("property", fields, "/")}</properties>`;
  const { width, height } = grid;
  const ends = endsOf(grid);
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `${tag("map", { ...headerOf(grid, ends), infinite: 0 })}\n`;
  yield ` ${tag("tileset", TILESET)}\n  ${tag("image", PICTURE, "/")}\n`;
  yield `  ${tag("tile", { id: OWN_TILES.wall })}${property(COLLIDES)}</tile>\n </tileset>\n`;
  for (const { id, name, properties, tileOf } of TILE_LAYERS) {
    yield ` ${tag("layer", { id, name, width, height })}\n`;
    yield* properties.map((fields) => `  ${property(fields)}\n`);
    yield '  <data encoding="csv">\n';
    yield* rowsOf(grid, tileOf);
    yield "</data>\n </layer>\n";
  }
  yield ` ${tag("objectgroup", ENDS_LAYER)}\n`;
  for (const end of ends) yield `  ${tag("object", end, "/")}\n`;
  yield " </objectgroup>\n</map>\n";
}

export function tmjFile(grid: Grid): Chunks {
  return encodeAll(jsonPiecesOf(grid));
}

function* jsonPiecesOf(grid: Grid): Generator<string> {
  const unclosed = (fields: object): string => JSON.stringify(fields).slice(0, -1);
  const shown = { x: 0, y: 0, opacity: 1, visible: true };
  const { width, height } = grid;
  const ends = endsOf(grid);
  const tileset = {
    ...TILESET,
    image: PICTURE.source,
    imagewidth: PICTURE.width,
    imageheight: PICTURE.height,
    tiles: [{ id: OWN_TILES.wall, properties: [COLLIDES] }],
  };
  yield `${unclosed({ type: "map", ...headerOf(grid, ends), infinite: false })},\n`;
  yield `"tilesets":[${JSON.stringify(tileset)}],\n"layers":[\n`;
  for (const { tileOf, ...layer } of TILE_LAYERS) {
    yield `${unclosed({ type: "tilelayer", ...layer, ...shown, width, height })},"data":[\n`;
    yield* rowsOf(grid, tileOf);
    yield "]},\n";
  }
  const objects = ends.map((end) => ({ ...end, rotation: 0, visible: true }));
  const layer = { type: "objectgroup", ...ENDS_LAYER, ...shown, draworder: "topdown", objects };
  yield `${JSON.stringify(layer)}\n]}\n`;
}

const COLOURS = {
  floor: [238, 230, 212],
  joint: [224, 214, 192],
  brick: [74, 82, 104],
  mortar: [48, 54, 72],
  path: [230, 159, 0],
  visited: [176, 204, 224],
};

/** Flagstones, perhaps with a dot on them, and two courses of bricks. */
function colourAt(tile: number, x: number, y: number): keyof typeof COLOURS {
  const half = SIDE / 2;
  if (tile === OWN_TILES.wall) {
    const upright = y < half ? SIDE - 1 : half - 1;
    return y % half === half - 1 || x === upright ? "mortar" : "brick";
  }
  const fromCentre = Math.hypot(x + 0.5 - half, y + 0.5 - half);
  if (tile === OWN_TILES.path && fromCentre < SIDE / 3) return "path";
  if (tile === OWN_TILES.visited && fromCentre < SIDE / 5) return "visited";
  return Math.max(x, y) === SIDE - 1 ? "joint" : "floor";
}

export async function tilesetPicture(): Promise<Tileset> {
  const { source: name, width, height } = PICTURE;
  const rows = Array.from({ length: height }, (_, y) => {
    const colours = Array.from(
      { length: width },
      (_, x) => colourAt(Math.floor(x / SIDE), x % SIDE, y),
    );
    return Uint8Array.of(0, ...colours.flatMap((colour) => COLOURS[colour]));
  });
  return { name, bytes: concat([...await pngFile({ width, height }, rows)]) };
}
