/**
 * The npm libraries, each loaded when it is first needed. They are imported by their full names, so
 * that `mod.ts` works without this project's import map. deno.json lists them too, for its lock.
 *
 * Deno asks the registry about every `npm:` import that it sees, even one that is locked, cached
 * and never run, and a short process ends before the answer is saved. So the `as string` hides each
 * import from Deno's scan (a bundler still sees it), and a cached copy is imported by its path.
 *
 * @module
 */

async function load<Library>(name: string, fetch: () => Promise<Library>): Promise<Library> {
  try {
    const path = import.meta.resolve(name);
    if (path.startsWith("file:")) {
      return await import(/* webpackIgnore: true */ /* @vite-ignore */ path);
    }
  } catch {
    // It is not cached yet, or the runtime is another.
  }
  return await fetch();
}

/** Rows of samples for `encode`. Those of fewer than eight bits are packed. */
interface PngImage {
  width: number;
  height: number;
  depth: 4 | 8;
  channels: number;
  data: Uint8Array;
  palette?: number[][];
  text?: Record<string, string>;
}

export function fastPng(): Promise<{ encode(image: PngImage): Uint8Array }> {
  return load("npm:fast-png@8.0.0", () => import("npm:fast-png@8.0.0" as string));
}
