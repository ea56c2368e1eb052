/** The jobs of the view Solve: swapping, pointing, copying, and the words of its refusals. */
import { assert, assertEquals, assertMatch, assertRejects } from "@std/assert";
import { generate } from "mazekit";
import { namedText } from "../../studio/state/kept.ts";
import { initialOf, type Settings } from "../../studio/state/settings.ts";
import { isPlayable } from "../../studio/worker/play.ts";
import { textOf } from "../../studio/worker/products.ts";
import { answerFile, solution } from "../../studio/worker/solve.ts";
import { opened } from "../../studio/worker/opening.ts";

type Patch = Partial<Settings["solve"]>;

const ZEROS = "0,0,0,0,0\n1,1,1,1,0\n0,0,0,1,0\n0,1,1,1,1\n0,0,0,0,0";
const ONES = "[[1,1,1,1,1],\n[0,0,0,0,1],\n[1,1,1,0,1],\n[1,0,0,0,0],\n[1,1,1,1,1]]";
const HASHES = "#####\n#S  #\n### #\n#G  #\n#####";

function solving(text: string, patch: Patch = {}) {
  return { settings: { ...initialOf("solve"), ...patch }, file: namedText("maze.txt", text) };
}

async function wallsOf(text: string, patch: Patch) {
  const found = await opened(solving(text, patch));
  assert(found.kind === "cells");
  return found.contents.grid.toString();
}

Deno.test("the swap gives the opposite of what is shown, however that was read, and back", async () => {
  const cases: [string, Patch, boolean][] = [
    [ZEROS, { invert: true }, true],
    [ZEROS, { legend: "wall=0" }, true],
    [ZEROS, { legend: "wall=1" }, false],
    [ONES, {}, false],
    [HASHES, {}, false],
    [`5 5\n${HASHES}\n`, {}, false],
    ["@@@@@\n@o..@\n@@@.@\n@x..@\n@@@@@", {}, false],
    ["1 1 3 1\n1 0 1 0\n1 0 1 0\n1 1 1 4", { legend: "wall=0,open=1,start=3,goal=4" }, true],
  ];
  for (const [text, first, wasSwapped] of cases) {
    let settings = first;
    for (const isSwapped of [wasSwapped, !wasSwapped]) {
      const { swap } = await solution(solving(text, settings));
      assertEquals(swap!.isSwapped, isSwapped, text);
      const opposite = (await wallsOf(text, settings))
        .replace(/[# ]/g, (cell) => cell === "#" ? " " : "#");
      settings = { ...settings, ...swap!.patch };
      assertEquals(await wallsOf(text, settings), opposite, text);
    }
  }
});

Deno.test("walls that are lines offer no swap", async () => {
  const { swap } = await solution(solving("+--+--+\n      |\n+--+  +\n|      \n+--+--+"));
  assertEquals(swap, undefined);
});

Deno.test("an end on a wall is moved openly or asked for again, as is one on the other end", async () => {
  const thick = "#######\n#######\n##S  G#\n#######";
  const at = (patch: Patch) => solution(solving(thick, patch));
  assertEquals((await at({ to: "4.5,2.5" })).moved, []);
  assertEquals((await at({ to: "4.5,3.2" })).moved, ["to"]);
  assertEquals((await at({ from: "0.5,0.5" })).misplaced, "from");
  assertEquals((await at({ to: "0.5,0.5" })).misplaced, "to");
  assertEquals((await at({ to: "70,70" })).misplaced, "to");
  assertEquals((await at({ from: "3.2,2.2", to: "3.8,2.8" })).misplaced, "to");
  assertEquals((await solution(solving(thick.replace("G", " ")))).missing, "to");
});

Deno.test("a matrix is copied as it came, with its route", async () => {
  const route = "[[1, 0], [1, 1], [1, 2], [1, 3], [2, 3], [3, 3], [3, 4]]";
  for (const text of [ONES, ONES.replace(/[[\]]|,$/gm, "")]) {
    const { copyAs } = await solution(solving(text));
    const copied = textOf(await answerFile({ ...solving(text), format: copyAs! }));
    assert(copied.startsWith(text) && copied.endsWith(`\n${route}\n`), copied);
  }
});

Deno.test("only what Play takes is playable", async () => {
  for (const [width, isPlayable] of [[301, true], [303, false]] as const) {
    const text = generate({ width, height: 5, seed: 1 }).toString();
    assertEquals((await solution(solving(text))).isPlayable, isPlayable);
  }
});

Deno.test("a refusal names the page's controls", async () => {
  const cases: [Patch, RegExp][] = [
    [{ legend: "wall" }, /^Cannot solve maze.txt: “What the symbols mean” has "wall"/],
    [{ costs: "zz" }, /^Cannot solve maze.txt: “Prices” has "zz"/],
  ];
  for (const [patch, words] of cases) {
    const { message } = await assertRejects(() => solution(solving(HASHES, patch)), Error);
    assertMatch(message, words);
  }
});

Deno.test("the other reading is offered in a sentence of the page's", async () => {
  const walledIn = "0,0,0,0,0\n0,1,1,1,0\n0,0,0,1,0\n0,1,1,1,0\n0,0,0,0,0";
  await assertRejects(
    () => solution(solving(walledIn)),
    Error,
    "set “What the symbols mean” to wall=1",
  );
});

Deno.test("Play takes no ends that Solve still asks about", async () => {
  assert(await isPlayable(solving(HASHES, { from: "1,1", to: "3,1" })));
  assert(!await isPlayable(solving(HASHES, { from: "1,1", to: "1,1" })));
});
