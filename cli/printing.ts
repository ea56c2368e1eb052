/** What `book` and `worksheets` share. @module */
import { printable } from "../core/messages/wording.ts";
import type { Caller } from "../core/print/brief.ts";
import type { PrintOptions } from "../core/print/options.ts";
import type { Arguments } from "./arguments.ts";
import {
  checkPath,
  DRAWING_FLAGS,
  isSameFile,
  refuseOnTerminal,
  requireEnding,
  writeOptions,
} from "./destination.ts";
import { failure } from "./errors.ts";
import type { Flag } from "./flags.ts";
import type { Host } from "./host/host.ts";
import { loadBytes } from "./reading.ts";
import { asFlag } from "./spelling.ts";

export const PRINT_FLAGS: Record<string, Flag> = {
  "age": { value: "N|N..N", help: "the level for a child of this age, from 3" },
  "theme": {
    value: "NAME",
    help: "animals, vehicles, food, space, seasons, dinosaurs, sea, christmas",
  },
  "grid": { value: "NAME,...", help: "square, hex, triangle, polar, weave, fitted, organic" },
  "shape": { value: "NAME,...", help: "as in maze generate --help: heart, star, cat..." },
  "mask": { value: "FILE,...", help: "pictures whose dark parts are the shapes" },
  "color": { help: "pictures and shapes in colour (default: black and grey)" },
  "seed": { value: "N", help: "the same seed, the same pages" },
  "json": { help: "print one JSON object for each puzzle" },
  ...DRAWING_FLAGS,
};

export async function printOptions(
  args: Arguments,
  host: Host,
): Promise<PrintOptions> {
  const masks = args.text("mask")?.split(",").map((path) => loadBytes(host, path));
  return {
    count: args.number("count"),
    age: args.text("age"),
    theme: args.text("theme") as PrintOptions["theme"],
    grid: args.text("grid")?.split(",") as PrintOptions["grid"],
    shape: args.text("shape")?.split(","),
    mask: masks && await Promise.all(masks),
    difficulty: args.text("difficulty"),
    color: args.has("color") || undefined,
    seed: args.number("seed"),
    ...await writeOptions(args, host),
  };
}

export function callerFor(args: Arguments, onProgress: Caller["onProgress"]): Caller {
  return { spell: asFlag, maskNames: args.text("mask")?.split(",").map(printable), onProgress };
}

/** Refuses, before any work, the first PDF and the second unless both can be written. */
export async function checkPdfs(
  args: Arguments,
  host: Host,
  what: string,
  first: string,
  second?: string,
): Promise<void> {
  const inputs = [
    ...args.text("mask")?.split(",") ?? [],
    ...["front", "back", "cover-picture"].flatMap((flag) => args.text(flag) ?? []),
  ];
  for (const path of second === undefined ? [first] : [first, second]) {
    requireEnding(path, ".pdf", `${what} is a PDF`);
    refuseOnTerminal(host, path, "a PDF");
    await checkPath(args, host, path, inputs);
  }
  if (second === undefined) return;
  if (first === second || await isSameFile(host, first, second)) {
    throw failure("write", second, new Error("two PDFs would go there\nName another file"));
  }
}

/** The lines of `--json`, or else `summary` unless stdout has a PDF. */
export function printResult(
  args: Arguments,
  host: Host,
  { puzzles, seed }: { puzzles: object[]; seed: number },
  summary: string[],
): void {
  const hasPdf = ["output", "keys", "cover"].some((flag) => args.text(flag) === "-");
  const lines = args.has("json") ? puzzles.map((puzzle) => JSON.stringify(puzzle)) : summary;
  if (!hasPdf) host.stdout.write(lines.map((line) => `${line}\n`).join(""));
  if (!args.has("seed")) host.stderr.write(`Made with --seed ${seed}\n`);
}
