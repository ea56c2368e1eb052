/** The shape of core/, as docs/architecture.md shows it. */
import { assert, assertEquals } from "@std/assert";
import { realTest, ROOT } from "./support/process.ts";

/** A folder imports only from itself and from the lines below its own. */
const LAYERS = [
  ["api"],
  ["marking"],
  ["files", "print"],
  ["router", "trace", "replay", "measure", "game"],
  ["solve", "generate", "draw"],
  ["grid", "rooms"],
  ["image"],
  ["util", "messages", "platform"],
];

const LOADERS = [
  "core/platform/libraries.ts",
  "core/platform/bidi.ts",
  "core/platform/csv.ts",
  "core/platform/xml.ts",
  "core/platform/geometry.ts",
  "core/platform/decoders.ts",
];

function filesIn(folder: string): string[] {
  return [...Deno.readDirSync(`${ROOT}/${folder}`)].flatMap(({ name, isDirectory }) =>
    isDirectory ? filesIn(`${folder}/${name}`) : [`${folder}/${name}`]
  );
}

const sourcesIn = (...folders: string[]) =>
  folders.flatMap(filesIn).filter((file) => /\.tsx?$/.test(file));
const SOURCES = () => [
  "mod.ts",
  "router.ts",
  "generate.ts",
  ...sourcesIn("core", "cli", "studio", "scripts", "bench"),
];

const codeOf = (file: string) =>
  Deno.readTextFileSync(`${ROOT}/${file}`).replace(/\/\*[^]*?\*\//g, "");
const folderOf = (file: string) => /^core\/(\w+)\//.exec(file)?.[1] ?? "";
const layerOf = (file: string) => LAYERS.findIndex((layer) => layer.includes(folderOf(file)));

function importsOf(file: string) {
  return [...codeOf(file).matchAll(/(?:from |import[( ])"([^"]+)"/g)].map(([, path]) =>
    path.startsWith(".") ? new URL(path, `file:///${file}`).pathname.slice(1) : path
  );
}

/** The modules that are loaded with these, before anything runs. */
function loadedWith(...files: string[]) {
  const loaded = new Set(files);
  for (const file of loaded) {
    for (
      const [, path] of codeOf(file).matchAll(/^(?:import|export) (?!type)[^;]*from "(\.[^"]+)"/gm)
    ) {
      loaded.add(new URL(path, `file:///${file}`).pathname.slice(1));
    }
  }
  return loaded;
}

const loadedBy = (command: string) =>
  loadedWith("cli/main.ts", `cli/commands/${command}/command.ts`);

for (
  const [command, wanted] of [["solve", ["iterative"]], ["inspect", ["bfs"]], ["play", []]] as const
) {
  realTest(`${command} starts with no solver but those that it always needs`, () => {
    const solvers = importsOf("core/solve/all_solvers.ts").filter((file) =>
      !/\/_?(grid|search_rooms|solve_grid|solver|table)\.ts/.test(file)
    );
    const loaded = loadedBy(command);
    assertEquals(
      solvers.filter((file) => loaded.has(file)).map((file) => file.replace(/.*\/_?/, "")),
      wanted.map((name) => `${name}.ts`),
    );
  });
}

realTest("writing, inspecting and the table of formats load no reader of text", () => {
  const loaded = loadedWith("core/api/write_maze.ts", "core/api/inspect.ts", "core/files/table.ts");
  assertEquals([...loaded].filter((file) => file.includes("/meanings/")), []);
});

realTest("the main help loads no command and no format", () => {
  const loaded = loadedWith("cli/main.ts", "cli/help.ts");
  assertEquals([...loaded].filter((file) => /commands|core\/files/.test(file)), []);
});

