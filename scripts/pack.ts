/** `deno task pack`: builds the npm tarball in dist/. It needs npm. @module */
import { dirname } from "node:path";
import { join } from "@std/path";
import { asset, ASSETS } from "../core/platform/libraries.ts";
import project from "../deno.json" with { type: "json" };
import { bundle, deno, run } from "./build.ts";
import { copyFolder, emptyFolder, filesIn, rewrite, ROOT } from "./files.ts";
import { studioPage } from "./studio_page.ts";

const dist = join(ROOT, "dist");
const folder = join(dist, "package");
emptyFolder(dist);

// One build, so that all four share their classes. As dependencies, the libraries would take 60 MB.
const lib = join(folder, "lib");
await bundle(
  ["mod.ts", "router.ts", "generate.ts", "cli/node_main.ts"],
  lib,
  "--external=node:*",
  "--platform=browser",
);
rewrite(join(lib, "cli", "node_main.js"), (code) => `#!/usr/bin/env node\n${code}`);
copyFolder("mazes", lib);
Deno.writeTextFileSync(join(lib, "studio.html"), await studioPage());

// The PDF reader that was bundled runs only in a browser. Node is pointed at its other build.
const reader = ASSETS.pdf.replace(/\/dist.*/, "");
Deno.writeFileSync(join(lib, "pdfium.js"), (await asset(`${reader}/dist/index.esm.js`))!);
for (const path of filesIn(lib).filter((path) => path.endsWith(".js"))) {
  rewrite(path, (code) => code.replace(`"${reader}",`, '"./pdfium.js",'));
}

const types = join(folder, "types");
const entries = ["mod", "router", "generate"];
deno(
  "transpile",
  ...entries.map((name) => `${name}.ts`),
  "--quiet",
  "--declaration",
  "--outdir",
  types,
);
const needed = declarationsReachedFrom(entries.map((name) => join(types, `${name}.d.ts`)));
for (const path of filesIn(types)) {
  if (!needed.has(path)) Deno.removeSync(path);
}
for (const path of filesIn(types)) {
  rewrite(
    path,
    (code) => code.replace(/^\/\/\/ <amd-module .*\n/m, "").replace(/("\.[^"]*)\.ts"/g, '$1.js"'),
  );
}

copyFolder("docs", folder);
for (const name of ["README.md", "CHANGELOG.md"]) {
  Deno.copyFileSync(join(ROOT, name), join(folder, name));
}
const manifest = {
  name: "mazekit",
  version: project.version,
  description: "Solve, trace, generate, print, replay and play mazes",
  type: "module",
  types: "./types/mod.d.ts",
  exports: {
    ".": { types: "./types/mod.d.ts", default: "./lib/mod.js" },
    "./router": { types: "./types/router.d.ts", default: "./lib/router.js" },
    "./generate": { types: "./types/generate.d.ts", default: "./lib/generate.js" },
  },
  bin: { maze: "lib/cli/node_main.js" },
  engines: { node: ">=20.16" },
};
Deno.writeTextFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
run(["npm", "pack", "--silent", "--pack-destination", dist], folder);
console.log(join(dist, `${manifest.name}-${manifest.version}.tgz`));

/** Every module gets a file of declarations, but the public types lead to few of them. */
function declarationsReachedFrom(entries: string[]): Set<string> {
  const reached = new Set(entries);
  for (const path of reached) {
    const imports = Deno.readTextFileSync(path).matchAll(/"(\.[^"]*)\.ts"/g);
    for (const [, module] of imports) reached.add(join(dirname(path), `${module}.d.ts`));
  }
  return reached;
}
