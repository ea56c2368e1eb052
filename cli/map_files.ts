/** The files that lie beside an editor's map. @module */
import { readBytes } from "../core/files/read.ts";
import type { Tileset } from "../core/files/tileset.ts";
import { attempt, causeOf } from "./errors.ts";
import type { Host, OpenFile } from "./host/host.ts";

/** The path that `named` is, from the folder of the file at `path`. */
export function pathBeside(path: string, named: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1) +
    named.replaceAll("\\", "/");
}

/** All of a file that the user did not name, so no sample and no stream. Rejects with the bare cause. */
export async function readPlainFile(host: Host, path: string): Promise<Uint8Array> {
  let file: OpenFile | undefined;
  try {
    file = await host.files.open(path);
    if (!("size" in file.input)) throw new Error("it is empty, or no plain file");
    return await readBytes(file.input);
  } catch (error) {
    throw new Error(causeOf(error));
  } finally {
    file?.close?.();
  }
}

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
