/** `rot.ts SIDE KIND`: makes a maze in memory, and prints its number of open cells. @module */
import { Map as Maps, RNG } from "rot-js";

const began = performance.now();
const side = Number(Deno.args[0]);
const kind = Deno.args[1] as "DividedMaze" | "EllerMaze" | "IceyMaze";
RNG.setSeed(1);
let open = 0;
new Maps[kind](side, side).create((_x: number, _y: number, wall: number) => {
  open += 1 - wall;
});
console.log(JSON.stringify({ open, ms: performance.now() - began }));
