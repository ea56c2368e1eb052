import { clearMarks } from "../../core/grid/sweeps.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { DONE } from "../errors.ts";
import type { Host } from "../host/host.ts";
import { loadAny, READING_FLAGS, readOptions, wrongKindOfFile } from "../reading.ts";
import { checkPrices, destination, saveGrid, WRITING_FLAGS } from "../writing.ts";

export const command: Command = {
  summary: "write a maze in another format",
  operands: ["IN", "OUT"],
  flags: {
    clear: { help: "drop the path and the visited marks" },
    ...READING_FLAGS,
    ...WRITING_FLAGS,
  },
  examples: [
    ["convert small.txt small.png", "draw a maze"],
    ["convert solved.txt puzzle.svg --clear --style lines", "print the puzzle without its answer"],
    ["convert contest.maz - --format micromouse", "show a binary micromouse file"],
  ],
  run,
};

async function run(args: Arguments, host: Host): Promise<number> {
  const [from, to] = args.operands;
  const target = await destination(args, host, to);
  const reading = await loadAny(host, from, await readOptions(args));
  if (reading.kind === "puzzle") {
    const { convertPuzzle } = await import("../puzzles.ts");
    return await convertPuzzle(args, host, reading.puzzle, target);
  }
  if (reading.kind !== "grid") throw wrongKindOfFile(from, reading);
  const { grid } = reading;
  await checkPrices(args, host, from, to);
  if (args.has("clear")) clearMarks(grid);
  await saveGrid(host, grid, target);
  return DONE;
}
