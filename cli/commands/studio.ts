import { readBytes } from "../../core/files/read.ts";
import { printable } from "../../core/messages/wording.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { checkPath, refuseOnTerminal, requireEnding } from "../destination.ts";
import { DONE } from "../errors.ts";
import type { Host } from "../host/host.ts";
import { saveBytes } from "../writing.ts";

export const command: Command = {
  operands: [],
  flags: {
    output: { alias: "o", value: "FILE", help: "the page to write (default: mazekit-studio.html)" },
  },
  run,
};

async function run(args: Arguments, host: Host): Promise<number> {
  const output = args.text("output") ?? "mazekit-studio.html";
  if (!/\.htm$/i.test(output)) requireEnding(output, ".html", "the studio is an HTML page");
  refuseOnTerminal(host, output, "a page");
  await checkPath(args, host, output);
  const page = host.files.openStudio();
  if (!page) throw new Error("In a clone, the page must be built first\nTry: deno task studio");
  await saveBytes(host, output, [await readBytes(page.input).finally(page.close)]);
  if (output === "-") return DONE;
  const address = await host.files.addressOf(output);
  host.stdout.write(`Wrote ${printable(output)}. Open it in a browser:\n${address}\n`);
  return DONE;
}
