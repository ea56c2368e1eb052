/** Replacing a file all at once, so that after any failure the old one is whole. @module */
import { pause } from "./pause.ts";

/** What saving needs of a file system. */
export interface FileSystem {
  /** Whether a backslash separates folders. */
  windows: boolean;
  /** What `path` leads to, if it exists. */
  stat(path: string): { isFile: boolean; isFolder: boolean; mode?: number } | undefined;
  /** Where `path` points, if it is a symbolic link. */
  readLink(path: string): string | undefined;
  /** Opens what exists for writing, and leaves its content. */
  open(path: string): WritableFile;
  /** Makes a file that must not exist yet. */
  create(path: string, mode?: number): WritableFile;
  rename(from: string, to: string): void;
  remove(path: string): void;
}

export interface WritableFile {
  /** Returns how many of the bytes were written. */
  write(bytes: Uint8Array): number;
  close(): void;
}

/** A file being written beside its target. A device or a pipe is written directly. */
export class Draft {
  readonly #system: FileSystem;
  /** Absent for a device or a pipe. */
  readonly #names?: { draft: string; target: string };
  #file?: WritableFile;

  constructor(system: FileSystem, path: string) {
    this.#system = system;
    const old = system.stat(path);
    if (old && !old.isFile) {
      this.#file = system.open(path);
      return;
    }
    // A rename would replace a file that may not be written, so ask first.
    if (old) system.open(path).close();
    const target = followLinks(system, path);
    // In the target's own folder, so that the rename cannot cross file systems.
    const draft = `${folderOf(system, target)}.maze-${Math.random().toString(36).slice(2)}.tmp`;
    this.#file = system.create(draft, old?.mode && old.mode & 0o777);
    this.#names = { draft, target };
  }

  write(chunk: Uint8Array): void {
    for (let done = 0; done < chunk.length;) done += this.#file!.write(chunk.subarray(done));
  }

  /** Puts what was written in the target's place. */
  commit(): void {
    this.#close();
    if (!this.#names) return;
    const { draft, target } = this.#names;
    onceFree(() => this.#system.rename(draft, target));
  }

  discard(): void {
    this.#close();
    if (!this.#names) return;
    const { draft } = this.#names;
    if (this.#system.stat(draft)) onceFree(() => this.#system.remove(draft));
  }

  #close(): void {
    const file = this.#file;
    this.#file = undefined;
    file?.close();
  }
}

/** On Windows, a virus scanner or an indexer holds a new file for a moment. These add up to 0.63 s. */
const RETRY_PAUSES_MS = [10, 20, 40, 80, 160, 320];

/** How a file that is held is refused: Node's codes, and Deno's names for them. */
const HELD = ["EPERM", "EBUSY", "PermissionDenied", "Busy"];

/** Makes a change to a file, and tries again for a short while if another program holds it. */
function onceFree(change: () => void): void {
  for (let failures = 0;; failures++) {
    try {
      return change();
    } catch (error) {
      if (!isHeld(error)) throw error;
      if (failures === RETRY_PAUSES_MS.length) {
        const reason = "another program is using the file, or it may not be replaced";
        throw new Error(`Cannot save: ${reason}`, { cause: error });
      }
      pause(RETRY_PAUSES_MS[failures]);
    }
  }
}

function isHeld(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { name, code = "" } = error as Error & { code?: string };
  return HELD.includes(code) || HELD.includes(name);
}

/** The file that `path` leads to, which need not exist yet. The links must not form a loop. */
export function followLinks(system: FileSystem, path: string): string {
  const absolute = system.windows ? /^([a-z]:)?[\\/]/i : /^\//;
  for (let next = system.readLink(path); next !== undefined; next = system.readLink(path)) {
    path = absolute.test(next) ? next : folderOf(system, path) + next;
  }
  return path;
}

export function folderOf({ windows }: FileSystem, path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), windows ? path.lastIndexOf("\\") : -1) + 1);
}
