/** What every format in the table must do. `deno test THIS_FILE -- 100000` makes a long run. */
import { assert, assertEquals, assertRejects } from "@std/assert";
import * as fc from "fast-check";
import {
  type FormatName,
  generate,
  Maze,
  MazeFormatError,
  readMaze,
  solve,
  writeMaze,
} from "mazekit";
import { formatsThat } from "../../../core/files/_options.ts";
import { FORMATS } from "../../../core/files/table.ts";
import { ldtkLevel, OBJECTS, project, tileLayer, tmx } from "../../support/editors.ts";
import { bytesOf, read, write } from "../../support/files.ts";
import { grids, linesOf, mazeFrom, seeded, SMALL, withEndpoints } from "../../support/mazes.ts";
import { maze } from "../../support/memory_host.ts";
import { bmpFile, pngFile } from "../../support/pictures.ts";

const MUTANTS = Number(Deno.args[0] ?? 400);

const anyRows = fc.oneof(grids(" #", 7), withEndpoints(grids("  ##P.")));
const mouseRows = (side: fc.Arbitrary<number>) =>
  fc.record({ width: side, height: side, seed: fc.nat(), braid: fc.constantFrom(0, 1) })
    .map((options) => linesOf(solve(generate(options)).maze));

function rowsFor(format: FormatName) {
  if (!FORMATS[format].micromouse && format !== "art") return anyRows;
  return mouseRows(format === "maz" ? fc.constant(33) : fc.constantFrom(5, 7, 13, 23));
}

for (const format of formatsThat("write").filter((name) => FORMATS[name].read)) {
  Deno.test(`${format} reads back what it wrote, less what it says that it drops`, async () => {
    const { drops = [] } = FORMATS[format];
    const lost = new RegExp(
      `[${drops.includes("marks") ? "P." : ""}${drops.includes("markers") ? "SG" : ""}]`,
      "g",
    );
    const picture = fc.record({
      scale: fc.integer({ min: 1, max: 8 }),
      thin: fc.boolean(),
      visited: fc.boolean(),
    }).map((
      { scale, thin, visited },
    ) => ({ scale, visited, style: thin && scale > 2 ? "lines" : "blocks" } as const));
    const property = fc.asyncProperty(rowsFor(format), picture, async (rows, options) => {
      const text = rows.join("\n");
      fc.pre(format !== "plain" || text.includes("P") || !text.includes("."));
      const written = await write(mazeFrom(rows), { format, ...format === "png" && options })
        .catch((error) => {
          fc.pre(format !== "plain" || !(error instanceof MazeFormatError));
          throw error;
        });
      const { bytes, notes } = written;
      // As the command converts it, since a random matrix may be the better maze when swapped.
      const back = (await maze("convert - -", { stdin: bytes })).out.split("\n").slice(1, -1).join(
        "\n",
      );
      // The mouse formats that have no markers put a contest's in.
      assertEquals(
        FORMATS[format].micromouse ? back.replace(lost, " ") : back,
        text.replace(lost, " "),
      );
      assertEquals(notes.includes("dropped"), text.search(lost) >= 0);
    });
    await fc.assert(property, seeded(150));
  });
}

async function samplesOf(format: FormatName) {
  const walls = SMALL.map((row) => row.replace(/[SG]/g, " "));
  const samples: (string | Uint8Array)[] = [];
  if (FORMATS[format].write) {
    const side = format === "maz" ? 33 : 7;
    samples.push(
      (await write(solve(generate({ width: side, height: side, seed: 1 })).maze, { format })).bytes,
    );
  }
  if (format === "plain") samples.push("A title\n\n```\n█S █\r\n█.*G\r\n```\n", "%%%\n%P.");
  if (format === "matrix") samples.push('3 2\n"1";1.0;S;\n0;0e0;G;');
  if (format === "json") samples.push('[[1, "S"], [0, "G"]]', '["#S", " G"]');
  if (format === "art") {
    samples.push("2 1\n+-+-+\n|S G|\n+-+-+", " _ _\n|_  |\n|_ _|", "+-+---+\n|S  |G|\n+-----+");
  }
  if (format === "pyamaze") samples.push('cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0');
  if (format === "ldtk") samples.push(JSON.stringify(project([ldtkLevel("One", ["#.", ".#"])])));
  if (format === "tmx") samples.push(tmx(tileLayer("walls", ["#..", ".#."]) + OBJECTS));
  if (format === "hex") samples.push("D3\nD6\n\n0,0\n0,1\nESW");
  if (format === "plain") samples.push('m = [\n "#S#", // top\n "#G#"]', "> # S #\n> # . G");
  if (format === "png") {
    samples.push(
      pngFile(walls, { type: 0, depth: 1, colours: { "#": [0], " ": [1] }, interlaced: true }),
    );
  }
  if (format === "bmp") {
    for (const [depth, compression] of [[1, 0], [8, 1], [4, 2], [16, 3], [24, 0]]) {
      samples.push(
        bmpFile(walls, {
          depth,
          compression,
          colours: { "#": 0, " ": 1 },
          table: [0, 0xffffff, 7],
        }),
      );
    }
  }
  return samples.map(bytesOf);
}

const inserted = fc.oneof(
  fc.array(fc.nat(255), { maxLength: 2 }),
  fc.constantFrom("\n", "\r", " ", "\t", "0", "1", "99", "S", ",", '"', "[", "#", "o", "█", "```")
    .map((text) => [...bytesOf(text)]),
);
const edits = fc.array(
  fc.tuple(fc.noBias(fc.nat(1e6)), fc.constantFrom(0, 1, 1, 1, 2, 9, 1e6), inserted),
  { minLength: 1, maxLength: 4 },
);

for (const format of formatsThat("read")) {
  Deno.test(`${format} makes of a damaged file only a maze or a MazeFormatError`, async () => {
    const samples = fc.constantFrom(...await samplesOf(format));
    const property = fc.asyncProperty(
      samples,
      edits,
      fc.boolean(),
      async (sample, edits, forced) => {
        const bytes = [...sample];
        for (const [at, removed, added] of edits) {
          bytes.splice(at % (bytes.length + 1), removed, ...added);
        }
        const outcome = await readMaze(new Uint8Array(bytes), forced ? { inputFormat: format } : {})
          .then(({ maze }) => maze, (error) => error);
        if (outcome instanceof MazeFormatError) {
          return assert(
            outcome.message.split("\n").filter((line) => !/^ {2}|^$/.test(line)).length <= 2,
          );
        }
        if (!(outcome instanceof Maze)) throw outcome;
        if (outcome.width() * outcome.height() > 1e6) return;
        assertEquals((await read((await write(outcome, {})).bytes)).rows, linesOf(outcome));
      },
    );
    await fc.assert(property, seeded(MUTANTS));
  });
}

Deno.test("writeMaze gives the stream its own copy, and aborts it on a refusal", async () => {
  const maze = mazeFrom(["S G"]);
  const chunks: Uint8Array[] = [];
  await writeMaze(maze, new WritableStream({ write: (chunk) => void chunks.push(chunk) }), {
    format: "plain",
  });
  maze.set({ x: 1, y: 0 }, "S");
  assertEquals(new TextDecoder().decode(chunks[0]), "S G\n");
  let aborted = false;
  const stream = new WritableStream({
    abort() {
      aborted = true;
    },
  });
  await assertRejects(() => writeMaze(maze, stream), RangeError, "second start");
  assert(aborted);
});