realTest("no module of Node's is loaded with a command, since each takes 10 ms", () => {
  const files = ["cli", "core", "offline/path"].flatMap(filesIn).filter((file) =>
    !file.includes("/node_")
  );
  assertEquals(files.filter((file) => /from "node:/.test(codeOf(file))), []);
});

realTest("generating a text maze loads no reader, no solver and nothing that draws", () => {
  const unwanted = /^core\/(api|solve|image|print|draw\/(?!themes|scenes))/;
  assertEquals([...loadedBy("generate")].filter((file) => unwanted.test(file)), []);
});

realTest("every file of core/ lies in a folder that has a layer", () => {
  assertEquals(filesIn("core").filter((file) => layerOf(file) < 0), []);
});

realTest("each folder of core/ imports only from the layers below it", () => {
  const faults = filesIn("core").flatMap((file) =>
    importsOf(file).filter((other) => {
      if (!other.startsWith("core/")) return !LOADERS.includes(file);
      return folderOf(other) !== folderOf(file) && layerOf(other) <= layerOf(file);
    }).map((other) => `${file} imports ${other}`)
  );
  assertEquals(faults, []);
});

realTest("a file begins with _ if, and only if, no other folder imports it", () => {
  const shared = new Set(
    SOURCES().flatMap((file) =>
      importsOf(file).filter((other) => folderOf(other) !== folderOf(file))
    ),
  );
  assertEquals(
    sourcesIn("core").filter((file) => shared.has(file) === /\/_\w+\.ts$/.test(file)),
    [],
  );
});

realTest("no import leads back to its own file, not even that of a type", () => {
  const imports = new Map(SOURCES().map((file) => [file, importsOf(file)]));
  // What is left once every file that imports none of the others has gone, again and again.
  for (let before = 0; before !== imports.size;) {
    before = imports.size;
    for (const [file, others] of imports) {
      if (!others.some((other) => imports.has(other))) imports.delete(file);
    }
  }
  assertEquals([...imports.keys()], []);
});

realTest("only mod.ts and router.ts pass on what another file exports", () => {
  const barrels = sourcesIn("core", "cli", "studio").filter((file) =>
    /^export (type )?[{*]/m.test(codeOf(file))
  );
  assertEquals(barrels, []);
});

realTest("no two files of core/ export one name", () => {
  const declaration = /^export (?:async )?(?:function\*?|class|interface|type|const|let) (\w+)/gm;
  const names = filesIn("core").flatMap((file) => [
    ...new Set(Array.from(codeOf(file).matchAll(declaration), ([, name]) => name)),
  ]);
  assertEquals(names.filter((name, at) => names.indexOf(name) < at), []);
});

realTest("only api/ reaches inside a Maze or a Puzzle", () => {
  const others = sourcesIn("core", "cli", "studio").filter((file) => folderOf(file) !== "api");
  const reaching = others.filter((file) =>
    importsOf(file).some((other) => /^core\/api\/_?(maze|maze_grids|puzzle)\.ts/.test(other))
  );
  assertEquals(reaching, []);
});

realTest("core/ uses no Deno API, and names no flag", () => {
  // The variables of a page's style look like flags.
  const namesFlag = (file: string) =>
    !file.includes("/_page_") && /[ ("`]--[a-z]{3,}\b(?![.[])/.test(codeOf(file));
  assertEquals(
    filesIn("core").filter((file) => /\bDeno\./.test(codeOf(file)) || namesFlag(file)),
    [],
  );
});

realTest("every library is hidden from Deno's scan, and locked at its version", () => {
  const code = LOADERS.map(codeOf).join("");
  const config = codeOf("deno.json");
  assertEquals(code.match(/import\("[^"]*"\)/g), null);
  const names = code.match(/npm:@?[^@"]+@[\d.]+/g)!;
  assertEquals(names.filter((name) => !config.includes(`"${name}"`)), []);
});

realTest("solving a text file loads no other format, and no other command", () => {
  const loaded = loadedBy("solve");
  const needed = /^core\/(util|messages|platform|grid|solve)\/|^cli\/(?!commands\/(?!solve))/;
  assertEquals([...loaded].filter((file) => !needed.test(file)).sort(), [
    "core/files/encode.ts",
    "core/files/ends.ts",
    "core/files/faults.ts",
    "core/files/input.ts",
    "core/files/read.ts",
    "core/files/streamed.ts",
    "core/files/text/own_text.ts",
  ]);
});

realTest("the brief's solver fits a slide", () => {
  const source = Deno.readTextFileSync(`${ROOT}/core/solve/_recursive.ts`);
  assert(source.split("\n").length <= 50);
});
