/** The maps of Tiled and LDtk. Their code is loaded only when one is read or written. @module */
import { decoderFor } from "../../platform/decoding.ts";
import type { Format } from "../_format.ts";
import type { FoundGrid } from "../_found.ts";
import type { Source } from "../source.ts";
import type { Tileset } from "../tileset.ts";
import { MOST_MAP_CELLS, WRAPPING_LINES } from "./_level.ts";

/** Enough for the first character after any blanks, and for the fields that close a map. Even, for UTF-16. */
const END_BYTES = 4096;

/** The beginning and the end of a file whose first character is `opening`, else nothing. */
function sampleOf({ file, head, options }: Source, opening: string): string {
  const decoder = decoderFor(head, options.encoding);
  const beginning = decoder.decode(head.subarray(0, END_BYTES)).replace(WRAPPING_LINES, "");
  if (!beginning.trimStart().startsWith(opening)) return "";
  const tail = new Uint8Array(Math.min(END_BYTES, file.size - head.length));
  file.read(tail, file.size - tail.length);
  return decoder.decode(head) + decoder.decode(tail);
}

function isTiledJson(source: Source): boolean {
  const sample = sampleOf(source, "{");
  return /"layers"\s*:\s*\[/.test(sample) && /"(tilewidth|tiledversion|infinite)"\s*:/.test(sample);
}

async function readTiledMap(source: Source): Promise<FoundGrid> {
  return await (await import("./_tiled.ts")).readTiled(source);
}

async function tileset(): Promise<Tileset> {
  return await (await import("./_write_tiled.ts")).tilesetPicture();
}

const common = { options: ["layer"], maxCells: MOST_MAP_CELLS, isEditorMap: true } as const;

export const tmx: Format = {
  ...common,
  summary: "a map of the editor Tiled, in XML",
  extensions: [".tmx"],
  recognize: (source) => /<map\s[^<>]*\b(orientation|tilewidth)\s*=/.test(sampleOf(source, "<")),
  read: readTiledMap,
  write: async (grid) => (await import("./_write_tiled.ts")).tmxFile(grid),
  tileset,
};

export const tmj: Format = {
  ...common,
  summary: "the same in JSON, as Phaser loads it",
  extensions: [".tmj"],
  recognize: isTiledJson,
  read: readTiledMap,
  write: async (grid) => (await import("./_write_tiled.ts")).tmjFile(grid),
  tileset,
};

export const ldtk: Format = {
  ...common,
  summary: "a project of the editor LDtk",
  extensions: [],
  recognize: (source) =>
    /"app"\s*:\s*"LDtk"|"(layerInstances|defaultGridSize)"\s*:/.test(sampleOf(source, "{")),
  read: async (source) => (await import("./_ldtk.ts")).readLdtk(source),
};
