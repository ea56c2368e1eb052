/**
 * Synchronous files for `Maze.loadMaze` and `Maze.saveMaze`. Node's modules are fetched only when
 * one of those is called, so that the rest of the library runs where there are no files.
 *
 * @module
 */
import { Draft, type FileSystem, type WritableFile } from "./draft.ts";

/** The part of `node:fs` that is used here. */
interface NodeFs {
  openSync(path: string, flags: string | number, mode?: number): number;
  readFileSync(file: URL | number): Uint8Array;
  closeSync(file: number): void;
  readSync(file: number, buffer: Uint8Array, at: 0, length: number, position: number): number;
  fstatSync(file: number): Stats;
  writeSync(file: number, buffer: Uint8Array): number;
  fchmodSync(file: number, mode: number): void;
  statSync(path: string, options: { throwIfNoEntry: false }): Stats | undefined;
  lstatSync(path: string, options: { throwIfNoEntry: false }): Stats | undefined;
  readlinkSync(path: string): string;
  renameSync(from: string, to: string): void;
  unlinkSync(path: string): void;
  constants: { O_WRONLY: number };
}

interface Stats {
  size: number;
  mode: number;
  isFile(): boolean;
  isDirectory(): boolean;
  isSymbolicLink(): boolean;
}

interface NodeModules {
  "node:fs": NodeFs;
  "node:path": { sep: string };
  "node:url": { fileURLToPath(url: URL): string };
}

const QUIETLY = { throwIfNoEntry: false } as const;

function builtIn<Name extends keyof NodeModules>(name: Name): NodeModules[Name] {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: string): unknown } };
  const found = process?.getBuiltinModule?.(name);
  if (found) return found as NodeModules[Name];
  throw new Error(
    "Cannot use files here: that needs Deno or Node 20.16. Use readMaze or writeMaze",
  );
}

function pathOf(place: string | URL): string {
  return typeof place === "string" ? place : builtIn("node:url").fileURLToPath(place);
}

/** A file that can be read at any place. */
interface OpenFile {
  size: number;
  read(bytes: Uint8Array, position: number): number;
}

/** Lends a file to `use`. A pipe or a device can be read only once, so `use` gets all its bytes. */
export function withFile<Result>(
  place: string | URL,
  use: (file: OpenFile | Uint8Array) => Result,
): Result {
  const fs = builtIn("node:fs");
  const file = fs.openSync(pathOf(place), "r");
  try {
    const stats = fs.fstatSync(file);
    if (!stats.isFile() || stats.size === 0) return use(fs.readFileSync(file));
    return use({
      size: stats.size,
      read: (bytes, position) => fs.readSync(file, bytes, 0, bytes.length, position),
    });
  } finally {
    fs.closeSync(file);
  }
}

export function readWholeFile(url: URL): Uint8Array {
  return builtIn("node:fs").readFileSync(url);
}

/** Replaces a file all at once. */
export function writeFileChunks(place: string | URL, chunks: Iterable<Uint8Array>): void {
  const draft = new Draft(nodeFileSystem(), pathOf(place));
  try {
    for (const chunk of chunks) draft.write(chunk);
    draft.commit();
  } catch (error) {
    draft.discard();
    throw error;
  }
}

export function nodeFileSystem(): FileSystem {
  const fs = builtIn("node:fs");
  const writable = (file: number): WritableFile => ({
    write: (bytes) => fs.writeSync(file, bytes),
    close: () => fs.closeSync(file),
  });
  return {
    windows: builtIn("node:path").sep === "\\",
    stat(path): ReturnType<FileSystem["stat"]> {
      const stats = fs.statSync(path, QUIETLY);
      return stats && { isFile: stats.isFile(), isFolder: stats.isDirectory(), mode: stats.mode };
    },
    readLink: (path) =>
      fs.lstatSync(path, QUIETLY)?.isSymbolicLink() ? fs.readlinkSync(path) : undefined,
    open: (path) => writable(fs.openSync(path, fs.constants.O_WRONLY)),
    create(path, mode): WritableFile {
      const file = fs.openSync(path, "wx", mode);
      if (mode !== undefined) fs.fchmodSync(file, mode); // Undoes the umask.
      return writable(file);
    },
    rename: fs.renameSync,
    remove: fs.unlinkSync,
  };
}
