/**
 * `deno task install`: puts `maze` among Deno's global commands. It installs a bundle, because
 * `deno install` cannot follow the links in deno.json, and so that the clone may be deleted.
 *
 * @module
 */
import { join, resolve } from "@std/path";
import { asset, ASSETS } from "../core/platform/libraries.ts";
import { buildCommand, deno } from "./build.ts";

const { env } = Deno;
const home = env.get("HOME") ?? env.get("USERPROFILE") ?? "";
// Deno takes this variable with or without its final "bin".
const chosen = env.get("DENO_INSTALL_ROOT")?.replace(/[\\/]bin[\\/]?$/, "");
const root = resolve(env.get("INIT_CWD") ?? "", chosen || join(home, ".deno"));

deno("install", "--quiet");
const command = buildCommand(join(root, "mazekit"));
for (const name of Object.values(ASSETS)) {
  const bytes = await asset(name);
  if (!bytes) throw new Error(`Cannot find ${name}`);
  Deno.writeFileSync(join(root, "mazekit", "cli", name.split("/").at(-1)!), bytes);
}
const flags = ["--global", "--force", "--no-config", "--allow-read", "--allow-write"];
console.log(deno("install", ...flags, "--root", root, "--name", "maze", command).trim());
console.log(`To uninstall: deno uninstall --global maze, and delete ${join(root, "mazekit")}`);
