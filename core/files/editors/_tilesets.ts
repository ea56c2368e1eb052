/** What the properties and the tilesets of a Tiled map say about walls. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import type { Source } from "../source.ts";
import { readNamedFile } from "./_documents.ts";
import { asFields, asName, asRecords, type MapFields, numberField } from "./_fields.ts";
import type { MapLayer } from "./_level.ts";
import { meansBlocking } from "./_names.ts";

/** Before Tiled 1.2, JSON had its properties, and a tileset's tiles, as one object. */
export function hasSolidProperty(properties: unknown): boolean {
  const pairs = Array.isArray(properties)
    ? asRecords(properties).map(({ name, value }) => [name, value])
    : Object.entries(asFields(properties));
  return pairs.some(([name, value]) =>
    meansBlocking(asName(name)) && typeof value !== "object" && /^(true|1)$/i.test(String(value))
  );
}

function solidIds({ tiles, tileproperties }: MapFields): number[] {
  const listed = Array.isArray(tiles)
    ? asRecords(tiles)
    : Object.entries(asFields(tiles)).map(([id, tile]) => ({ ...asFields(tile), id }));
  const older = Object.entries(asFields(tileproperties))
    .map(([id, properties]) => ({ id, properties }));
  const isSolid = ({ properties, objectgroup }: MapFields): boolean =>
    hasSolidProperty(properties) || asRecords(asFields(objectgroup).objects).length > 0;
  return [...listed, ...older].filter(isSolid).map((tile) => numberField(tile, "id"));
}

/** The tileset that a tile is from. */
export function tilesetOf(tile: number, tilesets: MapFields[]): MapFields | undefined {
  return tilesets.findLast((tileset) => numberField(tileset, "firstgid") <= tile);
}

/** The tiles of `layers` that block the way. A tileset of which they use no tile is not read. */
export async function solidTilesOf(
  layers: MapLayer[],
  tilesets: MapFields[],
  source: Source,
): Promise<Set<number>> {
  const used = new Set<number>();
  for (const { tiles } of layers.flatMap(({ patches }) => patches)) {
    for (let at = 0; at < tiles.length; at++) if (tiles[at] !== tiles[at - 1]) used.add(tiles[at]);
  }
  const solid = new Set<number>();
  for (const tileset of new Set([...used].map((tile) => tilesetOf(tile, tilesets)))) {
    if (!tileset) continue;
    const path = asName(tileset.source);
    const remedy = `Embed it in the map, or name the walls with ${source.spell("layer")}`;
    const ids = path
      ? await readNamedFile(source, { kind: "tileset", path, remedy }, idsInFile)
      : solidIds(tileset);
    const first = numberField(tileset, "firstgid");
    for (const id of ids) if (used.has(first + id)) solid.add(first + id);
  }
  return solid;
}

function idsInFile(tileset: MapFields): number[] {
  const isTileset = tileset.type === "tileset" || "tilecount" in tileset;
  if (!isTileset) throw new MazeFormatError("it is no tileset");
  return solidIds(tileset);
}
