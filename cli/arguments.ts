import { parseArgs } from "@std/cli/parse-args";
import { nearest } from "../core/messages/names.ts";
import { quoted } from "../core/messages/wording.ts";
import type { Flag, Syntax } from "./flags.ts";

export const HELP_FLAG: Record<string, Flag> = { help: { alias: "h", help: "show this help" } };

/** A subcommand's command line. Each method throws an `Error` that says what is wrong with it. */
export class Arguments {
  readonly operands: string[];
  /** The flags that were given more than one value. The last counts. */
  readonly repeated: string[];
  readonly #name: string;
  /** The value of each flag that was given. A switch's is empty. */
  readonly #values = new Map<string, string>();

  constructor(name: string, command: Syntax, words: readonly string[]) {
    this.#name = name;
    const flags = { ...command.flags, ...HELP_FLAG };
    const names = Object.keys(flags);
    const valued = names.filter((flag) => flags[flag].value);
    const aliased = names.filter((flag) => flags[flag].alias);
    const parsed = parseArgs(withValuesJoined(flags, words), {
      string: ["_", ...valued],
      collect: valued,
      boolean: names.filter((flag) => !flags[flag].value),
      alias: Object.fromEntries(aliased.map((flag) => [flag, flags[flag].alias!])),
      unknown: (word, flag) => flag === undefined || this.#refuseUnknown(word, names),
    });
    // The names are not literals, so parseArgs types every flag as both a switch and a list.
    const given: Record<string, unknown> = parsed;
    const valuesOf = (flag: string): string[] => given[flag] as string[];
    this.operands = parsed._.map(String).map(dashForStream);
    this.repeated = valued.filter((flag) => new Set(valuesOf(flag)).size > 1);
    for (const flag of names) if (given[flag] === true) this.#values.set(flag, "");
    for (const flag of valued) {
      for (const value of valuesOf(flag)) {
        if (value === "") throw this.#usage(`--${flag} needs a value: ${flags[flag].value}`);
        this.#values.set(flag, dashForStream(value));
      }
    }
    if (!this.has("help")) this.#checkOperands(command);
  }

  has(flag: string): boolean {
    return this.#values.has(flag);
  }

  text(flag: string): string | undefined {
    return this.#values.get(flag);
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
    if (given) throw this.#usage(`--${given} cannot be used ${when}`);
  }

  #refuseUnknown(word: string, names: string[]): never {
    const [typed] = word.split("=");
    const guess = nearest(typed.replace(/^-+/, ""), names);
    throw this.#usage(`Unknown flag ${quoted(typed)}${guess ? `: did you mean --${guess}?` : ""}`);
  }

  #checkOperands({ operands: wanted, flags }: Syntax): void {
    const { operands } = this;
    const missing = wanted[operands.length];
    if (missing && !missing.startsWith("[")) {
      throw this.#usage(`maze ${this.#name} needs ${missing.replace("...", "")}`);
    }
    if (operands.length <= wanted.length || wanted.at(-1)?.endsWith("...")) return;
    const takes = wanted.join(" ") || "only flags";
    const hint = flags.output ? ": a file to write goes after -o" : "";
    const extra = quoted(operands[wanted.length]);
    throw this.#usage(`maze ${this.#name} takes ${takes}, not also ${extra}${hint}`);
  }

  #usage(message: string): Error {
    return new Error(`${message}\nSee maze ${this.#name} --help`);
  }
}

/** Deno opens these two paths only with every permission, but `-` needs none. */
function dashForStream(word: string): string {
  return word === "/dev/stdin" || word === "/dev/stdout" ? "-" : word;
}

/**
 * Spells a flag `--name=value` wherever `parseArgs` would go wrong. It loses a value that begins
 * with a dash, as in `--output -` or `--start -1,2`, and takes any word for a switch's value.
 */
function withValuesJoined(flags: Record<string, Flag>, words: readonly string[]): string[] {
  const joined = [...words];
  for (let at = 0; at < joined.length && joined[at] !== "--"; at++) {
    const [typed] = joined[at].split("=");
    const isNamed = (name: string): boolean =>
      [`--${name}`, `-${flags[name].alias}`].includes(typed);
    const name = Object.keys(flags).find(isNamed);
    if (name === undefined) continue;
    const isBare = typed === joined[at];
    if (!flags[name].value) {
      if (!isBare) throw new Error(`--${name} takes no value`);
      joined[at] = `--${name}=true`;
    } else if (isBare && /^-(?!-?[a-z])/i.test(joined[at + 1] ?? "")) {
      joined.splice(at, 2, `--${name}=${joined[at + 1]}`);
    }
  }
  return joined;
}
