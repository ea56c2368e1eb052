/** Which parts of a level are its walls. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { quoted } from "../../messages/wording.ts";
import { suggesting } from "../faults.ts";
import type { Source } from "../source.ts";
import type { EditorLevel, MapLayer, MapObject } from "./_level.ts";
import {
  endNamed,
  meansBlocking,
  meansWall,
  namesCollisions,
  namesFloor,
  namesWalls,
} from "./_names.ts";

export interface WallChoice {
  /** With only those tiles and objects that count. */
  layers: MapLayer[];
  /** Where not every tile is a wall, those that are. */
  tiles?: Set<number>;
  /** What they are, for a note. */
  words: string;
}

const MOST_LISTED = 12;

/** The first kind of evidence that the level has. */
export async function chooseWalls(level: EditorLevel, source: Source): Promise<WallChoice> {
  const { layers } = level;
  const { layer: wanted } = source.options;
  if (wanted !== undefined) return choiceOf(layersNamed(wanted, layers))!;

  const candidates = layers.filter(({ kind }) => kind !== "AutoLayer");
  const isMarked = (layer: MapLayer): boolean =>
    layer.isSolid || namesOfLayer(layer).some(namesCollisions);
  const grids = layers.filter(({ kind }) => kind === "IntGrid");
  const choice = layersOrObjects(candidates, isMarked, ({ type }) => meansWall(type)) ??
    await solidTiles(level) ??
    choiceOf(candidates.filter((layer) => namesOfLayer(layer).some(namesWalls))) ??
    choiceOf(grids.length === 1 ? grids : []) ??
    layersOrObjects(layers, () => false, ({ name, type }) => [name, type].some(meansBlocking));
  if (choice) return choice;
  throw withLikelyLayer(
    new MazeFormatError(`nothing in it says what its walls are\n${listOfLayers(layers)}`),
    layers,
  );
}

function namesOfLayer({ name, groups }: MapLayer): string[] {
  return [name, ...groups];
}

/** A name may have a comma in it, and be that of a group. */
function layersNamed(list: string, layers: MapLayer[]): MapLayer[] {
  const plain = (name: string): string => name.trim().toLowerCase();
  const named = (wanted: string): MapLayer[] => {
    const exact = layers.filter((layer) => namesOfLayer(layer).includes(wanted));
    if (exact.length > 0) return exact;
    return layers.filter((layer) => namesOfLayer(layer).map(plain).includes(plain(wanted)));
  };
  const names = named(list).length > 0 ? [list] : list.split(",");
  const unknown = names.find((name) => named(name).length === 0);
  if (unknown === undefined) return [...new Set(names.flatMap(named))];
  throw new MazeFormatError(`it has no layer ${quoted(unknown)}\n${listOfLayers(layers)}`);
}

function choiceOf(layers: MapLayer[]): WallChoice | undefined {
  if (layers.length === 0) return undefined;
  const words = `the ${layers.length > 1 ? "layers" : "layer"} ${quotedNames(layers)}`;
  return { layers: layers.map(withWallObjects), words };
}

/** The objects that are called walls, or where none is, all but the ends. */
function withWallObjects(layer: MapLayer): MapLayer {
  const called = layer.objects.filter(({ name, type }) => [name, type].some(meansWall));
  const others = layer.objects.filter(({ name, type }) => ![name, type].some(endNamed));
  return { ...layer, objects: called.length > 0 ? called : others };
}

/** Whole layers, and single objects of the others. */
function layersOrObjects(
  layers: MapLayer[],
  isWhole: (layer: MapLayer) => boolean,
  isWall: (object: MapObject) => boolean,
): WallChoice | undefined {
  const whole = choiceOf(layers.filter(isWhole));
  const parts = layers.filter((layer) => !isWhole(layer) && layer.objects.some(isWall))
    .map((layer) => ({ ...layer, patches: [], objects: layer.objects.filter(isWall) }));
  if (parts.length === 0) return whole;
  const words = `the wall objects of ${quotedNames(parts)}`;
  if (!whole) return { layers: parts, words };
  return { layers: [...whole.layers, ...parts], words: `${whole.words}, and ${words}` };
}

async function solidTiles(level: EditorLevel): Promise<WallChoice | undefined> {
  const tiles = await level.solidTiles?.().catch((error) => {
    const named = level.layers.filter((layer) => namesWalls(layer.name));
    throw error instanceof MazeFormatError ? withLikelyLayer(error, named) : error;
  });
  if (!tiles?.size) return undefined;
  const layers = level.layers.map((layer) => ({ ...layer, objects: [] }));
  return { layers, tiles, words: "the tiles that have a collision property or shape" };
}

/** Suggests the fullest layer that would leave some floor, and is not named as the floor. */
function withLikelyLayer(error: MazeFormatError, layers: MapLayer[]): MazeFormatError {
  const weights = layers.map(({ name, patches, objects }) => {
    let filled = 0;
    let all = 0;
    for (const { tiles } of patches) {
      all += tiles.length;
      for (const tile of tiles) filled += Math.sign(tile);
    }
    const hasShapes = objects.some(({ outline }) => outline.length > 0);
    const isPossible = filled > 0 && filled < all || hasShapes;
    if (!name || !isPossible) return 0;
    return namesFloor(name) ? 1 : 2 + filled;
  });
  const best = weights.reduce((most, weight) => Math.max(most, weight), 0);
  return best > 0 ? suggesting(error, { layer: layers[weights.indexOf(best)].name }) : error;
}

function listOfLayers(layers: MapLayer[]): string {
  if (layers.length === 0) return "It has no layers";
  return `Its ${layers.length > 1 ? "layers are" : "one layer is"} ${quotedNames(layers)}`;
}

function quotedNames(layers: MapLayer[]): string {
  const names = layers.slice(0, MOST_LISTED).map(({ name }) => quoted(name));
  return (layers.length > MOST_LISTED ? [...names, "..."] : names).join(", ");
}
