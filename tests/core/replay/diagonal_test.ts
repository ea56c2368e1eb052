/** Diagonal steps, as the command and the studio pass them to a race. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import { race } from "../../../studio/worker/explore.ts";
import { textOf } from "../../support/mazes.ts";
import { maze } from "../../support/memory_host.ts";

const rows = ["   G", "    ", "    ", "S   "];
const files = { "field.txt": textOf(rows) };

Deno.test("replay --diagonal races two solvers that can step so", async () => {
  const { out } = await maze("replay field.txt --diagonal -o race.html", { files });
  assertEquals(out.match(/^\w+(?=: \d+ steps, 3 moves, cost 4\.24$)/gm), ["bfs", "astar"]);
});

Deno.test("replay --diagonal refuses a solver that cannot, and a race of generators", async () => {
  const solvers = await maze("replay field.txt --diagonal -a bfs,recursive -o a.gif", { files });
  assertStringIncludes(solvers.err, "step diagonally with recursive: choose from bfs, astar");
  const generators = await maze("replay 9x9 --diagonal -o a.gif");
  assertStringIncludes(generators.err, "--diagonal");
  assertEquals([solvers.status, generators.status], [2, 2]);
});

Deno.test("the studio's race steps diagonally, as its command does", async () => {
  const { page, commands } = await race({ rows, solvers: ["jps"], diagonal: true });
  assertStringIncludes(commands.lines[0], "--algorithm jps --diagonal");
  const { file } = await maze(commands.lines[0].replace(/^.*?(?=replay)/, ""), { files });
  assertEquals(page, file("race.html"));
});
