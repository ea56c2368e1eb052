/** `generating.ts SIDE ALGORITHM`: makes a maze in memory, and prints its number of open cells. @module */
import { gridOf } from "../../../core/api/maze_grids.ts";
import { generate, type GeneratorName } from "../../../mod.ts";

const began = performance.now();
const side = Number(Deno.args[0]);
const { cells } = gridOf(
  generate({ width: side, height: side, seed: 1, algorithm: Deno.args[1] as GeneratorName }),
);
// The count only checks the answer, so it goes four cells at a time: "#", "S" and "G" are the
// odd bytes, and the last bytes, which a word may miss, are the frame.
const words = new Int32Array(cells.buffer, 0, cells.length >> 2);
let odd = 0;
for (let at = 0; at < words.length; at++) {
  odd += Math.imul(words[at] & 0x01010101, 0x01010101) >> 24;
}
console.log(JSON.stringify({ open: side * side - odd + 2, ms: performance.now() - began }));
