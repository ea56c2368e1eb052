import { setColorEnabled } from "@std/fmt/colors";
import { oneOf } from "../core/words.ts";
import project from "../deno.json" with { type: "json" };
import { Arguments } from "./arguments.ts";
import type { Command } from "./command.ts";
import { convert } from "./commands/convert.ts";
import { generate } from "./commands/generate.ts";
import { inspect } from "./commands/inspect.ts";
import { play } from "./commands/play.ts";
import { solve } from "./commands/solve.ts";
import { DONE, FAILED, Interrupted, isNamed, report } from "./errors.ts";
import { commandHelp, mainHelp } from "./help.ts";
import type { Host } from "./host.ts";

const COMMANDS: Record<string, Command> = { play, solve, generate, convert, inspect };

/** Runs a command line, and resolves to its exit status. */
export async function run(words: readonly string[], host: Host): Promise<number> {
  setColorEnabled(host.stdout.isTerminal);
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
    host.stderr.write(mainHelp(COMMANDS));
    return FAILED;
  }
  if (first === "help" && rest.length > 0) return await dispatch([rest[0], "--help"], host);
  if (["help", "--help", "-h"].includes(first)) return print(mainHelp(COMMANDS));
  if (["--version", "-V"].includes(first)) return print(`mazekit ${project.version}\n`);

  const name = oneOf("command", first, [...Object.keys(COMMANDS), "--help", "--version"]);
  const command = COMMANDS[name];
  const args = new Arguments(name, command, rest);
  return args.has("help") ? print(commandHelp(name, command)) : await command.run(args, host);
}
