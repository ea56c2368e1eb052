import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { generate, solve } from "mazekit";
import { linesOf, serpentine, SMALL, textOf } from "../support/mazes.ts";
import { maze } from "../support/memory_host.ts";

const SOLVED = ["#######", "#SPPPP#", "# ###P#", "#   #G#", "#######"];
const files = {
  "a.txt": textOf(SMALL),
  "bare.txt": textOf(SMALL).replace(/[SG]/g, " "),
  "sealed.txt": "4 1\nS #G\n",
  "bad.txt": "5 3\n#S G#\n#?  #\n#####\n",
};

Deno.test("solve prints the maze and a summary, with no colour in a pipe, and writes no file", async () => {
  const { status, out, err, host } = await maze("solve a.txt", { files });
  assertEquals([status, err, host.disk.size, host.stdout.text], [0, "", 4, out]);
  assertStringIncludes(out, `${SOLVED.join("\n")}\nSolved in 6 moves from (1, 3) to (5, 1).`);
  assertStringIncludes(out, "not known to be the shortest");
});

Deno.test("solve -o - sends the maze alone to stdout, however the flag is spelled", async () => {
  for (const flag of ["-o -", "--output -", "--output=-", "-o /dev/stdout"]) {
    const { out, err } = await maze(`solve - ${flag}`, { stdin: files["a.txt"] });
    assertEquals(out, textOf(SOLVED));
    assertStringIncludes(err, "Solved in 6 moves");
  }
});

Deno.test("solve exits 1 where there is no path, and still writes the file", async () => {
  const { status, out, file } = await maze("solve sealed.txt -o out.txt", { files });
  assertEquals([status, file("out.txt")], [1, "4 1\nS.#G\n"]);
  assertStringIncludes(out, "No path from (0, 0) to (3, 0)");
});

Deno.test("solve --json prints the contract's fields", async () => {
  const { ms, ...fields } = (await maze("solve a.txt --json", { files })).json();
  assertEquals(Object.keys(ms), ["read", "solve", "write"]);
  assertEquals(fields, {
    solved: true,
    algorithm: "iterative",
    width: 7,
    height: 5,
    start: [1, 3],
    goal: [5, 1],
    moves: 6,
    cost: 6,
    visited: 7,
    expanded: 7,
  });
  const { solved, moves, cost, path } = (await maze("solve sealed.txt --json --path", { files }))
    .json();
  assertEquals([solved, moves, cost, path], [false, null, null, null]);
});

Deno.test("solve --origin governs every point read or printed", async () => {
  const line = "solve bare.txt --origin top-left --start 1,1 --goal";
  const { start, goal, path } = (await maze(`${line} 3,1 --json --path`, { files })).json();
  assertEquals([start, goal, path], [[1, 1], [3, 1], [[1, 1], [2, 1], [3, 1]]]);
  assertStringIncludes((await maze(`${line} 0,0`, { files })).err, "goal (0, 0) is on a wall");
  assertStringIncludes((await maze(`${line} 1,5`, { files })).err, "(1, 5) is outside the 7x5");
});

Deno.test("solve asks a terminal for missing endpoints until they are good", async () => {
  const stdin = ["what\n", "0,0\n", "1,3\n", "5 1\n"];
  const { status, out, err } = await maze("solve bare.txt", { files, stdin, terminal: true });
  assertEquals(status, 0);
  assertMatch(err, /Where is the start.*expected X,Y.*on a wall.*Where is the goal/s);
  assertStringIncludes(out, SOLVED.join("\n"));
});

Deno.test("solve reduces a maze that does not fit to an overview", async () => {
  const stdin = `301 301\n${serpentine(301)}`;
  const { out } = await maze("solve -", { stdin });
  const lines = out.split("\n");
  assertMatch(out, /^Overview.*\n┌─+┐\n│SP+│\n(│P+│\n)+│P+G│\n└/);
  assert(lines.length <= 74 && lines.every((line) => line.length <= 120));
});

Deno.test("solve prefers a file in the current folder to a sample", async () => {
  const samples = { "a.txt": "SG", "b.txt": "SG" };
  assertEquals((await maze("solve a.txt --json", { files, samples })).json().moves, 6);
  const { err, json } = await maze("solve b.txt --json", { files, samples });
  assertEquals(json().moves, 1);
  assertStringIncludes(err, "mazes/b.txt");
});

