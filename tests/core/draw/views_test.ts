/** Pictures of huge mazes, and of their parts. */
import { assert, assertAlmostEquals, assertEquals, assertRejects } from "@std/assert";
import { decode } from "fast-png";
import { generate, MazeFormatError, solve } from "mazekit";
import { COLORS } from "../../../core/draw/design.ts";
import { read, write } from "../../support/files.ts";
import { linesOf } from "../../support/mazes.ts";
import { maze } from "../../support/memory_host.ts";
import { colourAt, isNear, patchOf, viewPng } from "../../support/viewers.ts";

Deno.test("a picture that is fitted shows the whole route and both ends, within its size", async () => {
  const solved = solve(generate({ width: 1201, height: 601, seed: 1, braid: 1 }), {
    shortest: true,
  });
  assert(solved.solved);
  const { bytes } = await write(solved.maze, { format: "png", fit: 210 });
  const view = viewPng(bytes);
  assertEquals([view.width, view.height], [201, 101]);
  for (const { x, y } of [...solved.path()].slice(100, -100)) {
    assert(isNear(colourAt(view, x / 6, (600 - y) / 6), COLORS.path));
  }
  assert(patchOf(view, (colour) => isNear(colour, COLORS.path)).count < 2000);
  const [start, goal] = [COLORS.start, COLORS.goal].map((ink) =>
    patchOf(view, (colour) => isNear(colour, ink, 10))
  );
  assertAlmostEquals(start.x + goal.y, 0, 0.05);
  assertAlmostEquals(start.y + goal.x, 2, 0.07);
  await assertRejects(() => read(bytes), MazeFormatError, "only a view");
});

Deno.test("a crop counts from the origin, and is not read back as the maze", async () => {
  const whole = generate({ width: 21, height: 11, seed: 2 });
  const files = { "a.txt": String(whole) };
  for (const [flags, top] of [["", 4], [" --origin top-left", 2]] as const) {
    const { host } = await maze(`convert a.txt a.png --crop 4,2,9,5 --scale 1${flags}`, { files });
    const bytes = host.disk.get("a.png")!;
    await assertRejects(() => read(bytes), MazeFormatError, "only a view");
    assertEquals(
      (await read(bytes, { cellSize: 1, keepMargin: true })).rows,
      linesOf(whole).slice(top, top + 5).map((row) => row.slice(4, 13)),
    );
  }
});

Deno.test("a view that cannot be made is refused by its cause", async () => {
  const files = { "a.txt": "S  \n  G" };
  for (
    const [line, cause] of [
      ["a.png --crop 1,0,3,1", "reaches past the 3x2 maze"],
      ["a.png --crop 0,0,0,1", "a size from 1 up"],
      ["a.png --crop 1,2", "X,Y,WIDTH,HEIGHT"],
      ["b.txt --crop 0,0,1,1", "does not apply to the text format"],
      ["a.svg --fit 100", "does not apply to the svg format"],
      ["a.png --fit 100 --page a4", "--fit cannot be used with --page"],
    ]
  ) {
    const { status, err } = await maze(`convert a.txt ${line}`, { files });
    assert(status === 2 && err.includes(cause), err);
  }
  const { err } = await maze("generate 10001x10001 --page a4 -o a.png");
  assert(err.includes("--fit 2000"), err);
});

Deno.test("a PNG of many millions of pixels comes back exactly, and opens elsewhere", async () => {
  const solved = solve(generate({ width: 1401, height: 1401, seed: 1 })).maze;
  const { bytes } = await write(solved, { format: "png", scale: 3 });
  assert((await read(bytes)).rows.join("\n") === String(solved));
  const { width, height } = decode(bytes, { checkCrc: true });
  assertEquals([width, height], [4203, 4203]);
});
