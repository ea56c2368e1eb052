/**
 * `deno task bench:peers [RACE...] [--chart]`: mazekit beside other solvers. `--chart` draws the
 * `solve` race to docs/peers.svg.
 *
 * @module
 */
import { generate, Maze } from "../../mod.ts";
import { type Contender, type Race, runRace, succeeds } from "./race.ts";
import { MAPS } from "../maps.ts";
import { chart, type Result, routesTable, table } from "./report.ts";
import { paces } from "./paces.ts";

const here = import.meta.dirname!;
const root = `${here}/../..`;
const scratch = Deno.makeTempDirSync();
const deno = [Deno.execPath(), "run", "-q", "-RW"];

/** Off the lattice, a post in a corner is open. That is enough to make the solvers take their plain loops. */
function mazeFile(side: number, onLattice = true): string {
  const path = `${scratch}/${side}.txt`;
  const maze = generate({ width: side, height: side, seed: 4 });
  if (!onLattice) maze.set({ x: 0, y: 0 }, " ");
  Maze.saveMaze(path, maze);
  return path;
}

function script(name: string, file: string, ...args: string[]): Contender {
  return {
    name,
    command: [...deno, "--config", `${here}/deno.json`, `${here}/contenders/${file}`, ...args],
  };
}

function ours(algorithm: string, file: string, ...more: string[]): Contender {
  const command = [
    ...deno,
    `${root}/cli/main.ts`,
    "solve",
    file,
    "-a",
    algorithm,
    "--json",
    ...more,
  ];
  return { name: `mazekit ${algorithm}`, command };
}

function peers(file: string): Contender[] {
  return [
    script("pathfinding, breadth-first", "pathfinding.ts", file, "BreadthFirstFinder"),
    script("pathfinding, A*", "pathfinding.ts", file, "AStarFinder"),
    script("easystarjs", "easystar.ts", file),
  ];
}

async function besideC(
  algorithm: string,
  inC: string,
  onLattice = true,
): Promise<Race | undefined> {
  const program = `${scratch}/solve`;
  const file = mazeFile(10001, onLattice);
  const out = `${scratch}/out.txt`;
  if (!await succeeds(["cc", "-O3", "-o", program, `${here}/solve.c`])) return undefined;
  return {
    title: `Read, solve and write 10001x10001, ${onLattice ? "on" : "off"} the lattice`,
    answer: "moves",
    outputs: [out],
    rounds: 11,
    contenders: [ours(algorithm, file, "-o", out), {
      name: `plain C, ${inC}`,
      command: [program, inC, file, out],
    }],
  };
}

function generating(title: string, kinds: string[]): Race {
  const contenders = [
    ...["eller", "backtracker"].map((name) =>
      script(`mazekit ${name}`, "generating.ts", "4001", name)
    ),
    ...kinds.map((kind) => script(`rot-js ${kind}`, "rot.ts", "4001", kind)),
  ];
  return { title, answer: "open", contenders, rounds: 3 };
}

function agents(title: string, ...sides: [name: string, word: string][]): Race {
  const contenders = sides.map(([name, word]) => script(name, "agents.ts", word));
  return { title, answer: "total", inner: true, contenders, rounds: 3 };
}

/** The Router beside l1-path-finder on each kind of map. */
async function routes(): Promise<string> {
  const results: Result[] = [];
  for (const title of Object.keys(MAPS)) {
    const contenders = ["router", "l1"].map((name) => script(name, "queries.ts", title, name));
    results.push({
      title,
      standings: await runRace({ title, answer: "moves", inner: true, contenders, rounds: 3 }),
    });
  }
  return routesTable(results);
}

