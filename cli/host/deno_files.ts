/** Real files, under Deno. @module */
import type { FileSystem, WritableFile } from "../../core/platform/draft.ts";
import { CHUNK_BYTES } from "../../core/util/bytes.ts";
import { isNamed } from "../errors.ts";
import type { Files, Host, OpenFile } from "./host.ts";
import { checkWritable, resolved, saveFile } from "./saving.ts";

type Signals = Pick<Host, "onSignal" | "sleep">;

export function denoFiles(root: URL, signals: Signals): Files {
  const system = { ...signals, files: FILE_SYSTEM, exit: Deno.exit };
  return {
    open: async (path) => open(await whereTyped(path, root)),
    async list(path) {
      const place = await whereTyped(path, root);
      if (!FILE_SYSTEM.stat(place)?.isFolder) return undefined;
      const entries = [...Deno.readDirSync(place)];
      return entries.map(({ name, isDirectory }) => ({ name, isFolder: isDirectory }));
    },
    openSample(name: string): OpenFile | undefined {
      if (/[\\/]/.test(name)) return undefined;
      const url = new URL(`mazes/${encodeURIComponent(name)}`, root);
      return unlessMissing(() => open(url));
    },
    openStudio: () => unlessMissing(() => open(new URL("studio.html", root))),
    async addressOf(path) {
      const { pathToFileURL } = await import("node:url");
      return pathToFileURL(await whereTyped(path, root)).href;
    },
    async exists(path) {
      const place = await whereTyped(path, root);
      return unlessMissing(() => Deno.lstatSync(place)) !== undefined;
    },
    async areSame(...paths) {
      const places = await Promise.all(paths.map((path) => whereTyped(path, root)));
      const realPath = (path: string): string | undefined =>
        unlessMissing(() => Deno.realPathSync(path));
      const [one, other] = places.map((place) => resolved(FILE_SYSTEM, realPath, place));
      return one === other;
    },
    checkWritable: async (path) => checkWritable(system, await whereTyped(path, root)),
    save: async (path, chunks) => await saveFile(system, await whereTyped(path, root), chunks),
  };
}

/** `deno task` runs in the project's root, and keeps the folder that the user is in as INIT_CWD. */
async function whereTyped(path: string, root: URL): Promise<string> {
  const { state } = Deno.permissions.querySync({ name: "env", variable: "INIT_CWD" });
  const folder = state === "granted" ? Deno.env.get("INIT_CWD") : undefined;
  if (!folder || folder === Deno.cwd()) return path;
  const { resolve } = await import("@std/path");
  // Anywhere but in the root, the variable was only inherited from some other task.
  return root.protocol === "file:" && Deno.cwd() === Deno.realPathSync(root)
    ? resolve(folder, path)
    : path;
}

function unlessMissing<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}

/** A smaller file is read before another thread would have started. */
const THREAD_BYTES = 4 * 1024 * 1024;

function open(path: string | URL): OpenFile {
  const file = Deno.openSync(path);
  const { isFile, size, dev, ino } = file.statSync();
  const handles = [file];
  const close = (): void => handles.forEach((handle) => handle.close());
  if (!isFile || size === 0) return { input: chunksOf(file), close };

  const read = (bytes: Uint8Array, position: number): number => {
    file.seekSync(position, Deno.SeekMode.Start);
    let done = 0;
    while (done < bytes.length) {
      const count = file.readSync(bytes.subarray(done));
      if (count === null) break;
      done += count;
    }
    return done;
  };
  // A handle has one position, so each read that is under way needs its own.
  const idle: Deno.FsFile[] = [];
  const readAside = async (bytes: Uint8Array, position: number): Promise<number> => {
    const handle = idle.pop() ?? Deno.openSync(path);
    if (!handles.includes(handle)) handles.push(handle);
    const opened = handle.statSync();
    // Another file has taken the name since. Its bytes must not be mixed in.
    if (opened.dev !== dev || opened.ino !== ino) return read(bytes, position);
    handle.seekSync(position, Deno.SeekMode.Start);
    const count = await handle.read(bytes) ?? 0;
    idle.push(handle);
    return count === bytes.length ? count : read(bytes, position);
  };
  return { input: { size, read, readAside: size > THREAD_BYTES ? readAside : undefined }, close };
}

async function* chunksOf(file: Deno.FsFile): AsyncGenerator<Uint8Array> {
  const buffer = new Uint8Array(CHUNK_BYTES);
  for (let count = file.readSync(buffer); count !== null; count = file.readSync(buffer)) {
    yield buffer.subarray(0, count);
  }
}

/** Not `node:fs`, as in the library: loading that takes longer than solving a small maze. */
const FILE_SYSTEM: FileSystem = {
  windows: Deno.build.os === "windows",
  stat(path) {
    const info = unlessMissing(() => Deno.statSync(path));
    return info &&
      { isFile: info.isFile, isFolder: info.isDirectory, mode: info.mode ?? undefined };
  },
  readLink: (path) =>
    unlessMissing(() => Deno.lstatSync(path))?.isSymlink ? Deno.readLinkSync(path) : undefined,
  open: (path) => writable(Deno.openSync(path, { write: true })),
  create(path, mode) {
    try {
      const file = Deno.openSync(path, { write: true, createNew: true, mode });
      if (mode !== undefined && !this.windows) Deno.chmodSync(path, mode); // Undoes the umask.
      return writable(file);
    } catch (error) {
      if (!isNamed(error, "PermissionDenied")) throw error;
      throw new Error("its folder is read-only, and a file is saved by way of a new one there");
    }
  },
  rename: Deno.renameSync,
  remove: Deno.removeSync,
};

function writable(file: Deno.FsFile): WritableFile {
  return { write: (bytes) => file.writeSync(bytes), close: () => file.close() };
}
