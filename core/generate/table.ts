/** Every generator, by name. @module */
import type { Random } from "../util/random.ts";
import { aldousBroder } from "./_aldous_broder.ts";
import { backtracker } from "./_backtracker.ts";
import { binaryTree } from "./_binary_tree.ts";
import { division } from "./_division.ts";
import { eller } from "./_eller.ts";
import { growingTree } from "./_growing_tree.ts";
import { huntAndKill } from "./_hunt_and_kill.ts";
import { kruskal } from "./_kruskal.ts";
import { prim } from "./_prim.ts";
import { sidewinder } from "./_sidewinder.ts";
import { wilson } from "./_wilson.ts";
import type { Lattice } from "./lattice.ts";
import type { Carver } from "./rooms.ts";

/** The name of a maze-making algorithm. */
export type GeneratorName =
  | "backtracker"
  | "prim"
  | "kruskal"
  | "wilson"
  | "aldous-broder"
  | "eller"
  | "hunt-and-kill"
  | "growing-tree"
  | "binary-tree"
  | "sidewinder"
  | "division";

/** One that `needsRows` works only on a whole rectangle of square rooms. */
export type GeneratorEntry =
  & { summary: string }
  & ({ run: Carver; needsRows?: false } | {
    run: (lattice: Lattice, random: Random) => void;
    needsRows: true;
  });

export const GENERATORS: Record<GeneratorName, GeneratorEntry> = {
  "backtracker": { run: backtracker, summary: "long winding corridors" },
  "prim": { run: prim, summary: "many short dead ends, spreading from one room" },
  "kruskal": { run: kruskal, summary: "short dead ends, evenly spread" },
  "wilson": { run: wilson, summary: "every maze is equally likely" },
  "aldous-broder": { run: aldousBroder, summary: "every maze is equally likely; slow" },
  "eller": { run: eller, needsRows: true, summary: "built a row at a time" },
  "hunt-and-kill": { run: huntAndKill, summary: "long corridors, the fewest dead ends" },
  "growing-tree": { run: growingTree, summary: "halfway between backtracker and prim" },
  "binary-tree": {
    run: binaryTree,
    needsRows: true,
    summary: "a diagonal grain; open along the top and right",
  },
  "sidewinder": {
    run: sidewinder,
    needsRows: true,
    summary: "a vertical grain; open along the top",
  },
  "division": {
    run: division,
    needsRows: true,
    summary: "long straight walls and nested chambers",
  },
};
