import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { decode } from "fast-png";
import { generate, solve } from "mazekit";
import { parsePng } from "../../../core/image/codecs/png_chunks.ts";
import { pngPicture } from "../../../core/image/codecs/png_decode.ts";
import { Random } from "../../../core/util/random.ts";
import { read, testRefusals, write } from "../../support/files.ts";
import { linesOf, mazeFrom, SMALL } from "../../support/mazes.ts";
import { bmpFile, type BmpKind, pngFile, type PngKind } from "../../support/pictures.ts";

const ROWS = ["# #######", "#   #   #", "### # # #", "#     # #", "####### #"];
const GREY: PngKind = {
  type: 0,
  depth: 8,
  colours: { "#": [0], " ": [255], "f": [90], "b": [200] },
};
const both = <T>(wall: T, open: T) => ({ "#": wall, " ": open });

const PNGS: Record<string, PngKind> = {
  "1-bit grey": { type: 0, depth: 1, colours: both([0], [1]) },
  "2-bit grey": { type: 0, depth: 2, colours: both([1], [3]) },
  "16-bit grey": { type: 0, depth: 16, colours: both([0x10ff], [0xf000]) },
  "grey with a clear value": { ...GREY, colours: both([9], [0]), chunks: { tRNS: [0, 0] } },
  "grey and alpha": { type: 4, depth: 8, colours: both([0, 255], [0, 0]) },
  "a palette with white first": {
    type: 3,
    depth: 1,
    colours: both([1], [0]),
    chunks: { PLTE: [255, 255, 255, 0, 0, 0] },
  },
  "a clear palette entry": {
    type: 3,
    depth: 4,
    colours: both([1], [0]),
    chunks: { PLTE: [0, 0, 0, 0, 0, 0], tRNS: [0] },
  },
  "bytes after the pixels": { ...GREY, spare: 4 },
  "many bytes after the pixels": { ...GREY, spare: 900 },
  "a text chunk with no keyword": { ...GREY, chunks: { tEXt: Array(99).fill(107) } },
  "a clear value of the wrong length": { ...GREY, chunks: { tRNS: [0] } },
  "a clear value beside alpha": {
    type: 4,
    depth: 8,
    colours: both([0, 255], [0, 0]),
    chunks: { tRNS: [0, 0] },
  },
  "yellow on white": { type: 2, depth: 8, colours: both([255, 255, 0], [255, 255, 255]) },
  "cyan on white": { type: 2, depth: 8, colours: both([90, 255, 255], [255, 255, 255]) },
  "blue on cream": { type: 2, depth: 8, colours: both([0, 0, 255], [255, 250, 220]) },
  "16-bit colour and alpha": { type: 6, depth: 16, colours: both([0, 0, 0, 65535], [0, 0, 0, 0]) },
};

for (const [name, kind] of Object.entries(PNGS)) {
  Deno.test(`png reads ${name}, interlaced or not`, async () => {
    for (const interlaced of [false, true]) {
      assertEquals(await read(pngFile(ROWS, { ...kind, interlaced })), {
        rows: ROWS,
        format: "png",
        notes: "",
      });
    }
  });
}

const WHITE_FIRST = { colours: both(1, 0), table: [0xffffff, 0] };
const BMPS: Record<string, BmpKind> = {
  "1 bit": { depth: 1, ...WHITE_FIRST },
  "4 bits": { depth: 4, ...WHITE_FIRST },
  "8 bits, top row first": { depth: 8, ...WHITE_FIRST, topDown: true },
  "runs of 8 bits": { depth: 8, ...WHITE_FIRST, compression: 1 },
  "runs of 4 bits": { depth: 4, ...WHITE_FIRST, compression: 2 },
  "16 bits with masks": {
    depth: 16,
    colours: both(0, 0xffff),
    compression: 3,
    table: [0xf800, 0x7e0, 0x1f],
  },
  "24 bits": { depth: 24, colours: both(0x000040, 0xffffff) },
  "32 bits with a clear floor": { depth: 32, colours: both(0xff000000, 0) },
  "32 bits": { depth: 32, colours: both(0, 0xffffff) },
};

