/** What a subcommand is. Its parsing and its help both come from this description, and its line in `purposes.ts`. @module */
import type { Arguments } from "./arguments.ts";
import type { Syntax } from "./flags.ts";
import type { Host } from "./host/host.ts";

export interface Command extends Syntax {
  /** Lists for the help, by title: names and what they mean. */
  lists?: Record<string, Record<string, { summary: string }>>;
  /** Resolves to the exit status. */
  run(args: Arguments, host: Host): Promise<number>;
}
