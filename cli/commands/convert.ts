import { cleared } from "../../core/files/read.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { checkAgainstInput, destination, WRITING_FLAGS } from "../destination.ts";
import { ENDPOINT_FLAGS } from "../endpoints.ts";
import { DONE } from "../errors.ts";
import type { Host } from "../host/host.ts";
import { loadAny, READING_FLAGS, readOptions, wrongKindOfFile } from "../reading.ts";
import { save } from "../writing.ts";

export const command: Command = {
  operands: ["IN", "OUT"],
  flags: {
    clear: { help: "drop the path and the visited marks" },
    origin: ENDPOINT_FLAGS.origin,
    ...READING_FLAGS,
    ...WRITING_FLAGS,
  },
  run,
};

async function run(args: Arguments, host: Host): Promise<number> {
  const [from, to] = args.operands;
  if (!args.has("crop")) args.refuse(["origin"], "without --crop");
  const target = await destination(args, host, to);
  const contents = await loadAny(host, from, await readOptions(args), "as written");
  if (contents.kind !== "grid" && contents.kind !== "puzzle") throw wrongKindOfFile(from, contents);
  await checkAgainstInput(host, from, contents, target);
  const whole = contents.kind === "grid" ? contents.grid : contents.puzzle;
  await save(host, args.has("clear") ? cleared(contents) : whole, target);
  return DONE;
}