for (const [name, kind] of Object.entries(BMPS)) {
  Deno.test(`bmp reads ${name}`, async () => {
    assertEquals(await read(bmpFile(ROWS, kind)), { rows: ROWS, format: "bmp", notes: "" });
  });
}

const enlarged = (rows: string[], scale: number) =>
  rows.flatMap((row) => Array(scale).fill(row.replace(/./g, (c) => c.repeat(scale))));

function framed(rows: string[], colour: string) {
  const edge = colour.repeat(rows[0].length + 3);
  return [edge, ...rows.map((row) => colour + row + colour + colour), edge];
}

Deno.test("a picture loses its frames and is reduced to a pixel a cell, with notes", async () => {
  const { rows, notes } = await read(pngFile(framed(framed(enlarged(ROWS, 3), " "), "f"), GREY));
  assertEquals(rows, ROWS);
  assertMatch(notes, /peeled.*\n.*3 pixels for a cell/);
});

Deno.test("a picture's blurred edge is a margin too", async () => {
  const blurred = framed(ROWS, " ").with(0, " b bbbbbbb  ");
  assertEquals((await read(pngFile(blurred, GREY))).rows, ROWS);
});

Deno.test("a grey fringe is no way round the outside", async () => {
  const colours = { ...GREY.colours, g: [140], h: [150] };
  const fringed = framed(enlarged(ROWS, 4), "g").map((row, at) =>
    at % 2 ? row : row.replace(/g(.?)/g, "h$1")
  );
  assertEquals((await read(pngFile(fringed, { ...GREY, colours }))).rows, ROWS);
});

Deno.test("png passes over a spare row", async () => {
  assertEquals((await read(pngFile([...ROWS, ROWS[1]], { ...GREY, claims: [9, 5] }))).rows, ROWS);
});

Deno.test("our own png keeps its markers when it is interlaced", async () => {
  const rows = ["#S#", ".PG"];
  const { bytes } = await write(mazeFrom(rows), { format: "png", scale: 1 });
  const colours = Object.fromEntries([..." #.PSG"].map((cell, index) => [cell, [index]]));
  const label = new TextEncoder().encode("mazekit\0version=1 scale=3 size=3x2");
  const chunks = { PLTE: decode(bytes).palette!.flat(), tEXt: [...label] };
  const file = pngFile(enlarged(rows, 3), { type: 3, depth: 4, colours, chunks, interlaced: true });
  assertEquals(await read(file), { rows, format: "png", notes: "" });
});

Deno.test("a black mark does not turn coloured walls into floor", async () => {
  const colours = { ...both([0, 0, 255], [255, 255, 255]), k: [0, 0, 0] };
  const rows = ["k ######", "   #    ", "###### #"];
  const file = pngFile(rows, { type: 2, depth: 8, colours });
  assertEquals((await read(file)).rows, rows.with(0, "# ######"));
});

Deno.test("cellSize overrides the guess, and invert swaps dark and light", async () => {
  assertEquals(
    (await read(pngFile(enlarged(ROWS, 4), GREY), { cellSize: 2 })).rows,
    enlarged(ROWS, 2),
  );
  const negative = pngFile(framed(ROWS, " "), { ...GREY, colours: both([255], [0]) });
  assertEquals((await read(negative, { invert: true })).rows, ROWS);
});

Deno.test("a picture that fits no cell size says that moves are pixels", async () => {
  const uneven = enlarged(ROWS, 4).map((row) => row.slice(1));
  const { rows, notes } = await read(pngFile(uneven, GREY));
  assertEquals(rows, uneven);
  assertStringIncludes(notes, "moves are pixels");
});

