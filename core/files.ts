/**
 * Synchronous files for `Maze.loadMaze` and `Maze.saveMaze`. `node:fs` is fetched only when one of
 * them is called, so that the rest of the library runs where there are no files.
 *
 * @module
 */
import { CHUNK_BYTES } from "./bytes.ts";

/** The part of `node:fs` that is used here. */
interface FileSystem {
  openSync(path: string, flags: string, mode?: number): number;
  closeSync(file: number): void;
  readSync(file: number, buffer: Uint8Array): number;
  writeSync(file: number, buffer: Uint8Array): number;
  fchmodSync(file: number, mode: number): void;
  statSync(path: string, options: { throwIfNoEntry: false }): Stats | undefined;
  lstatSync(path: string, options: { throwIfNoEntry: false }): Stats | undefined;
  readlinkSync(path: string): string;
  renameSync(from: string, to: string): void;
  unlinkSync(path: string): void;
}

interface Stats {
  size: number;
  mode: number;
  isFile(): boolean;
  isSymbolicLink(): boolean;
}

function fileSystem(): FileSystem {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: string): unknown } };
  const found = process?.getBuiltinModule?.("node:fs");
  if (found) return found as FileSystem;
  throw new Error(
    "Cannot use files here: that needs Deno or Node 20.16. Use readMaze or writeMaze",
  );
}

/** Pushes a file, chunk by chunk, into what `open` makes from its size, and returns that. */
export function readFileChunks<Sink extends { push(chunk: Uint8Array): void }>(
  path: string,
  open: (size?: number) => Sink,
): Sink {
  const fs = fileSystem();
  const file = fs.openSync(path, "r");
  try {
    const sink = open(fs.statSync(path, { throwIfNoEntry: false })?.size || undefined);
    const buffer = new Uint8Array(CHUNK_BYTES);
    for (let count; (count = fs.readSync(file, buffer)) > 0;) sink.push(buffer.subarray(0, count));
    return sink;
  } finally {
    fs.closeSync(file);
  }
}

/** Writes beside `path` and renames into place. A device or a pipe is written directly. */
export function writeFileChunks(path: string, chunks: Iterable<Uint8Array>): void {
  const fs = fileSystem();
  const writeAndClose = (file: number, mode?: number): void => {
    try {
      if (mode !== undefined) fs.fchmodSync(file, mode & 0o777);
      for (const chunk of chunks) {
        for (let done = 0; done < chunk.length;) done += fs.writeSync(file, chunk.subarray(done));
      }
    } finally {
      fs.closeSync(file);
    }
  };

  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) return writeAndClose(fs.openSync(path, "w"));
  // A rename would replace a file that may not be written, so ask first.
  if (old) fs.closeSync(fs.openSync(path, "r+"));
  const target = followLinks(
    path,
    (link) =>
      fs.lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()
        ? fs.readlinkSync(link)
        : undefined,
  );
  const draft = draftBeside(target);
  const file = fs.openSync(draft, "wx");
  try {
    writeAndClose(file, old?.mode);
    fs.renameSync(draft, target);
  } catch (error) {
    fs.unlinkSync(draft);
    throw error;
  }
}

/** The file that `path` leads to, which need not exist yet. The links must not form a loop. */
export function followLinks(path: string, readLink: (path: string) => string | undefined): string {
  for (let next; (next = readLink(path)) !== undefined;) {
    path = /^([a-z]:)?[\\/]/i.test(next) ? next : folderOf(path) + next;
  }
  return path;
}

/** A fresh name in the folder of `target`, from which a rename cannot cross file systems. */
export function draftBeside(target: string): string {
  return `${folderOf(target)}.maze-${Math.random().toString(36).slice(2)}.tmp`;
}

function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}
