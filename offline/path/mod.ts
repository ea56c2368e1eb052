/** Offline stand-in for `@std/path`: the functions that mazekit uses. @module */
export { join, resolve } from "node:path";

/** The last part of a path. */
export function basename(path: string): string {
  const parts = path.split(Deno.build.os === "windows" ? /[\\/]/ : "/");
  return parts.filter(Boolean).at(-1) ?? "";
}