Deno.test("our label on an edited picture is not believed", async () => {
  const chunks = { tEXt: [...new TextEncoder().encode("mazekit\0version=1 scale=1 size=9x5")] };
  const { rows, notes } = await read(pngFile(ROWS, { ...GREY, chunks }));
  assertEquals(rows, ROWS);
  assertStringIncludes(notes, "edited");
});

Deno.test("svg draws the route in order, even where it touches itself", async () => {
  const { text } = await write(solve(mazeFrom(["S  ", "G  "])).maze, { format: "svg", scale: 10 });
  assertMatch(text, /^<svg [^>]*width="50" height="40".*Answer key.*<\/svg>\n$/s);
  assertStringIncludes(text, 'd="M0 0H2M2 0V1M0 1H2"');
});

Deno.test("svg draws a puzzle in blocks or thin lines, and visited cells on request", async () => {
  const svg = async (rows: string[], options = {}) =>
    (await write(mazeFrom(rows), { format: "svg", ...options })).text;
  assertMatch(await svg(SMALL), /<title>Maze.*d="M0 0H6M0 1h.001/s);
  assertMatch(
    await svg(SMALL, { style: "lines" }),
    /stroke-width="0.25"[^>]*><path d="M0 0H6M0 0V4/,
  );
  assert(
    !(await svg([".."])).includes("M0 0H1") &&
      (await svg([".."], { visited: true })).includes("M0 0H1"),
  );
});

Deno.test("thin walls make no slab of an even maze's double border, and the answer runs out of the gaps", async () => {
  const { maze } = solve(generate({ width: 8, height: 6, seed: 1, entrances: true }));
  const { text } = await write(maze, {
    format: "svg",
    style: "lines",
    markers: "arrows",
    title: "<b> & 迷",
  });
  assert(!text.includes('stroke-width="1"'));
  assertMatch(text, /d="M1 3V4.2M5 1V-0.2".*>&#60;b&#62; &#38; 迷<\/text>/s);
  const { bytes } = await write(maze, { format: "png", style: "lines", mono: true });
  assertEquals(await read(bytes), { rows: linesOf(maze), format: "png", notes: "" });
});

const GOOD = pngFile(ROWS, GREY);
const BITMAP = bmpFile(ROWS, BMPS["24 bits"]);

testRefusals("picture", [
  [GOOD.subarray(0, 50), "cut short"],
  [GOOD.with(GOOD.length - 14, 0), "CRC"],
  [pngFile(ROWS, { ...GREY, claims: [15000, 15000] }), "fewer pixels"],
  [pngFile(ROWS, { ...GREY, claims: [900000, 900000] }), "900000x900000 is past"],
  [pngFile(ROWS, { ...GREY, type: 3 }), "no palette"],
  [
    pngFile(ROWS, {
      ...GREY,
      chunks: { tEXt: [...new TextEncoder().encode("mazekit\0version=3 scale=1 size=9x5")] },
    }),
    "version 3",
  ],
  [BITMAP.subarray(0, 80), "cut short"],
  [bmpFile(ROWS, BMPS["runs of 8 bits"]).with(20, 0xff), "cut short"],
  [BITMAP.with(21, 0x70), "limit"],
  [BITMAP.with(30, 4), "cannot be read"],
]);

Deno.test("png undoes every filter, as another decoder does", async () => {
  const [width, height, random] = [7, 40, new Random(1)];
  const data = new Uint8Array(height * (1 + 4 * width))
    .map((_, at) => at % (1 + 4 * width) === 0 ? at % 5 : random.below(256));
  const file = pngFile([], { type: 6, depth: 8, colours: {}, claims: [width, height], data });
  const pixels = new Uint32Array(width * height);
  await pngPicture(parsePng(file, 1000)).scan((colours, first) => pixels.set(colours, first));
  assertEquals([...new Uint8Array(pixels.buffer)], [...decode(file).data]);
});
