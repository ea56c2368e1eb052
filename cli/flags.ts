/** What a command line may hold. @module */

export interface Flag {
  /** What the flag takes, as the help shows it. Absent for a switch. */
  value?: string;
  alias?: string;
  help: string;
}

export interface Syntax {
  /** As the help shows them: `[FILE]` is optional, and `FILE...` is one or more. */
  operands: string[];
  flags: Record<string, Flag>;
}
