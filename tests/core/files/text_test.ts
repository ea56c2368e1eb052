import { assert, assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { generate, MazeFormatError, readMaze } from "mazekit";
import { read, streamOf, testRefusals, write } from "../../support/files.ts";
import { grids, mazeFrom, seeded, SMALL, textOf } from "../../support/mazes.ts";

const PLAIN = `${SMALL.join("\n")}\n`;
const TEXT = textOf(SMALL);

function utf16(text: string, littleEndian: boolean) {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  [...text].forEach((c, at) => view.setUint16(2 * at, c.charCodeAt(0), littleEndian));
  return new Uint8Array(view.buffer);
}

const SAVED: Record<string, (file: string) => string | Uint8Array> = {
  "a BOM": (file) => `\ufeff${file}`,
  "UTF-16LE": (file) => utf16(`\ufeff${file}`, true),
  "UTF-16BE": (file) => utf16(`\ufeff${file}`, false),
  "CRLF": (file) => file.replaceAll("\n", "\r\n"),
  "CR": (file) => file.replaceAll("\n", "\r"),
  "CRCRLF": (file) => file.replaceAll("\n", "\r\r\n"),
  "no final newline": (file) => file.trimEnd(),
  "blank lines around": (file) => `\n \n${file}\n  \n`,
  "trailing spaces and tabs": (file) => file.replaceAll("\n", "  \t\n"),
  "a fence": (file) => `\`\`\`text\n${file}\`\`\`\n`,
  "lower case": (file) => file.toLowerCase(),
  "blocks": (file) => file.replaceAll("#", "█"),
  "stars": (file) => file.replaceAll("#", "*"),
  "crosses": (file) => file.replaceAll("#", "X"),
  "A and B": (file) => file.replace("S", "A").replace("G", "B"),
  "no-break spaces": (file) => file.replaceAll(" ", "\xa0"),
};

for (const [way, save] of Object.entries(SAVED)) {
  Deno.test(`text and plain give the clean file's result with ${way}`, async () => {
    assertEquals(await read(save(TEXT)), { rows: SMALL, format: "text", notes: "" });
    assertEquals(await read(save(PLAIN)), { rows: SMALL, format: "plain", notes: "" });
  });
}

const MENDED: [string, string[], string][] = [
  [`Lab 4 maze\n${TEXT}`, SMALL, 'title "Lab 4 maze"'],
  [`Safe\n\n${PLAIN}`, SMALL, "title"],
  [
    `# Week 2\n\nFind the way.\n\n\`\`\`\n${PLAIN}\`\`\`\nGood luck!`,
    SMALL,
    "after the closing fence",
  ],
  ...["Page", "From S to G", "Version 2", "Width 5"].map((title) =>
    [`${title}\n\n${PLAIN}`, SMALL, title] as [string, string[], string]
  ),
  ["%%Pooo.%\n%%%%%%%%", ["##S   G#", "########"], "Pacman"],
  [`Лабиринт\n========\n${PLAIN}`, SMALL, "title"],
  [`5 7\n${PLAIN}`, SMALL, "as height and width"],
  ["3 2\n##\nS \n G\n\n", ["##", "S ", " G"], "as height and width"],
  ["3 4\n#\n\n# #\n\n", ["#  ", "   ", "# #", "   "], "padded"],
  ["#\n###", ["#  ", "###"], "padded"],
  [`7 5\n\n${PLAIN}`, SMALL, "skipped 1 blank line"],
  ["%%%%%\n%.oP%\n%G. %", ["#####", "#G S#", "# G #"], "Pacman"],
  ["  ##\n  SG\n  ##", ["##", "SG", "##"], "indent of 2 columns"],
  ["# # #\nS   G\n# # #", ["###", "S G", "###"], "for separators"],
  ["XXXXX\nS***G\nX   X", ["#####", "SPPPG", "#   #"], "path=*"],
];

for (const [file, rows, note] of MENDED) {
  Deno.test(`text is read with a note: ${JSON.stringify(file.slice(0, 24))}`, async () => {
    const result = await read(file);
    assertEquals(result.rows, rows);
    assertStringIncludes(result.notes, note);
  });
}

Deno.test("text keeps dots as visited only with a header or a path", async () => {
  const rows = await Promise.all(
    ["#S..G", "5 1\n#S..G", "#.SPPG"].map(async (file) => (await read(file)).rows[0]),
  );
  assertEquals(rows, ["#S  G", "#S..G", "#.SPPG"]);
});

Deno.test("a legend overrides the dialect, as a string or an object", async () => {
  assertEquals((await read("@o-,x", { legend: "wall=@,open=-,,start=o,goal=x" })).rows, ["#S  G"]);
  assertEquals(
    (await read("⬛\ufe0f🐭#.G", { legend: { wall: "⬛.", start: "🐭", open: "#" } })).rows,
    ["#S #G"],
  );
  assertEquals((await read("WWWW\nWSGW", { legend: "wall=W" })).rows, ["####", "#SG#"]);
});

Deno.test("a large file reads the same however it is cut into chunks", async () => {
  const rows = generate({ width: 701, height: 501, seed: 1 }).toString();
  const files = [
    `701 501\n${rows}`,
    rows.replaceAll("#", "█").replaceAll("\n", " \r\n"),
    utf16(`\ufeff${rows}`, true),
  ];
  for (const file of files) {
    for (const chunkBytes of [701, 65537]) {
      assert((await readMaze(streamOf(file, chunkBytes))).maze.toString() === rows);
    }
  }
  const error = await assertRejects(
    () => readMaze(streamOf(`${files[1]}\r\n██?`, 101)),
    MazeFormatError,
  );
  assertEquals([error.line, error.column], [502, 3]);
});

Deno.test("a stream is dropped once it is far past its header, even if it never ends", async () => {
  const endless = new ReadableStream({
    start: (stream) => stream.enqueue(new TextEncoder().encode("3 3\n")),
    pull: (stream) => stream.enqueue(new Uint8Array(65536).fill(0x23)),
  });
  await assertRejects(() => readMaze(endless), MazeFormatError, "gives 3x3, but far more follows");
});

Deno.test("plain refuses to write a maze whose size it would lose", async () => {
  for (const rows of [["##", "  "], ["# ", "# "], [" #####", " #S G#", " #####"]]) {
    await assertRejects(
      () => write(mazeFrom(rows), { format: "plain" }),
      MazeFormatError,
      "header",
    );
  }
});

Deno.test("plain reads back whole, or is not written", async () => {
  const spaced = grids("#SG#", 6).map((rows) => rows.map((row) => [...row].join(" ")));
  const property = fc.asyncProperty(
    fc.oneof(grids(" #", 7), grids("  #PG", 5), grids("PPPPP ", 4), spaced),
    async (rows) => {
      fc.pre(rows.join("").split("S").length <= 2);
      const written = await write(mazeFrom(rows), { format: "plain" }).catch((error) => error);
      if (written instanceof MazeFormatError) return;
      assertEquals((await read(written.text)).rows, rows);
    },
  );
  await fc.assert(property, seeded(1000));
});

const latin1 = (file: string) => Uint8Array.from(file, (character) => character.charCodeAt(0));

Deno.test("a text in another encoding is read with its name, and never misread without", async () => {
  assertEquals((await read(latin1(`Café\n\n${PLAIN}`))).rows, SMALL);
  assertEquals((await read(latin1(PLAIN.replaceAll("#", "§")))).rows, SMALL);
  const files = {
    "latin1": latin1(PLAIN.replaceAll("#", "§").replace("S ", "S\xa0")),
    "utf-16le": utf16(PLAIN, true),
    "utf-16be": utf16(TEXT, false),
  };
  for (const [encoding, file] of Object.entries(files)) {
    await assertRejects(() => read(file), MazeFormatError, "encoding");
    assertEquals((await read(file, { encoding })).rows, SMALL);
  }
  assertEquals(
    (await read(`\ufeff${PLAIN.replaceAll("#", "█")}`, { encoding: "latin1" })).rows,
    SMALL,
  );
  await assertRejects(() => read(PLAIN, { encoding: "klingon" }), RangeError, '"klingon"');
});

Deno.test("a 0 among prices is asked about", async () => {
  const { suggestion } = await assertRejects(
    () => read("1,2\n0,3", { costs: "digits" }),
    MazeFormatError,
  );
  assertEquals(suggestion, { legend: "wall=0" });
  const walled = await read("1,2\n0,3", { costs: "digits", legend: "wall=0" });
  assertEquals([walled.rows, walled.notes.includes("price")], [["S ", "#G"], false]);
});

testRefusals("text", [
  ["", "empty"],
  ["\n \n", "empty"],
  ["█?█\n#S#", 'has "?"', 1, 2],
  ["#PPPQPPP#\n#S", 'has "Q"', 1, 5],
  ["XXXXSXX?XX\nXX", 'has "?"', 1, 8],
  ["###\n#X#", 'has "X"', 2, 2],
  ["Just words\nand more words\n", 'has "J"', 1, 1],
  ["###\n#\t#", "tab", 2, 2],
  ["###\n\n#?#", "blank", 2],
  ["S#\n#S", "second start, after the one in line 1", 2, 2],
  ["3 3\n###\n####\n#?#", "beyond the width of 3", 3, 4],
  ["3 5\n###\n#S##\n###\n###\n###", "beyond the width", 3, 4],
  ["3 4\n###\n#?#\n####\n###", 'has "?"', 3, 2],
  ["3 1\n###\n###", "a row beyond the 1", 3],
  ["3 4\n###\n###", "promises 4 rows, but the file has 2", 1],
  ["40000 40000\n###", "promises 40,000 rows", 1],
  ["90000 90000\n###", "limit of 2,000,000,000", 1],
  ["0 3\n", "from 1 up", 1],
  [Uint8Array.of(0xff, 0xd8, 0xff, 0xe0), "JPEG picture"],
  ["version 1\n0 a.map 4 4 0 0 1 1 1.41", "scenario file"],
  ["<svg></svg>", "SVG"],
]);
