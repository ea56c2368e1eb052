import type { Settings } from "./settings.ts";

const SIDEWAYS = { "a4": "297x210mm", "letter": "11x8.5in", "a5": "210x148mm", "6x9in": "9x6in" };

/** The page of Make's maze, as the library names it. A word is wide, so its page lies on its side. */
export function paperOf({ shape, page }: Settings["make"]): string {
  return shape === "word" ? SIDEWAYS[page] : page;
}
