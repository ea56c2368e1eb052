/** Reading a map of Tiled's. @module */
import { PATH, VISITED } from "../../grid/grid.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { grouped, quoted } from "../../messages/wording.ts";
import type { FoundGrid } from "../_found.ts";
import { requireFirstLevel } from "../_level_choice.ts";
import { checkSize } from "../faults.ts";
import type { Source } from "../source.ts";
import { parseDocument } from "./_documents.ts";
import { asName, asRecords, lengthField, type MapFields, numberField } from "./_fields.ts";
import { type Area, firstCellFrom, type MapLayer, MOST_MAP_CELLS, type Patch } from "./_level.ts";
import { mazeOfLevel } from "./_level_maze.ts";
import { OWN_TILES, OWN_TILESET } from "./_own_tiles.ts";
import { decodeTiles } from "./_tile_data.ts";
import { placedObject, type Projection } from "./_tiled_objects.ts";
import { hasSolidProperty, solidTilesOf } from "./_tilesets.ts";

/** Of all layers together, at four bytes each. Packed, they could be a very small file. */
const MOST_TILES = 4 * MOST_MAP_CELLS;

/** A layer or a group, with what it has from the groups around it. */
interface Nested extends Pick<MapLayer, "groups" | "isSolid"> {
  fields: MapFields;
  projection: Projection;
  isInfinite: boolean;
}

export async function readTiled(source: Source): Promise<FoundGrid> {
  requireFirstLevel(source.options.level);
  const map = await parseDocument(source.file, source.options.encoding);
  const projection = projectionOf(map);
  const { tilesets } = projection;
  const whole = { left: 0, top: 0, ...sizeOf(map) };
  const isInfinite = map.infinite === true || map.infinite === "1";
  const nested = layersWithin({ fields: map, projection, groups: [], isSolid: false, isInfinite });
  checkTileCount(nested);
  const layers: MapLayer[] = [];
  for (const layer of nested) layers.push(await decodedLayer(layer));

  const area = isInfinite ? grownToHold(whole, layers.flatMap(({ patches }) => patches)) : whole;
  const solidTiles = (): Promise<Set<number>> => solidTilesOf(layers, tilesets, source);
  const found = await mazeOfLevel(
    { ...area, layers, solidTiles, marks: marksIn(tilesets) },
    source,
  );
  if (area.width > whole.width || area.height > whole.height) {
    found.notes.push(
      `it is infinite, and its tiles make it ${area.width}x${area.height}, ` +
        `with Tiled's ${area.left},${area.top} at the top left`,
    );
  }
  const namedFiles = tilesets.map((tileset) => asName(tileset.source)).filter(Boolean);
  const isOurs = tilesets.length === 1 && tilesets[0].name === OWN_TILESET;
  return { ...found, namedFiles, leftOut: isOurs ? undefined : found.leftOut };
}

function projectionOf(map: MapFields): Projection {
  const orientation = asName(map.orientation ?? "orthogonal");
  const isIsometric = orientation === "isometric";
  if (!isIsometric && orientation !== "orthogonal") {
    throw new MazeFormatError(
      `its orientation is ${quoted(orientation)}, and only orthogonal and isometric maps are grids`,
    );
  }
  // Along both axes of an isometric map, objects count in the tile's height.
  const x = lengthField(map, isIsometric ? "tileheight" : "tilewidth");
  const cell = { x, y: lengthField(map, "tileheight") };
  return { cell, offset: { x: 0, y: 0 }, isIsometric, tilesets: asRecords(map.tilesets) };
}

function sizeOf(fields: MapFields): Pick<Area, "width" | "height"> {
  const width = numberField(fields, "width");
  const height = numberField(fields, "height");
  checkSize(width, height, MOST_MAP_CELLS);
  return { width, height };
}

/** Its layers of tiles and of objects, out of their groups. */
function layersWithin(outer: Nested): Nested[] {
  return asRecords(outer.fields.layers).flatMap((fields) => {
    const { offset, isIsometric } = outer.projection;
    const x = offset.x + numberField(fields, "offsetx", 0);
    const y = offset.y + numberField(fields, "offsety", 0);
    // In an isometric map an offset shows a height, and moves nothing on the ground.
    const projection = isIsometric ? outer.projection : { ...outer.projection, offset: { x, y } };
    const isSolid = outer.isSolid || hasSolidProperty(fields.properties);
    const layer = { ...outer, fields, projection, isSolid };
    if (!fields.layers) return fields.type === "imagelayer" ? [] : [layer];
    return layersWithin({ ...layer, groups: [...outer.groups, asName(fields.name)] });
  });
}

/** The parts of a layer that have data. An empty layer of an infinite map has none. */
function partsOf({ fields, isInfinite }: Nested): MapFields[] {
  if (fields.chunks || isInfinite && !asName(fields.data).trim()) return asRecords(fields.chunks);
  const hasTiles = fields.type === "tilelayer" || "data" in fields;
  return hasTiles ? [fields] : [];
}

function checkTileCount(layers: Nested[]): void {
  const sizes = layers.flatMap(partsOf).map(sizeOf);
  if (sizes.reduce((sum, { width, height }) => sum + width * height, 0) <= MOST_TILES) return;
  throw new MazeFormatError(`its layers are past the limit of ${grouped(MOST_TILES)} tiles in all`);
}

async function decodedLayer(layer: Nested): Promise<MapLayer> {
  const { fields, projection, groups, isSolid } = layer;
  const { cell, offset } = projection;
  const name = asName(fields.name);
  const patches: Patch[] = [];
  for (const part of partsOf(layer)) {
    const { width, height } = sizeOf(part);
    const left = firstCellFrom(numberField(part, "x", 0) + offset.x / cell.x);
    const top = firstCellFrom(numberField(part, "y", 0) + offset.y / cell.y);
    const tiles = await decodeTiles(part.data, fields, width * height, name);
    patches.push({ left, top, width, height, tiles });
  }
  const objects = asRecords(fields.objects).map((object) => placedObject(object, projection));
  return { name, groups, isSolid, step: 1, patches, objects };
}

/** Chunks overshoot a map with empty tiles. Any others belong to it, whatever size it gives. */
function grownToHold(area: Area, patches: Patch[]): Area {
  let { left, top } = area;
  let right = area.width;
  let bottom = area.height;
  for (const patch of patches) {
    for (let at = 0; at < patch.tiles.length; at++) {
      if (patch.tiles[at] === 0) continue;
      const x = patch.left + at % patch.width;
      const y = patch.top + Math.floor(at / patch.width);
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, y + 1);
    }
  }
  return { left, top, width: right - left, height: bottom - top };
}

function marksIn(tilesets: MapFields[]): Map<number, number> | undefined {
  const ours = tilesets.find(({ name }) => name === OWN_TILESET);
  if (!ours) return undefined;
  const first = numberField(ours, "firstgid");
  return new Map([[first + OWN_TILES.path, PATH], [first + OWN_TILES.visited, VISITED]]);
}
