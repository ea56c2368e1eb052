/**
 * `deno task install`: puts `maze` among Deno's global commands. It installs a bundle, because
 * `deno install` cannot follow the links in deno.json, and so that the clone may be deleted.
 *
 * @module
 */
import { basename, join, resolve } from "@std/path";
import { bundle, bundleCode, deno } from "./build.ts";
import { copyFolder, filesIn, rewrite } from "./files.ts";
import { studioPage } from "./studio_page.ts";

const { env } = Deno;
const home = env.get("HOME") ?? env.get("USERPROFILE") ?? "";
// Deno takes this variable with or without its final "bin".
const chosen = env.get("DENO_INSTALL_ROOT")?.replace(/[\\/]bin[\\/]?$/, "");
const root = resolve(env.get("INIT_CWD") ?? "", chosen || join(home, ".deno"));

const pieces = join(root, "mazekit", "cli");
await bundleCommand(pieces);
copyFolder("mazes", join(root, "mazekit"));
Deno.writeTextFileSync(join(root, "mazekit", "studio.html"), await studioPage());
for (const path of filesIn(pieces).filter((path) => path.endsWith(".js"))) {
  // Deno reads every file that a literal import() names before it runs any, which doubles start-up.
  rewrite(path, (code) => code.replace(/\bimport\(("\.\/[^"]+")\)/g, "import(String($1))"));
}
const command = join(pieces, "main.js");
const flags = ["--global", "--force", "--no-config", "--allow-read", "--allow-write"];
console.log(deno("install", ...flags, "--root", root, "--name", "maze", command).trim());
console.log(`To uninstall: deno uninstall --global maze, and delete ${join(root, "mazekit")}`);

/**
 * The bundler makes a piece for each set of importers, and loading forty takes longer than a small
 * solve. So every entry of a first bundle is made to import the common code, which a second then
 * keeps together.
 */
async function bundleCommand(folder: string): Promise<void> {
  const draft = Deno.makeTempDirSync();
  try {
    bundleCode(["scripts/installed/main.ts", "scripts/installed/common.ts"], draft);
    const isEntry = (path: string): boolean => !/^(chunk-|main\.|common\.)/.test(basename(path));
    for (const path of filesIn(draft).filter(isEntry)) {
      rewrite(path, (code) => `import "./common.js";\n${code}`);
    }
    await bundle([join(draft, "main.js")], folder);
  } finally {
    Deno.removeSync(draft, { recursive: true });
  }
}
