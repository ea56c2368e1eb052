import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { generate, writeBook } from "mazekit";
import { sketch } from "../../bench/pictures/photos.ts";
import { encodePixels } from "../../core/image/codecs/png_encode.ts";
import { pictureKind } from "../../core/image/codecs/signatures.ts";
import { colourOf } from "../../core/image/colours.ts";
import { drawLines } from "../../core/image/pen.ts";
import { write, written } from "../support/files.ts";
import { maze } from "../support/memory_host.ts";
import { realTest, ROOT } from "../support/process.ts";

const drawn = (closed = false) =>
  encodePixels(sketch({ rooms: 8, pitch: 21, thickness: 3, closed }).picture);

Deno.test("trace writes beside the user, and never over a file", async () => {
  const files = { "in/a.png": await drawn(), "a.solved.png": "mine" };
  const { status, out, file, host } = await maze("trace in/a.png", { files });
  assertEquals([status, file("a.solved.png"), pictureKind(host.disk.get("a.solved-2.png")!)], [
    0,
    "mine",
    "PNG",
  ]);
  assertMatch(
    out,
    /^Solved in \d+ pixels from \d+,\d+ to \d+,\d+ \(by its two openings\).\nWrote a.solved-2.png\n$/,
  );
  assertStringIncludes(
    (await maze("trace in/a.png -o in/a.png", { files })).err,
    "it is also read",
  );
  assertStringIncludes((await maze("trace in/a.png -o a.jpg", { files })).err, "is a PNG");
});

Deno.test("trace --json prints the contract's fields, and writes nothing", async () => {
  const { json, host } = await maze("trace - --json", { stdin: await drawn() });
  assertEquals([Object.keys(json()).join(), host.disk.size], [
    "solved,width,height,start,goal,endsBy,length,route,notes",
    0,
  ]);
});

Deno.test("trace asks for the ends where it is not sure, and shows what it saw", async () => {
  const files = { "a.png": await drawn(true) };
  const { status, err, host } = await maze("trace a.png -o seen.png", { files });
  assertEquals([status, host.disk.has("seen.png")], [2, true]);
  assertMatch(err, /0 openings and 0 markers\n.*\nTry: --start X,Y --goal X,Y\n$/);
  assertEquals(
    (await maze("trace a.png --start 73,73 --goal 220,220 --json", { files })).json().endsBy,
    "given",
  );
});

Deno.test("solve hands over a picture that has no endpoints as a grid, from a file or a pipe", async () => {
  const { picture, route } = sketch({ rooms: 8, pitch: 21, thickness: 3, closed: true });
  drawLines(picture, [[route[0]], [route.at(-1)!]], 10, colourOf(255, 0, 0));
  const file = await encodePixels(picture);
  for (const name of ["a.png", "-"]) {
    const { status, err, json, host } = await maze(`solve ${name} --json`, {
      files: { "a.png": file },
      stdin: file,
    });
    assertEquals([status, json().endsBy, host.disk.size], [0, "markers", 1]);
    assertStringIncludes(err, "maze trace takes over");
  }
});

realTest("solve hands over a GIF", async () => {
  const { status, out } = await maze("solve -", {
    stdin: Deno.readFileSync(`${ROOT}/tests/stored/maze.gif`),
  });
  assertEquals([status, out.includes("by its markers")], [0, true]);
});

Deno.test(
  { name: "trace keeps a backslash in a name", ignore: Deno.build.os === "windows" },
  async () => {
    const { out } = await maze("trace x\\y.png", { files: { "x\\y.png": await drawn() } });
    assertMatch(out, /Wrote x\\y.solved.png\n$/);
  },
);

realTest("trace --invert goes along what was taken for walls", async () => {
  const puzzle = generate({ width: 21, height: 21, seed: 1 });
  const rows = String(puzzle).split("\n");
  const { bytes: stdin } = await write(puzzle, { format: "png", scale: 20, markers: "none" });
  // The picture has a margin of one cell.
  const isWall = ([x, y]: number[]) => rows[Math.floor(y / 20) - 1][Math.floor(x / 20) - 1] === "#";
  const under = async (flags: string) =>
    new Set((await maze(`trace - --json ${flags}`, { stdin })).json().route.map(isWall));
  assertEquals(await under("--start 50,50 --goal 410,410"), new Set([false]));
  assertEquals(await under("--start 130,190 --goal 310,190 --invert"), new Set([true]));
});

Deno.test("trace --json prints the candidates where it refuses", async () => {
  const { picture, route } = sketch({ rooms: 8, pitch: 21, thickness: 3, closed: true });
  drawLines(picture, [[route[0]]], 10, colourOf(220, 30, 30));
  const files = { "a.png": await encodePixels(picture) };
  const { status, out, err } = await maze("trace a.png --json", { files });
  const { solved, candidates } = JSON.parse(out);
  assertEquals([status, solved, candidates.length], [2, false, 1]);
  assertStringIncludes(err, `could be among ${candidates[0]}`);
});

realTest("trace asks which page of a PDF is meant", async () => {
  const stdin = await written((stream) => writeBook(stream, { count: 1, seed: 1 }));
  const { status, err } = await maze("trace - --json", { stdin });
  assertEquals(status, 2);
  assertMatch(err, /pages, and none was chosen\nTry: --pdf-page 1\n$/);
});

Deno.test("inspect --against says that it cannot mark a line on a picture", async () => {
  const made = generate({ width: 17, height: 17, seed: 1 });
  const files = { "a.png": await drawn(), "maze.txt": `${made}\n` };
  const { status, out, err } = await maze("inspect a.png --against maze.txt", { files });
  assertEquals(status, 2);
  assertStringIncludes(out + err, "cannot be marked");
});