const REFUSALS = [
  ["bad.txt", 'Cannot read bad.txt: line 3, column 2 has "?"'],
  ["nowhere.txt", "Cannot read nowhere.txt: there is no such file"],
  ["bare.txt", "--start X,Y and --goal X,Y"],
  ["a.txt --start -1,2", "(-1, 2) is outside"],
  ["a.txt --start 1", "expected X,Y"],
  ["a.txt --origin top", 'did you mean "top-left"'],
  ["a.txt -a iterativ", 'did you mean "iterative"'],
  ["a.txt --algoritm bfs", "did you mean --algorithm"],
  ["a.txt -undefined 1,3", "Unknown flag"],
  ["a.txt --path", "--path cannot be used without --json"],
  ["a.txt --json=yes", "--json takes no value"],
  ["a.txt --goal --json", "--goal needs a value"],
  ["a.txt --shortest -a recursive", "--shortest cannot be used with -a recursive"],
  ["a.txt --diagonal -a iterative", "Cannot step diagonally"],
  ["a.txt --scale 2", "--scale does not apply to the text format"],
  ["a.txt b.txt", 'not also "b.txt"'],
  ["--json", "needs FILE"],
];

for (const [words, message] of REFUSALS) {
  Deno.test(`solve ${words} exits 2 in a line or two, and changes no file`, async () => {
    const setup = { files: { ...files, "out.txt": "old" } };
    const { status, out, err, file } = await maze(`solve ${words} -o out.txt`, setup);
    assertEquals([status, out, file("out.txt")], [2, "", "old"]);
    assertStringIncludes(err, message);
    assert(err.trimEnd().split("\n").length <= 2);
  });
}

Deno.test("solve takes dfs for iterative, and suggests only a name that is near", async () => {
  assertEquals((await maze("solve a.txt -a dfs --json", { files })).json().algorithm, "iterative");
  for (const words of ["-a greedy", "--colour"]) {
    const { status, err } = await maze(`solve a.txt ${words}`, { files });
    assertEquals([status, err.includes("did you mean")], [2, false]);
  }
});

Deno.test("solve notes a repeated flag, and an extension that gets text", async () => {
  const { err, json } = await maze("solve a.txt --goal 1,1 --goal 2,3 --json -o a.out", { files });
  assertEquals(json().goal, [2, 3]);
  assertMatch(err, /--goal: given more than once, so only "2,3" counts\n.*\.out, so it gets text/);
});

Deno.test("a refusal ends in flags that work", async () => {
  const negative = linesOf(generate({ width: 9, height: 9, seed: 1, entrances: true }))
    .map((row) => [...row].map((cell) => cell === "#" ? 0 : cell === " " ? 1 : cell).join());
  for (
    const [stdin, flags, moves] of [
      ["######\n#' $%#\n#   %#\n######", ["--legend", "open=%,start=',goal=$"], 2],
      [files["bare.txt"], ["--start", "1,3", "--goal", "5,1"], 6],
      ["#####\n#S   \n#####", ["--start", "1,1", "--goal", "4,1"], 3],
      ["#####\n#G P#\n#####", ["--start", "3,1", "--goal", "1,1"], 2],
      [negative.join("\n"), ["--invert"], solve(generate({ width: 9, height: 9, seed: 1 }))],
    ] as const
  ) {
    const { status, err } = await maze("solve -", { stdin });
    const shown = flags.map((word) => word.includes("'") ? `'open=%,start='\\'',goal=$'` : word);
    assertEquals([status, err.trimEnd().split("\n").at(-1)], [2, `Try: ${shown.join(" ")}`]);
    const answer = (await maze(["solve", "-", "--json", ...flags], { stdin })).json();
    assertEquals(answer.moves, typeof moves === "number" ? moves : moves.solved && moves.moves);
  }
});

