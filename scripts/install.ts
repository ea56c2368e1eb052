/**
 * `deno task install`: puts `maze` among Deno's global commands. It installs a bundle, because
 * `deno install` cannot follow the links in deno.json, and so that the clone may be deleted.
 *
 * @module
 */
import { join, resolve } from "@std/path";
import { buildCommand, deno } from "./build.ts";

const { env } = Deno;
const home = env.get("HOME") ?? env.get("USERPROFILE") ?? "";
// Deno takes this variable with or without its final "bin".
const chosen = env.get("DENO_INSTALL_ROOT")?.replace(/[\\/]bin[\\/]?$/, "");
const root = resolve(env.get("INIT_CWD") ?? "", chosen || join(home, ".deno"));

const command = buildCommand(join(root, "mazekit"));
const flags = ["--global", "--force", "--no-config", "--allow-read", "--allow-write"];
console.log(deno("install", ...flags, "--root", root, "--name", "maze", command).trim());
console.log(`To uninstall: deno uninstall --global maze, and delete ${join(root, "mazekit")}`);
