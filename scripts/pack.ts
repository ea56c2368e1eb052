/** `deno task pack`: builds the npm tarball in dist/. It needs npm. @module */
import { join } from "@std/path";
import { ASSETS } from "../core/platform/libraries.ts";
import project from "../deno.json" with { type: "json" };
import { buildCommand, bundle, copyFolder, deno, emptyFolder, ROOT, run } from "./build.ts";

const dist = join(ROOT, "dist");
const folder = join(dist, "package");
emptyFolder(dist);

// npm starts a command through a link, and Deno would look for the bundle's pieces beside that.
const LAUNCHER = `#!/usr/bin/env -S deno run --no-config --no-lock --node-modules-dir=manual -RW
const launcher = new URL("file:");
launcher.pathname = Deno.realPathSync(import.meta.filename).replaceAll("%", "%25");
await import(new URL("main.js", launcher).href);
`;

buildCommand(folder, "--external=npm:*");
Deno.writeTextFileSync(join(folder, "cli", "maze.js"), LAUNCHER);
bundle("mod.ts", join(folder, "lib"), "--external=npm:*", "--platform=browser");

// Each `npm:name@version` becomes a dependency, imported by its bare name.
const dependencies: Record<string, string> = Object.fromEntries(
  Object.values(ASSETS).map((asset) => asset.match(/^npm:(@?[^@]+)@([\d.]+)/)!.slice(1)),
);
for (const path of filesIn(folder).filter((path) => path.endsWith(".js"))) {
  rewrite(
    path,
    (code) =>
      code.replace(
        /import\("npm:(@?[^@"]+)@([\d.]+)([^"]*)"\)/g,
        (_, name: string, version: string, file: string) => {
          dependencies[name] = version;
          return `import("${name}${file}")`;
        },
      ),
  );
}

const types = join(folder, "types");
deno("transpile", "mod.ts", "--quiet", "--declaration", "--outdir", types);
Deno.removeSync(join(types, "mod.js"));
for (const path of filesIn(types)) {
  rewrite(
    path,
    (code) => code.replace(/^\/\/\/ <amd-module .*\n/m, "").replace(/("\.[^"]*)\.ts"/g, '$1.js"'),
  );
}

copyFolder("docs", folder);
Deno.copyFileSync(join(ROOT, "README.md"), join(folder, "README.md"));
const manifest = {
  name: "mazekit",
  version: project.version,
  description: "Solve, trace, generate, print, replay and play mazes",
  type: "module",
  types: "./types/mod.d.ts",
  exports: { ".": { types: "./types/mod.d.ts", default: "./lib/mod.js" } },
  bin: { maze: "cli/maze.js" },
  engines: { node: ">=20.16" },
  dependencies,
};
Deno.writeTextFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
run(["npm", "pack", "--silent", "--pack-destination", dist], folder);
console.log(join(dist, `${manifest.name}-${manifest.version}.tgz`));

/** The paths of all the files below `folder`. */
function filesIn(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory ? filesIn(join(folder, name)) : [join(folder, name)]
  );
}

function rewrite(path: string, change: (text: string) => string): void {
  Deno.writeTextFileSync(path, change(Deno.readTextFileSync(path)));
}
