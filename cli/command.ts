/** What a subcommand is. Its parsing and its help both come from this description, and its line in `purposes.ts`. @module */
import type { Arguments } from "./arguments.ts";
import type { Host } from "./host/host.ts";

export interface Flag {
  /** What the flag takes, as the help shows it. Absent for a switch. */
  value?: string;
  alias?: string;
  help: string;
}

export interface Command {
  /** As the help shows them: `[FILE]` is optional, and `FILE...` is one or more. */
  operands: string[];
  flags: Record<string, Flag>;
  /** Lists for the help, by title: names and what they mean. */
  lists?: Record<string, Record<string, { summary: string }>>;
  /** Resolves to the exit status. */
  run(args: Arguments, host: Host): Promise<number>;
}
