import { parseArgs } from "@std/cli/parse-args";
import { nearest } from "../core/messages/names.ts";
import { quoted } from "../core/messages/wording.ts";
import type { Command, Flag } from "./command.ts";

export const HELP_FLAG: Record<string, Flag> = { help: { alias: "h", help: "show this help" } };

/** A subcommand's command line. Each method throws an `Error` that says what is wrong with it. */
export class Arguments {
  readonly operands: string[];
  /** The flags that were given more than one value. The last counts. */
  readonly repeated: string[];
  readonly #name: string;
  readonly #values: Record<string, unknown>;

  constructor(name: string, command: Command, words: readonly string[]) {
    const flags = { ...command.flags, ...HELP_FLAG };
    const names = Object.keys(flags);
    const joined = joinValues(name, flags, words);
    const { _: operands, ...values } = parseArgs(joined, {
      string: ["_", ...names.filter((flag) => flags[flag].value)],
      boolean: names.filter((flag) => !flags[flag].value),
    });
    this.operands = operands.map(dashForStream);
    const given = [...new Set(joined.slice(0, joined.indexOf("--")))];
    this.repeated = names.filter((flag) =>
      given.filter((word) => word.startsWith(`--${flag}=`)).length > 1
    );
    this.#name = name;
    this.#values = values;
    if (!this.has("help")) this.#checkOperands(command);
  }

  has(flag: string): boolean {
    return this.#values[flag] !== undefined && this.#values[flag] !== false;
  }

  text(flag: string): string | undefined {
    return this.has(flag) ? dashForStream(this.#values[flag]) : undefined;
  }

  number(flag: string): number | undefined {
    const text = this.text(flag);
    if (text === undefined) return undefined;
    if (/^-?(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
    throw new Error(`--${flag} is ${quoted(text)}, expected a number`);
  }

  /** Refuses whichever of `flags` was given: it cannot be used `when`. */
  refuse(flags: readonly string[], when: string): void {
    const given = flags.find((flag) => this.has(flag));
    if (given) throw usageError(this.#name, `--${given} cannot be used ${when}`);
  }

  #checkOperands({ operands: wanted, flags }: Command): void {
    const { operands } = this;
    const missing = wanted[operands.length];
    if (missing && !missing.startsWith("[")) {
      throw usageError(this.#name, `maze ${this.#name} needs ${missing.replace("...", "")}`);
    }
    if (operands.length > wanted.length && !wanted.at(-1)?.endsWith("...")) {
      const extra = quoted(operands[wanted.length]) +
        (flags.output ? ": a file to write goes after -o" : "");
      throw usageError(
        this.#name,
        `maze ${this.#name} takes ${wanted.join(" ") || "only flags"}, not also ${extra}`,
      );
    }
  }
}

/** Deno opens these two paths only with every permission, but `-` needs none. */
function dashForStream(word: unknown): string {
  return word === "/dev/stdin" || word === "/dev/stdout" ? "-" : String(word);
}

function usageError(name: string, message: string): Error {
  return new Error(`${message}\nSee maze ${name} --help`);
}

/**
 * Checks each flag and spells it `--name` or `--name=value`. In any other form, `parseArgs` would
 * lose a value that begins with a dash, as in `--output -` or `--start -1,2`.
 */
function joinValues(name: string, flags: Record<string, Flag>, words: readonly string[]): string[] {
  const names = Object.keys(flags);
  const joined: string[] = [];
  const operands: string[] = [];
  for (let at = 0; at < words.length; at++) {
    if (words[at] === "--") return [...joined, "--", ...operands, ...words.slice(at + 1)];
    const [, typed, inline] = /^(--?[^\d=][^=]*)(?:=(.*))?$/s.exec(words[at]) ?? [];
    if (!typed) {
      operands.push(words[at]);
      continue;
    }
    const flag = names.find((flag) =>
      typed === `--${flag}` || typed.slice(1) === flags[flag].alias
    );
    if (!flag) {
      const guess = nearest(typed.replace(/^-+/, ""), names);
      throw usageError(
        name,
        `Unknown flag ${quoted(typed)}${guess ? `: did you mean --${guess}?` : ""}`,
      );
    }
    const { value: wanted } = flags[flag];
    if (!wanted && inline !== undefined) throw usageError(name, `--${flag} takes no value`);
    const value = wanted && (inline ?? words[++at]);
    if (wanted && (!value || inline === undefined && /^--?[a-z]/i.test(value))) {
      throw usageError(name, `--${flag} needs a value: ${wanted}`);
    }
    joined.push(wanted ? `--${flag}=${value}` : `--${flag}`);
  }
  return [...joined, "--", ...operands];
}
