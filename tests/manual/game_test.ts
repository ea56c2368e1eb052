/** What docs/game.md promises about commands and keys. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import { textOf } from "../support/mazes.ts";
import { maze } from "../support/memory_host.ts";

const typed = async (lines: string[], flags = "") =>
  (await maze(`play${flags}`, { stdin: `${lines.join("\n")}\n` })).out;

Deno.test("each short command does what its long form does, and no number is one step", async () => {
  const longForms = {
    f3: "forward 3",
    f: "forward 1",
    forward: "forward 1",
    l2: "left 2",
    r: "right 1",
    h: "help",
    q: "quit",
  };
  for (const [short, long] of Object.entries(longForms)) {
    assertEquals(await typed([short, "f2"]), await typed([long, "f2"]), short);
  }
});

Deno.test("--prize is ROW,COL, and may lie beyond the first board", async () => {
  const game = await typed(["f5", "f5", "f5", "f2", "r1", "f4"], " --prize 1,17");
  assertStringIncludes(game, "prize in 18 steps");
});

/** Its one way leads south, east, north and west. */
const SPIRAL = ["#######", "#S#####", "# #G  #", "# ### #", "#     #", "#######"];

Deno.test("the arrows, and W, A, S and D in either case, step north, west, south and east", async () => {
  const arrows = ["\x1b[A", "\x1b[D", "\x1b[B", "\x1b[C"];
  for (const [north, west, south, east] of [arrows, "wasd", "WASD"]) {
    const stdin = [south.repeat(3), east.repeat(4), north.repeat(2), west.repeat(2)];
    const files = { "a.txt": textOf(SPIRAL) };
    const { out } = await maze("play a.txt", { files, stdin, terminal: true });
    assertStringIncludes(out, "goal in 11 moves");
  }
});

Deno.test("with --keys, h gives a hint and q quits", async () => {
  const stdin = ["h", "d", "h", "q", "s"];
  const { out } = await maze("play --keys --prize 1,1", { stdin, terminal: true });
  assertStringIncludes(out, "Warmer");
  assertStringIncludes(out, "left after 1 step");
});

Deno.test("play refuses a maze with no path, with exit status 1", async () => {
  const files = { "a.txt": textOf(["S#G"]) };
  const { status, host } = await maze("play a.txt", { files, terminal: true });
  assertEquals([status, host.frames], [1, []]);
});