const RACES: Record<string, () => Race | Promise<Race | undefined>> = {
  solve(): Race {
    const file = mazeFile(4001);
    const contenders = [ours("bfs", file), ours("iterative", file), ...peers(file)];
    return { title: "From a 4001x4001 file to its answer", answer: "moves", contenders };
  },
  huge(): Race {
    const file = mazeFile(10001);
    const contenders = [ours("bfs", file), ...peers(file)];
    return {
      title: "From a 10001x10001 file to its answer",
      answer: "moves",
      contenders,
      rounds: 1,
    };
  },
  "c-dfs": () => besideC("iterative", "dfs"),
  "c-bfs": () => besideC("bfs", "bfs"),
  "c-dfs-off": () => besideC("iterative", "dfs", false),
  "c-bfs-off": () => besideC("bfs", "bfs", false),
  async "c-dfs-one-core"(): Promise<Race | undefined> {
    const race = await besideC("iterative", "dfs");
    for (const { command } of race?.contenders ?? []) command.unshift("taskset", "-c", "0");
    return race && { ...race, title: `${race.title}, on one core` };
  },
  "c-recursive": () => besideC("recursive", "dfs"),
  "c-astar": () => besideC("astar", "bfs"),
  async trace(): Promise<Race> {
    const contenders: Contender[] = [];
    for (const size of ["1", "12"]) {
      const photo = `${scratch}/${size}.jpg`;
      const command = [...deno, `${root}/cli/main.ts`, "trace", photo, "--json"];
      await succeeds(script("", "photo.ts", size, photo).command);
      contenders.push({ name: `${size} megapixels`, command }, {
        name: `${size} megapixels, and drawn`,
        command: [...command, "-o", `${scratch}/out.png`],
      });
    }
    return { title: "Trace a JPEG photo", contenders, rounds: 3 };
  },
  field: () =>
    agents("200 agents walk to one player", ["mazekit field", "field"], ["rot-js Dijkstra", "rot"]),
  costs: () =>
    agents("The same with prices", ["mazekit solve", "solve"], ["easystarjs", "easystar"]),
  generate: () => generating("Generate 4001x4001", ["EllerMaze"]),
  "generate-alone": () => ({
    ...generating("The same without start-up", ["EllerMaze"]),
    inner: true,
  }),
  async tiny(): Promise<Race> {
    const file = mazeFile(21);
    const main = `${root}/cli/main.ts`;
    Deno.writeTextFileSync(`${scratch}/empty.ts`, "");
    // If this fails, so does its contender.
    await succeeds([
      "env",
      `DENO_INSTALL_ROOT=${scratch}`,
      Deno.execPath(),
      "task",
      "--config",
      `${root}/deno.json`,
      "install",
    ]);
    const solving = (name: string, ...entry: string[]): Contender => ({
      name,
      command: [...deno, ...entry, "solve", file, "--json"],
    });
    const contenders = [
      { name: "an empty Deno script", command: [...deno, `${scratch}/empty.ts`] },
      solving("mazekit, installed", `${scratch}/mazekit/cli/main.js`),
      solving("from a clone, with the tasks' flags", "--unstable-lazy-dynamic-imports", main),
      solving("from a clone, by plain deno run", main),
    ];
    return { title: "Solve 21x21", contenders, rounds: 41 };
  },
};

try {
  const chosen = Deno.args.filter((word) => word !== "--chart");
  for (const name of chosen.length > 0 ? chosen : ["routes", "paces", ...Object.keys(RACES)]) {
    if (name === "routes") {
      console.log(`${await routes()}\n`);
      continue;
    }
    if (name === "paces") {
      const table = await paces(scratch, [...deno, `${root}/cli/main.ts`]);
      console.log(`${table ?? "Skipped paces: there is no C compiler."}\n`);
      continue;
    }
    if (!(name in RACES)) {
      throw new Error(
        `There is no race ${name}, only routes, paces, ${Object.keys(RACES).join(", ")}`,
      );
    }
    const race = await RACES[name]();
    const result = race && { title: race.title, standings: await runRace(race) };
    console.log(`${result ? table(result) : `Skipped ${name}: there is no C compiler.`}\n`);
    if (name === "solve" && Deno.args.includes("--chart")) {
      Deno.writeTextFileSync(`${root}/docs/peers.svg`, chart(result!));
    }
  }
} finally {
  Deno.removeSync(scratch, { recursive: true });
}
