/** Offline stand-in for `@std/path`: the functions that mazekit uses. @module */
export { join, resolve } from "node:path";

const isWindows = globalThis.navigator?.platform?.startsWith("Win");

/** The last part of a path. */
export function basename(path: string): string {
  const parts = path.split(isWindows ? /[\\/]/ : "/");
  return parts.filter(Boolean).at(-1) ?? "";
}
