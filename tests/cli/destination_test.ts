/** What a command refuses to write, and that it does so before the work. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { generate } from "mazekit";
import { write } from "../support/files.ts";
import { maze, MemoryHost } from "../support/memory_host.ts";
import { execute, mazeCommand, namesIn, realTest, spawn } from "../support/process.ts";

const ROWS = "#####\n#S G#\n#####\n";

Deno.test("no command writes over a file of which something would be lost", async () => {
  const { bytes } = await write(generate({ width: 21, height: 21, seed: 1 }), {
    format: "png",
    scale: 3,
  });
  const puzzle = (await maze("generate 4 --grid square --format json")).out;
  const files = {
    "m.png": bytes,
    "m2.png": bytes,
    "f.pdf": "a font",
    "titled.txt": `My first maze\n${ROWS}`,
    "priced.txt": "S19G\n",
    "m.html": ROWS,
    "m.map": "type octile\nheight 1\nwidth 3\nmap\n..T\n",
    "p.json": puzzle,
    "level.ber": "11111\n1P0E1\n11111\n",
    "own.txt": `5 3\n${ROWS}`,
    "marked.txt": "5 3\n#####\n#SPG#\n#####\n",
    "plain.txt": ROWS,
    "blocks.txt": `5 3\n${ROWS.replaceAll("#", "█")}`,
  };
  const lines = [
    "solve level.ber -o level.ber",
    "solve own.txt --start 2,1 -o own.txt",
    "solve marked.txt -o marked.txt",
    "solve plain.txt -o plain.txt",
    "convert blocks.txt blocks.txt",
    "solve m.png -o m.png",
    "convert m.png m.png --format text",
    "trace m.png -o m.png",
    "generate 30 --mask m.png -o m.png",
    "generate 30 --mask m2.png --count 3 -o m{n}.png",
    "book --font f.pdf -o f.pdf",
    "solve titled.txt -o titled.txt",
    "solve priced.txt --costs digits -o priced.txt",
    "replay m.html -o m.html",
    "convert m.html m.html --format svg",
    "solve m.map --start 0,0 --goal 1,0 -o m.map",
    "convert m.map m.map",
    "convert p.json p.json --format text",
  ];
  for (const line of lines) {
    const host = new MemoryHost({ files });
    const before = new Map(host.disk);
    const { status, err } = await maze(line, host);
    assertEquals(status, 2, line);
    assertStringIncludes(err, "it is also read");
    assertEquals(host.disk, before, line);
  }
});

Deno.test("a text maze or a puzzle may be solved in place, since --clear gives it back", async () => {
  const puzzle = (await maze("generate 4 --grid square --format json")).out;
  const files = { "a.txt": `5 3\n${ROWS}`, "p.json": puzzle, "bare": puzzle };
  for (const name of ["a.txt", "p.json"] as const) {
    const host = new MemoryHost({ files });
    const text = () => new TextDecoder().decode(host.disk.get(name));
    await maze(`solve ${name} -o ${name}`, host);
    assert(text() !== files[name]);
    await maze(`convert ${name} ${name} --clear`, host);
    assertEquals(text(), files[name]);
  }
});

Deno.test("line ends, trailing blanks and added ends are no loss", async () => {
  const files = { "a.txt": "3 2\r\n#\r\n  #\r\n\r\n" };
  const { status, file } = await maze("solve a.txt --start 0,0 --goal 2,1 -o a.txt", { files });
  assertEquals([status, file("a.txt")], [0, "3 2\n#PG\nSP#\n"]);
});

Deno.test("random mazes replace no numbered file, unless they are forced to", async () => {
  const run = (flags: string) =>
    maze(`generate 9x9 --count 3 -o m{n}.txt${flags}`, { files: { "m3.txt": "mine" } });
  const refused = await run("");
  assertEquals([refused.status, [...refused.host.disk.keys()]], [2, ["m3.txt"]]);
  assertStringIncludes(refused.err, "--force");
  for (const flags of [" --force", " --seed 1"]) {
    assertStringIncludes((await run(flags)).file("m3.txt"), "9 9");
  }
});

Deno.test("what a file has besides its maze is named when another is written from it", async () => {
  const files = { "m.map": "type octile\nheight 1\nwidth 3\nmap\n..T\n" };
  assertStringIncludes(
    (await maze("convert m.map m.txt", { files })).err,
    "without its kinds of terrain",
  );
});

realTest(
  "two names for one new file are refused, and a title that is dropped is named",
  async (folder) => {
    Deno.symlinkSync(folder, `${folder}/link`);
    const run = (line: string) => execute([...mazeCommand(), ...line.split(" ")], folder);
    for (const cover of [`${folder}/b.pdf`, "link/b.pdf"]) {
      assertStringIncludes((await run(`book --count 1 -o b.pdf --cover ${cover}`)).err, "two PDFs");
    }
    assertEquals(namesIn(folder), ["link"]);
    await run("generate 9x9 --title Ada -o t.png");
    assertStringIncludes((await run("convert t.png t.txt")).err, "without any title");
  },
  { unix: true },
);

Deno.test("the destination is checked before anything is read or made", async () => {
  const lines = [
    "book --count 9999 -o missing/b.pdf",
    "solve nowhere.txt -o missing/a.txt",
    "convert nowhere.txt missing/a.txt",
    "trace nowhere.png -o missing/a.png",
    "replay nowhere.txt -o missing/a.gif",
    "generate 9x9 --start 0,0 -o missing/a.txt",
    "generate 9x9 --start 0,0 -o missing/a.jsonl",
  ];
  for (const line of lines) assertStringIncludes((await maze(line)).err, "Cannot write missing/");
});

Deno.test("an ending that belongs to another format is refused, unless --format chooses", async () => {
  for (const ending of ["obj", "dxf", "HTML", "tiff", "xlsx"]) {
    const { status, err } = await maze(`generate 9x9 -o m.${ending}`);
    assertEquals([status, err.split("\n")[0]], [2, `Cannot write .${ending.toLowerCase()} files`]);
  }
  assertEquals((await maze("generate 9x9 -o m.obj --format text")).status, 0);
});

Deno.test("every command reads a size alike", async () => {
  for (const size of ["9x9", "9X9", "9×9"]) {
    for (
      const line of [`generate ${size}`, `generate ${size} --grid hex`, `replay ${size} -o a.gif`]
    ) {
      assertEquals((await maze(line)).status, 0, line);
    }
  }
});

realTest("generate --count ends on every signal, and leaves no draft", async (folder) => {
  const signals = [["SIGINT", 130], ["SIGTERM", 143], ["SIGHUP", 129]] as const;
  for (const [signal, status] of [...signals, ...signals]) {
    const place = Deno.makeTempDirSync({ dir: folder });
    const child = spawn(
      [...mazeCommand(), ..."generate 9x9 --count 20000 -o m{n}.txt".split(" ")],
      place,
    );
    while (namesIn(place).length < 20) await new Promise((resolve) => setTimeout(resolve, 5));
    child.kill(signal);
    await child.stdin.close();
    assertEquals((await child.output()).code, status);
    assertEquals(namesIn(place).filter((name) => !name.endsWith(".txt")), []);
  }
}, { unix: true });
