/** Every generator, by name. @module */
import { backtracker } from "./backtracker.ts";
import type { Generator } from "./lattice.ts";

/** The name of a maze-making algorithm. */
export type GeneratorName = "backtracker";

export const GENERATORS: Record<GeneratorName, { run: Generator; summary: string }> = {
  "backtracker": { run: backtracker, summary: "long winding corridors" },
};
