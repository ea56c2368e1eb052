/** The themes' scenes, and how often a book tells each. */
import { assert, assertEquals } from "@std/assert";
import { ICON_NAMES, THEMES } from "../../../core/draw/themes.ts";
import { namesOf } from "../../../core/messages/names.ts";
import { asCode } from "../../../core/messages/spelling.ts";
import { sizeWith } from "../../../core/print/puzzle_fitting.ts";
import { generatePuzzle } from "../../../mod.ts";
import { maze } from "../../support/memory_host.ts";
import { realTest } from "../../support/process.ts";
import { textsOfPdf } from "../../support/viewers.ts";

const SCENES = Object.values(THEMES).flatMap(({ scenes }) => scenes);

Deno.test("each theme has 28 captions or more, and most have a shape", () => {
  for (const [name, { scenes }] of Object.entries(THEMES)) {
    assertEquals(new Set(scenes.map(({ caption }) => caption)).size, scenes.length, name);
    assert(scenes.length >= 28, name);
    assert(scenes.filter(({ shape }) => shape).length > 0.8 * scenes.length, name);
  }
});

realTest("generate --help lists every icon", async () => {
  const words = (await maze("generate --help")).out.split(/[\s,]+/);
  assertEquals(ICON_NAMES.filter((name) => !words.includes(name)), []);
});

realTest("the shape of every scene holds a maze for a child of four", async () => {
  for (const shape of new Set(SCENES.flatMap(({ shape }) => shape ?? []))) {
    const options = { grid: "fitted", shape } as const;
    const size = await sizeWith(22, options, asCode);
    const puzzle = await generatePuzzle({ ...options, ...size, seed: 1 });
    const rooms = puzzle.toJSON().rooms.length;
    assert(puzzle.solve().solved && rooms >= 15 && rooms <= 33, `${shape}: ${rooms}`);
  }
});

for (const theme of [undefined, ...namesOf(THEMES)]) {
  realTest(`a book of 50 with ${theme ?? "no theme"} has no caption more than twice`, async () => {
    const flags = theme ? ` --theme ${theme}` : "";
    const { host, out, err } = await maze(`book -o a.pdf --age 4..6 --seed 1 --json${flags}`);
    assert(host.disk.has("a.pdf"), err);
    const captions = new Set(SCENES.map(({ caption }) => caption));
    const lines = (await textsOfPdf(host.disk.get("a.pdf")!)).join("\n").split(/[\r\n]+/);
    const told = lines.filter((line) => captions.has(line));
    assertEquals(told.length, 50);
    assertEquals(told.filter((line) => told.filter((other) => other === line).length > 2), []);
    const shapes = new Set(out.trim().split("\n").map((line) => JSON.parse(line).shape));
    assert(shapes.size >= 12, `${shapes.size} shapes`);
  });
}
