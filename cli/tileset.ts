/** Saving the picture that a written map names. @module */
import type { Tileset } from "../core/files/tileset.ts";
import type { Host } from "./host/host.ts";
import { attempt } from "./errors.ts";
import { pathBeside, readPlainFile } from "./reading.ts";

/** Puts it beside the map at `mapPath`, but never over another file. Returns what there is to note. */
export async function saveTileset(
  host: Host,
  mapPath: string,
  { name, bytes }: Tileset,
): Promise<string[]> {
  if (mapPath === "-" || /^\/(dev\/(?!shm\/)|proc\/)/.test(mapPath)) {
    return [`its tileset ${name} is written only beside a map that goes to a file`];
  }
  const path = pathBeside(mapPath, name);
  if (!await host.files.exists(path)) {
    await attempt("write", path, () => host.files.save(path, [bytes]));
    return [`wrote its tileset ${name} beside it`];
  }
  const old = await readPlainFile(host, path).catch(() => undefined);
  if (old?.length === bytes.length && old.every((byte, at) => byte === bytes[at])) return [];
  return [`kept the different ${name} beside it as its tileset: remove that to get the usual one`];
}
