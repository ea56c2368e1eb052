/** `backtracker.ts SIDE`: makes a maze in memory, and prints its number of open cells. @module */
import { EMPTY } from "../../../core/grid.ts";
import { gridOf } from "../../../core/maze.ts";
import { generate } from "../../../mod.ts";

const side = Number(Deno.args[0]);
const { cells } = gridOf(generate({ width: side, height: side, seed: 1 }));
let open = 2; // The start and the goal.
for (let at = 0; at < cells.length; at++) open += +(cells[at] === EMPTY);
console.log(JSON.stringify({ open }));
