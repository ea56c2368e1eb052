/** The shape of core/, as docs/architecture.md shows it. */
import { assert, assertEquals } from "@std/assert";
import { LISTING } from "../core/replay/listing.ts";
import { realTest, ROOT } from "./support/process.ts";

/** A folder imports only from itself and from the lines above it. "" is core/ itself. */
const LAYERS = [
  ["util"],
  ["messages", "platform"],
  ["raster"],
  ["grid", "rooms"],
  ["solvers", "generators", "drawing", "game"],
  ["measures", "router", "vision", "print", "replay"],
  ["formats"],
  [""],
];

const LOADERS = [
  "core/platform/libraries.ts",
  "core/platform/decoders.ts",
  "core/platform/icon_subset.ts",
];

function filesIn(folder: string): string[] {
  return [...Deno.readDirSync(`${ROOT}/${folder}`)].flatMap(({ name, isDirectory }) =>
    isDirectory ? filesIn(`${folder}/${name}`) : [`${folder}/${name}`]
  );
}

const codeOf = (file: string) =>
  Deno.readTextFileSync(`${ROOT}/${file}`).replace(/\/\*[^]*?\*\//g, "");
const folderOf = (file: string) => /^core\/(\w+)\//.exec(file)?.[1] ?? "";
const layerOf = (file: string) => LAYERS.findIndex((layer) => layer.includes(folderOf(file)));

function importsOf(file: string) {
  return [...codeOf(file).matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, path]) =>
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
    const solvers = importsOf("core/solvers/all_solvers.ts").filter((file) =>
      !/\/(grid|solve_grid|solver|table)\.ts/.test(file)
    );
    const loaded = loadedBy(command);
    assertEquals(
      solvers.filter((file) => loaded.has(file)),
      wanted.map((name) => `core/solvers/${name}.ts`),
    );
  });
}

realTest("writing, inspecting and the table of formats load no reader of text", () => {
  const loaded = loadedWith("core/write_maze.ts", "core/inspect.ts", "core/formats/table.ts");
  assertEquals([...loaded].filter((file) => file.includes("/meanings/")), []);
});

realTest("the main help loads no command and no format", () => {
  const loaded = loadedWith("cli/main.ts", "cli/help.ts");
  assertEquals([...loaded].filter((file) => /commands|formats/.test(file)), []);
});

realTest("no module of Node's is loaded with a command, since each takes 10 ms", () => {
  const files = ["cli", "core", "offline/path"].flatMap(filesIn).filter((file) =>
    !file.includes("/node_")
  );
  assertEquals(files.filter((file) => /from "node:/.test(codeOf(file))), []);
});

realTest("generating a text maze loads no reader, no solver and nothing that draws", () => {
  const unwanted = /^core\/(maze\.ts|solvers|raster|print|drawing\/(?!themes))/;
  assertEquals([...loadedBy("generate")].filter((file) => unwanted.test(file)), []);
});

realTest("each layer of core/ imports only from those above it", () => {
  const faults = filesIn("core").flatMap((file) =>
    importsOf(file).filter((other) => {
      if (!other.startsWith("core/")) return !LOADERS.includes(file);
      return folderOf(other) !== folderOf(file) && layerOf(other) >= layerOf(file);
    }).map((other) => `${file} imports ${other}`)
  );
  assertEquals([faults, filesIn("core").filter((file) => layerOf(file) < 0)], [[], []]);
});

realTest("core/ uses no Deno API, and names no flag", () => {
  // The variables of a page's style look like flags.
  const namesFlag = (file: string) =>
    !file.includes("/page_") && /[ ("`]--[a-z]{3,}\b(?![.[])/.test(codeOf(file));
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
  const needed = /^core\/(util|messages|platform|grid|solvers)\/|^cli\/(?!commands\/(?!solve))/;
  assertEquals([...loaded].filter((file) => !needed.test(file)).sort(), [
    "core/contents.ts",
    "core/encode.ts",
    "core/ends.ts",
    "core/formats/faults.ts",
    "core/formats/input.ts",
    "core/formats/text/own_text.ts",
    "core/search.ts",
  ]);
});

realTest("the brief's solver fits a slide, and a replay's page lists it as it is", () => {
  const source = Deno.readTextFileSync(`${ROOT}/core/solvers/recursive.ts`);
  assert(source.split("\n").length <= 50);
  const [code] = /function findGoal[^]*\n {2}\}/.exec(source)!;
  const lines = code.split(/\n+ {2}/).map((line) => line.replace(/ \/\/.*/, ""));
  assertEquals(LISTING.map(([line]) => line), lines);
});

realTest(
  "cli/ imports the files directly in core/, its messages, and at most six others",
  () => {
    const inner = new Set(
      filesIn("cli").flatMap(importsOf).filter((file) =>
        !["", "messages"].includes(folderOf(file))
      ),
    );
    assert(inner.size <= 6, [...inner].join("\n"));
  },
);

realTest("studio/ imports only the files directly in core/, and its messages", () => {
  const imports = filesIn("studio").filter((file) => /\.tsx?$/.test(file)).flatMap(importsOf);
  assertEquals(imports.filter((file) => !["", "messages"].includes(folderOf(file))), []);
});
