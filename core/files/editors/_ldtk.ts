/** Reading a level of an LDtk project. Its unit is the pixel. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import type { FoundGrid } from "../_found.ts";
import { pickLevel } from "../_level_choice.ts";
import { checkSize } from "../faults.ts";
import type { Source } from "../source.ts";
import { parseDocument, readNamedFile } from "./_documents.ts";
import {
  asFields,
  asName,
  asRecords,
  lengthField,
  type MapFields,
  numberField,
} from "./_fields.ts";
import {
  cornersOfArea,
  type MapLayer,
  type MapObject,
  MOST_MAP_CELLS,
  type Patch,
} from "./_level.ts";
import { mazeOfLevel } from "./_level_maze.ts";
import { namesFloor } from "./_names.ts";
import { decodeTiles } from "./_tile_data.ts";

const REMEDY = 'In LDtk, turn off "Save levels to separate files"';

export async function readLdtk(source: Source): Promise<FoundGrid> {
  const project = await parseDocument(source.file, source.options.encoding);
  const isLoneLevel = "layerInstances" in project;
  const levels = isLoneLevel
    ? [project]
    : [project, ...asRecords(project.worlds)].flatMap((world) => asRecords(world.levels));
  if (levels.length === 0) throw new MazeFormatError("the project has no level");
  const named = levels.map((level) => ({ name: asName(level.identifier), level }));
  const { level } = pickLevel(named, source.options.level);
  const width = lengthField(level, "pxWid");
  const height = lengthField(level, "pxHei");

  const layers = await layersOf(level, asRecords(asFields(project.defs).layers), source);
  const found = await mazeOfLevel({ left: 0, top: 0, width, height, layers }, source);
  if (isLoneLevel) found.notes.push("only its project says which IntGrid values are floor");
  const namedFiles = levels.map(({ externalRelPath }) => asName(externalRelPath)).filter(Boolean);
  return { ...found, namedFiles };
}

async function layersOf(
  level: MapFields,
  definitions: MapFields[],
  source: Source,
): Promise<MapLayer[]> {
  const path = level.layerInstances ? "" : asName(level.externalRelPath);
  const take = async ({ layerInstances }: MapFields): Promise<MapLayer[]> => {
    if (!Array.isArray(layerInstances)) throw new MazeFormatError("the level has no layers");
    const layers: MapLayer[] = [];
    for (const instance of asRecords(layerInstances)) {
      const definition = definitions.find(({ uid }) => uid === instance.layerDefUid) ??
        definitions.find(({ identifier }) => identifier === instance.__identifier);
      // Messages name layers, so a level in another file has only the project's names for them.
      const name = asName(path ? definition?.identifier : instance.__identifier);
      layers.push(await layerOf(instance, name, asRecords(definition?.intGridValues)));
    }
    return layers;
  };
  if (!path) return await take(level);
  return await readNamedFile(source, { kind: "level", path, remedy: REMEDY }, take);
}

async function layerOf(instance: MapFields, name: string, values: MapFields[]): Promise<MapLayer> {
  const kind = asName(instance.__type);
  const step = lengthField(instance, "__gridSize");
  const objects = asRecords(instance.entityInstances).map((entity) => objectOf(entity, step));
  const layer = { name, groups: [], kind, isSolid: false, step, objects };
  if (kind === "Entities") return { ...layer, patches: [] };
  const width = numberField(instance, "__cWid");
  const height = numberField(instance, "__cHei");
  checkSize(width, height, MOST_MAP_CELLS);
  const tiles = kind === "IntGrid"
    ? withoutFloor(await decodeTiles(instance.intGridCsv, {}, width * height, name), values)
    : new Uint32Array(width * height);
  const patch: Patch = { left: 0, top: 0, width, height, tiles };
  const drawn = [...asRecords(instance.gridTiles), ...asRecords(instance.autoLayerTiles)];
  for (const { px } of kind === "IntGrid" ? [] : drawn) {
    const [x, y] = pairOf(px).map((pixels) => Math.floor(pixels / step));
    if (x >= 0 && x < width) tiles[y * width + x] = 1;
  }
  return { ...layer, patches: [patch] };
}

function withoutFloor(tiles: Uint32Array, values: MapFields[]): Uint32Array {
  const floors = values.flatMap((value, nth) =>
    namesFloor(asName(value.identifier)) ? numberField(value, "value", nth + 1) : []
  );
  return floors.length === 0 ? tiles : tiles.map((tile) => floors.includes(tile) ? 0 : tile);
}

function objectOf(entity: MapFields, step: number): MapObject {
  const [x, y] = pairOf(entity.px);
  const [across, down] = pairOf(entity.__pivot ?? [0, 0]);
  const width = numberField(entity, "width", step);
  const height = numberField(entity, "height", step);
  const left = x - across * width;
  const top = y - down * height;
  return {
    name: asName(entity.__identifier),
    type: "",
    centre: { x: left + width / 2, y: top + height / 2 },
    outline: cornersOfArea({ left, top, width, height }),
  };
}

function pairOf(value: unknown): number[] {
  const [x, y] = Array.isArray(value) ? value : [];
  return [numberField({ x }, "x"), numberField({ y }, "y")];
}
