import { setColorEnabled } from "@std/fmt/colors";
import { namesOf, oneOf } from "../core/messages/names.ts";
import { quoted } from "../core/messages/wording.ts";
import { Arguments } from "./arguments.ts";
import type { Command } from "./command.ts";
import { DONE, FAILED, Interrupted, isNamed, printNotes, report } from "./errors.ts";
import type { Host } from "./host/host.ts";
import type { CommandName } from "./purposes.ts";

/** Each is loaded only when it runs: on a small maze, loading modules is most of the time. */
const COMMANDS = {
  play: () => import("./commands/play/command.ts"),
  solve: () => import("./commands/solve/command.ts"),
  trace: () => import("./commands/trace.ts"),
  generate: () => import("./commands/generate/command.ts"),
  studio: () => import("./commands/studio.ts"),
  replay: () => import("./commands/replay.ts"),
  book: () => import("./commands/book.ts"),
  worksheets: () => import("./commands/worksheets.ts"),
  convert: () => import("./commands/convert.ts"),
  inspect: () => import("./commands/inspect/command.ts"),
} satisfies Record<CommandName, () => Promise<{ command: Command }>>;

/** Runs a command line, and resolves to its exit status. */
export async function run(words: readonly string[], host: Host): Promise<number> {
  setColorEnabled(host.stdout.isTerminal && !host.noColor);
  try {
    return await dispatch(words, host);
  } catch (error) {
    if (error instanceof Interrupted) return error.status;
    if (isNamed(error, "BrokenPipe")) return DONE;
    report(host, error);
    return FAILED;
  }
}

async function dispatch([first, ...rest]: readonly string[], host: Host): Promise<number> {
  const print = (text: string): number => {
    host.stdout.write(text);
    return DONE;
  };
  if (first === undefined) {
    host.stderr.write(await mainHelp());
    return FAILED;
  }
  if (first === "help" && rest.length > 0) return await dispatch([rest[0], "--help"], host);
  if (["help", "--help", "-h"].includes(first)) return print(await mainHelp());
  if (["--version", "-V"].includes(first)) {
    const project = await import("../deno.json", { with: { type: "json" } });
    return print(`mazekit ${project.default.version}\n`);
  }

  const name = oneOf("command", first, [
    ...namesOf(COMMANDS),
    "--help",
    "--version",
  ]) as CommandName;
  const { command } = await COMMANDS[name]();
  const args = new Arguments(name, command, rest);
  if (args.has("help")) return print(await (await import("./help.ts")).commandHelp(name, command));
  for (const flag of args.repeated) {
    printNotes(host, `--${flag}`, [
      `given more than once, so only ${quoted(args.text(flag)!)} counts`,
    ]);
  }
  return await command.run(args, host);
}

async function mainHelp(): Promise<string> {
  return (await import("./help.ts")).mainHelp();
}
