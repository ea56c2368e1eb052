/** Offline stand-in for `@std/path`: the functions that mazekit uses. @module */

/** Loading `node:path` takes longer than solving a small maze, so it waits for the first call. */
function nodePath(): Record<"join" | "resolve", (...parts: string[]) => string> {
  return process.getBuiltinModule("node:path");
}

export function join(...parts: string[]): string {
  return nodePath().join(...parts);
}

export function resolve(...parts: string[]): string {
  return nodePath().resolve(...parts);
}

const isWindows = globalThis.navigator?.platform?.startsWith("Win");

/** The last part of a path. */
export function basename(path: string): string {
  const parts = path.split(isWindows ? /[\\/]/ : "/");
  return parts.filter(Boolean).at(-1) ?? "";
}
