import { generateWithProgress } from "../../core/generate.ts";
import { type GeneratorName, GENERATORS } from "../../core/generators/table.ts";
import { sizeFault } from "../../core/grid/grid.ts";
import { drawSeed } from "../../core/util/random.ts";
import { quoted } from "../../core/util/wording.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { DONE } from "../errors.ts";
import type { Host } from "../host/host.ts";
import { withStatus } from "../terminal/status.ts";
import { checkRoom, destination, FORMAT_LIST, saveMaze, WRITING_FLAGS } from "../writing.ts";

export const command: Command = {
  summary: "make a new maze",
  operands: ["WIDTHxHEIGHT"],
  flags: {
    algorithm: { alias: "a", value: "NAME", help: "the kind of maze (default: backtracker)" },
    seed: { value: "N", help: "0 to 4294967295: the same seed, the same maze" },
    braid: { value: "0..1", help: "the share of dead ends to open into loops" },
    entrances: { help: "open the border at the start and the goal" },
    output: { alias: "o", value: "OUT", help: "write to this file, not to stdout" },
    ...WRITING_FLAGS,
  },
  lists: { Algorithms: GENERATORS, ...FORMAT_LIST },
  examples: [
    ["generate 41x21", "print a new maze"],
    ["generate 61x41 -a wilson --seed 7 --braid 0.3 -o loops.txt", "save one with loops"],
    ["generate 41x41 --entrances --style lines -o puzzle.svg", "make a puzzle to print"],
  ],
  run,
};

async function run(args: Arguments, host: Host): Promise<number> {
  const [size] = args.operands;
  const [, width, height] = (/^(\d+)[x×](\d+)$/i.exec(size) ?? []).map(Number);
  if (width === undefined) {
    throw new Error(`The size is ${quoted(size)}, expected WIDTHxHEIGHT such as 41x21`);
  }
  const target = destination(args, host, args.text("output") ?? "-");
  if (!sizeFault(width, height)) checkRoom(target, width, height);
  const options = {
    width,
    height,
    algorithm: args.text("algorithm") as GeneratorName | undefined,
    seed: args.number("seed") ?? drawSeed(),
    braid: args.number("braid"),
    entrances: args.has("entrances"),
  };
  const maze = await withStatus(host, (status) =>
    generateWithProgress(options, (done) => {
      status(() => `Generating: ${Math.floor(100 * done / (width * height))}%`);
    }));
  await saveMaze(host, maze, target);
  if (!args.has("seed")) host.stderr.write(`Made with --seed ${options.seed}\n`);
  return DONE;
}
