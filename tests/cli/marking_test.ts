import { assertEquals, assertMatch } from "@std/assert";
import { zipSync } from "fflate";
import { generate, solve } from "mazekit";
import { maze, MemoryHost } from "../support/memory_host.ts";
import { realTest, ROOT } from "../support/process.ts";

const original = (seed: number) => generate({ width: 13, height: 11, seed });
const solved = (seed: number) => `${solve(original(seed)).maze}\n`;
const directions = (seed: number) => {
  const result = solve(original(seed));
  const points = result.solved ? [...result.path()] : [];
  return points.slice(1).map(({ x, y }, step) =>
    "LDUR"[[-2, -1, 1, 2].indexOf(2 * (x - points[step].x) + y - points[step].y)]
  ).join("");
};
const MAZES = Object.fromEntries([1, 2, 16, 17].map((n) => [`maze${n}.txt`, `${original(n)}\n`]));

/** The gradebook's row for one answer, without its name. */
async function rowFor(name: string, answer: string | Uint8Array, files = MAZES, flags = "") {
  const words = ["inspect", name, ...`--against maze{n}.txt --csv${flags}`.split(" ")];
  const { status, out } = await maze(words, { files: { ...files, [name]: answer } });
  return `${status} ${out.split("\n")[1].slice(name.length + 1)}`;
}

Deno.test("an answer is paired by its walls, whatever else its name has", async () => {
  const names = ["a_maze16-1.txt", "maze16_v2.txt", "answer.txt", "ada_v2.txt", "ada (1).txt"];
  for (const name of [...names, "class2/ada.txt", "16-2.txt", "ada-2026.txt"]) {
    assertMatch(await rowFor(name, solved(16)), /^0 true,/);
  }
});

Deno.test("the walls of another pupil's maze are for the teacher to judge", async () => {
  const row = await rowFor("ada-17.txt", solved(16));
  assertMatch(row, /^1 ,,,"its walls are those of maze16.txt, but its name says maze17.txt"/);
});

