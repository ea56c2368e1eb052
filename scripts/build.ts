/** What `install.ts` and `pack.ts` share: bundling the command. @module */
import { join, resolve } from "@std/path";

export const ROOT = resolve(import.meta.dirname!, "..");

/** Runs a program, and throws with its output if it fails. Returns that output. */
export function run([command, ...args]: string[], cwd = ROOT): string {
  const { success, stdout, stderr } = new Deno.Command(command, { args, cwd }).outputSync();
  const output = new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr);
  if (!success) throw new Error(`${[command, ...args].join(" ")} failed:\n${output}`);
  return output;
}

export function deno(...args: string[]): string {
  return run([Deno.execPath(), ...args]);
}

export function emptyFolder(folder: string): void {
  Deno.mkdirSync(folder, { recursive: true });
  Deno.removeSync(folder, { recursive: true });
  Deno.mkdirSync(folder);
}

/** Copies the files of one of the project's folders into `to`, under the same name. */
export function copyFolder(name: string, to: string): void {
  emptyFolder(join(to, name));
  for (const file of Deno.readDirSync(join(ROOT, name))) {
    Deno.copyFileSync(join(ROOT, name, file.name), join(to, name, file.name));
  }
}

/** Bundles `entry` into `folder`, in pieces, so that what is imported on demand stays so. */
export function bundle(entry: string, folder: string, ...flags: string[]): void {
  emptyFolder(folder);
  deno("bundle", entry, "--quiet", "--code-splitting", "--outdir", folder, ...flags);
}

/** Puts the command at `cli/main.js` in `folder`, with the samples beside it. */
export function buildCommand(folder: string, ...flags: string[]): string {
  bundle("cli/main.ts", join(folder, "cli"), ...flags);
  for (const { name } of Deno.readDirSync(join(folder, "cli"))) {
    const path = join(folder, "cli", name);
    const code = Deno.readTextFileSync(path)
      // Deno reads every file that a literal import() names before it runs any, which doubles start-up.
      .replace(/\bimport\(("\.\/[^"]+")\)/g, "import(String($1))")
      // Up to Deno 2.8.0, the bundler does not give tslib the default export that Node would.
      .replaceAll("__toESM(require_tslib())", "__toESM(require_tslib(), 1)");
    Deno.writeTextFileSync(path, code);
  }
  copyFolder("mazes", folder);
  return join(folder, "cli", "main.js");
}
