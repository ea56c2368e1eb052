/** Bundling the command, the library and the studio. @module */
import { basename, join } from "@std/path";
import { asset, ASSETS } from "../core/platform/libraries.ts";
import { emptyFolder, ROOT } from "./files.ts";
import { licenceNotices } from "./licences.ts";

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

/**
 * Bundles `entries` and their libraries into `folder`, in pieces, so that what is imported on demand
 * stays so. The libraries' other files and their licences go beside the pieces.
 */
export async function bundle(entries: string[], folder: string, ...flags: string[]): Promise<void> {
  bundleCode(entries, folder, ...flags);
  for (const name of Object.values(ASSETS)) {
    const bytes = await asset(name);
    if (!bytes) throw new Error(`Cannot find ${name}`);
    Deno.writeFileSync(join(folder, basename(name)), bytes);
  }
  Deno.writeTextFileSync(join(folder, "LICENCES.txt"), licenceNotices());
}

/** The pieces alone. */
export function bundleCode(entries: string[], folder: string, ...flags: string[]): void {
  deno("install", "--quiet");
  emptyFolder(folder);
  deno("bundle", ...entries, "--quiet", "--code-splitting", "--outdir", folder, ...flags);
}

/** One small script for a browser, without the libraries that are `leftOut`. */
export function bundledScript(entry: string, leftOut: string[]): string {
  const output = Deno.makeTempFileSync({ suffix: ".js" });
  const external = ["node:*", ...leftOut.map((name) => `npm:${name}@*`)];
  const flags = [
    "--quiet",
    "--platform=browser",
    "--format=iife",
    "--minify",
    ...external.map((name) => `--external=${name}`),
  ];
  try {
    deno("bundle", entry, ...flags, "--output", output);
    return Deno.readTextFileSync(output);
  } finally {
    Deno.removeSync(output);
  }
}