Deno.test("walls that are no original's are wrong", async () => {
  assertMatch(await rowFor("ada-17.txt", solved(99)), /^1 false,.*wall at/);
  assertMatch(await rowFor("ada.txt", solved(99)), /^1 false,.*none of the 4 originals/);
  const breached = solved(16).replace(/(?<=\n#[^\n]*?)#(?=[^\n]*#\n)/, " ");
  assertMatch(await rowFor("ada.txt", breached), /^1 false,.*original's wall at .* is missing/);
});

Deno.test("an answer whose blanks were lost on the way is not called wrong", async () => {
  assertMatch(await rowFor("ada-16.txt", solved(16).replace(/[ .]+/g, " ")), /^[12] ,/);
});

Deno.test("the name says which maze a route is for", async () => {
  for (const name of ["ada-16.txt", "maze16-1.txt", "16_v2.txt", "16-2.txt", "16/route.txt"]) {
    assertMatch(await rowFor(name, directions(16)), /^0 true,/);
  }
  assertMatch(await rowFor("ada-17.txt", directions(16)), /^1 false,/);
  assertMatch(await rowFor("1-2.txt", directions(16)), /^1 ,.*maze2.txt or maze1.txt/);
  assertMatch(await rowFor("ada.txt", directions(16)), /^1 ,.*the number of no original/);
});

Deno.test("of several mazes or routes in an answer, the last counts", async () => {
  const blank = MAZES["maze16.txt"];
  assertMatch(await rowFor("16.txt", `${solved(16)}\n${blank}`), /^1 false,.*no path is marked/);
  const wrong = directions(16).slice(0, -2);
  assertMatch(await rowFor("16.txt", `Try ${wrong}. No.\nAnswer: ${directions(16)}`), /^0 true/);
  assertMatch(await rowFor("16.txt", `Try ${directions(16)}. No.\nAnswer: ${wrong}`), /^1 false/);
  for (const answer of [`<think>${directions(16)}</think> UR`, `${directions(16)}? No. No path.`]) {
    assertMatch(await rowFor("16.txt", answer), /^1 false/);
  }
  const tiny = { "maze1.txt": "S  \n## \nG  " };
  assertMatch(await rowFor("1.txt", "S  \n## \nG  \n\nSPP\n##P\nGPP\n", tiny), /^0 true,6/);
});

Deno.test("what cannot be read gets an empty verdict, and says what it is", async () => {
  const bytes = new Uint8Array(1);
  const answers: [string | Uint8Array, RegExp][] = [
    [zipSync({ "a.txt": bytes }), /ZIP archive/],
    [zipSync({ "word/document.xml": bytes }), /Word/],
    ["{\\rtf1 RRUU}", /rich text/],
    ["", /is empty/],
    ["I could not get it right, see you\n", /no maze and no route/],
    ["Dear Sir,\nSo sorry.\nSam G\n", /no maze and no route/],
    ['def solve():\n  print("No path found")\n', /no maze and no route/],
    ["Name: WES\nIt does not compile.\n", /no maze and no route/],
  ];
  for (const [answer, reason] of answers) {
    const row = await rowFor("ada-16.txt", answer);
    assertMatch(row, /^2 ,,,/);
    assertMatch(row, reason);
  }
});

Deno.test("a route that words break up is not called wrong", async () => {
  const steps = directions(16);
  const answer = `Start with ${steps.slice(0, 8)}, and at the fork take ${steps.slice(8)}`;
  assertMatch(await rowFor("16.txt", answer), /^1 ,.*unclear which of its words/);
});

const GAPS = ["# #####", "#   # #", "# # # #", "# #   #", "##### #"].join("\n");

Deno.test("without markers the gaps are the ends, and a pupil's own ends do not pass", async () => {
  const files = { "maze1.txt": GAPS };
  const cheat = GAPS.replace("#   #", "#SPG#");
  assertMatch(
    await rowFor("1.txt", cheat, files),
    /^1 ,.*own start at \(1, 3\).*--start and --goal/,
  );
  assertMatch(await rowFor("1.txt", cheat, files, " --start 1,3 --goal 3,3"), /^0 true,2,2/);
  assertMatch(await rowFor("1.txt", cheat, files, " --start 1,4 --goal 5,0"), /^1 false/);
  const honest = ["#S#####", "#PPP# #", "# #P# #", "# #PPP#", "#####G#"].join("\n");
  assertMatch(await rowFor("1.txt", honest, files), /^0 true,8,8/);
  for (const steps of ["DRDRD", "ULULU"]) {
    assertMatch(await rowFor("1.txt", steps, files), /^0 true,8,8/);
  }
});

Deno.test("a path from the side of a wide gap is left to the teacher", async () => {
  const files = { "maze1.txt": ["#   #", "#   #", "# # #", "### #"].join("\n") };
  const answer = ["#  P#", "#  P#", "# #P#", "###P#"].join("\n").replace("P", " ");
  assertMatch(await rowFor("1.txt", answer, files), /^1 ,.*wide gap/);
});

Deno.test("the floor of an unsolved copy is no path", async () => {
  const room = ["#####", "#S..#", "#...#", "#..G#", "#####"].join("\n");
  assertMatch(await rowFor("1.txt", room, { "maze1.txt": room }), /^1 (false)?,/);
});

Deno.test("words may say that there is no path", async () => {
  const files = { "maze1.txt": "S G", "maze2.txt": "S#G" };
  assertMatch(await rowFor("1.txt", "No path found.", files), /^1 false,/);
  for (const words of ["No path found.", "Path not found", "This maze can't be solved."]) {
    assertMatch(await rowFor("2.txt", words, files), /^0 true,0/);
  }
  assertMatch(await rowFor("2.txt", "It is not unsolvable.", files), /^2 ,/);
});

Deno.test("a route steps diagonally only with --diagonal", async () => {
  const files = { "maze1.txt": "3 3\nS  \n   \n  G\n" };
  assertMatch(await rowFor("1.txt", "SE, SE", files, " --diagonal"), /^0 true,2,2/);
  assertMatch(await rowFor("1.txt", "(0,0) (1,1) (2,2)", files, " --diagonal"), /^0 true,2,2/);
  assertMatch(await rowFor("1.txt", "(0,0) (1,1) (2,2)", files), /^1 false,.*diagonally/);
});

Deno.test("a folder stands for the files under it, and each original is read once", async () => {
  const answers = { "in/Bo/a.txt": solved(17), "in/10.txt": solved(16), "in/9.txt": solved(16) };
  const host = new MemoryHost({ files: { ...MAZES, ...answers, "in/.DS_Store": "\0" } });
  const opened: string[] = [];
  const { open } = host.files;
  host.files.open = (path) => {
    opened.push(path);
    return open(path);
  };
  const { status, out } = await maze("inspect in --against maze{n}.txt --csv", host);
  const rows = out.trim().split("\n").slice(1).map((row) => row.split(",", 2).join());
  assertEquals([status, rows], [0, ["in/9.txt,true", "in/10.txt,true", "in/Bo/a.txt,true"]]);
  assertEquals(opened.length, new Set(opened).size);
});

realTest("real folders are listed, and an empty one gets a row", async () => {
  const folder = Deno.makeTempDirSync();
  for (const pupil of ["Ada", "Bo"]) Deno.mkdirSync(`${folder}/in/${pupil}`, { recursive: true });
  Deno.writeTextFileSync(`${folder}/maze16.txt`, MAZES["maze16.txt"]);
  Deno.writeTextFileSync(`${folder}/in/Ada/out.txt`, solved(16));
  const args = ["run", "-R", `${ROOT}/cli/main.ts`, "inspect", "in", "--against", "maze{n}.txt"];
  const command = new Deno.Command(Deno.execPath(), { args: [...args, "--csv"], cwd: folder });
  const { stdout } = await command.output();
  Deno.removeSync(folder, { recursive: true });
  assertMatch(new TextDecoder().decode(stdout), /Ada\/out.txt,true.*\nin\/Bo,,.*folder is empty/);
});

Deno.test("a name with {n} that fits no file is refused before any row", async () => {
  const { status, out, err } = await maze("inspect a.txt --against m{n}.txt --csv", {
    files: { "a.txt": solved(1) },
  });
  assertEquals([status, out], [2, ""]);
  assertMatch(err, /m\{n\}.txt: there is no such file/);
});

Deno.test("neither a word of prose nor a lost colour makes a right answer wrong", async () => {
  const words = [...directions(16)].map((step) =>
    ["up", "right", "down", "left"]["URDL".indexOf(step)]
  );
  assertMatch(await rowFor("16.txt", `All left, ${words.join(", ")}`), /^1 ,/);
  const coloured = solved(16).replaceAll(".", " ").replaceAll("P", "\x1b[42m \x1b[0m");
  assertMatch(await rowFor("16.txt", coloured), /^1 ,/);
});

Deno.test("a path in art may be in any symbol", async () => {
  const art = (mark: string) =>
    ["+---+---+", `| S   ${mark} |`, "+---+   +", `| G   ${mark} |`, "+---+---+"].join("\n");
  for (const mark of ".*o2") {
    assertMatch(await rowFor("1.txt", art(mark), { "maze1.txt": art(" ") }), /^0 true,6,6/);
  }
});