Deno.test("solve --costs takes the cheapest way, whatever the origin", async () => {
  const digits = "1911\n1191\n9112\n";
  const terrain = "3 3\nS~G\n ^ \n   ";
  assertStringIncludes(
    (await maze("solve -", { stdin: "1937\n2584\n6719" })).err,
    "\nTry: --costs digits\n",
  );
  for (const origin of ["top-left", "bottom-left"]) {
    const line = `solve - --json --origin ${origin} --costs`;
    const { algorithm, cost, moves } = (await maze(`${line} digits`, { stdin: digits })).json();
    assertEquals([algorithm, cost, moves], ["dijkstra", 6, 5]);
    assertEquals((await maze(`${line} ~=9,^=2.5 -a astar`, { stdin: terrain })).json().cost, 5.5);
  }
  for (
    const [flags, message] of [["~=0", "above 0"], ["~", "a list such as"], [
      "~=2,^=2 -a bfs",
      "Cannot take costs with bfs",
    ]]
  ) {
    assertStringIncludes((await maze(`solve - --costs ${flags}`, { stdin: terrain })).err, message);
  }
});

Deno.test("solve --nearest marks the way to the cell nearest the goal, and still says no", async () => {
  const stdin = "S  #G\n #  #";
  const { status, json, file } = await maze("solve - --nearest --json -o a.txt", { stdin });
  assertEquals([status, json().solved, json().nearest], [1, false, { at: [3, 0], moves: 4 }]);
  assertEquals(file("a.txt"), "5 2\nSPP#G\n.#PP#\n");
  assertStringIncludes(
    (await maze("solve - --nearest --goal 3,1", { stdin })).out,
    "nearest cell is (2, 1), 2 moves",
  );
});

Deno.test("solve refuses endpoints in words that could be read two ways, unless it is given its own", async () => {
  const stdin = "m = [[0,0,0],[0,0,0],[0,0,0]]\nstart = (0, 1)\nend = (2, 2)";
  assertStringIncludes((await maze("solve -", { stdin })).err, "could be x y or row column");
  assertEquals((await maze("solve - --start 0,0 --goal 2,2", { stdin })).status, 0);
});

Deno.test("solve suggests corners, and not --invert, for a matrix without a frame", async () => {
  const { err } = await maze("solve -", {
    stdin: "0 1 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0",
  });
  assertStringIncludes(err, "Try: --start 0,4 --goal 4,0");
});

Deno.test("on a terminal, the overview is in colour, at two dots a character", async () => {
  const { out } = await maze("solve a.txt", {
    files: { "a.txt": `301 301\n${serpentine(301)}` },
    terminal: true,
  });
  if (Deno.noColor) return assertStringIncludes(out, "each character stands for");
  assertStringIncludes(out, "8x8 cells a dot");
  assertEquals(out.match(/▀/g)?.length, 38 * 19);
});

Deno.test("a grid of prices has no header, whichever digits its last row has", async () => {
  for (const [stdin, cost] of [["131\n191\n111\n", 4], ["1191\n1191\n1111\n1111\n", 6]] as const) {
    assertEquals((await maze("solve - --costs digits --json", { stdin })).json().cost, cost);
  }
});

Deno.test("prices are never written over, and never dropped or ignored in silence", async () => {
  const files = { "d.txt": "123\n456\n789\n" };
  for (const line of ["solve d.txt --costs digits -o", "convert --costs digits d.txt"]) {
    const same = await maze(`${line} d.txt`, { files });
    assertEquals([same.status, same.file("d.txt")], [2, files["d.txt"]]);
    assertStringIncludes((await maze(`${line} e.txt`, { files })).err, "without its prices");
  }
  assertStringIncludes((await maze("inspect d.txt --costs digits", { files })).err, "not prices");
});

Deno.test("solve --json counts as expanded only what it took from the frontier", async () => {
  const files = { "a.txt": "7 3\n       \nS     G\n       \n" };
  const counts = async (algorithm: string) => {
    const { visited, expanded } = JSON.parse(
      (await maze(`solve a.txt --json -a ${algorithm}`, { files })).out,
    );
    return [visited, expanded];
  };
  assertEquals([await counts("jps"), await counts("astar"), await counts("bfs")], [[7, 2], [7, 7], [
    17,
    14,
  ]]);
});

Deno.test("a pipe gets the whole of a maze that is too large for the screen", async () => {
  const stdin = `69 69\n${serpentine(69)}`;
  assertEquals((await maze("solve -", { stdin })).out.match(/^[#SPG]{69}$/gm)?.length, 69);
  assertStringIncludes((await maze("solve -", { stdin, terminal: true })).out, "Overview");
});
