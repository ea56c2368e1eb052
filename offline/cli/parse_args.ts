/** Offline stand-in for `@std/cli/parse-args`: the options that mazekit uses. @module */
import { parseArgs as tokenize } from "node:util";

export interface ParseOptions {
  boolean?: readonly string[];
  string?: readonly string[];
  alias?: Record<string, string>;
  unknown?: (arg: string, key?: string, value?: unknown) => unknown;
}

export interface Args {
  _: (string | number)[];
  [flag: string]: unknown;
}

export function parseArgs(args: readonly string[], options: ParseOptions = {}): Args {
  const { boolean = [], string = [], alias = {}, unknown = () => true } = options;
  const { tokens } = tokenize({ args: [...args], strict: false, tokens: true });
  const parsed: Args = { _: [] };
  const assign = (name: string, value: unknown): void => {
    parsed[name] = value;
    for (const short in alias) if (alias[short] === name) parsed[short] = value;
  };
  for (const name of boolean) assign(name, false);

  let consumed = -1;
  for (const token of tokens) {
    if (token.kind === "option-terminator") {
      parsed._.push(...args.slice(token.index + 1));
      break;
    }
    if (token.index === consumed) continue;
    const arg = args[token.index];
    if (token.kind === "positional") {
      const numeric = !string.includes("_") && /^\d+(\.\d+)?$/.test(arg);
      if (unknown(arg) !== false) parsed._.push(numeric ? Number(arg) : arg);
      continue;
    }
    const name = Object.hasOwn(alias, token.name) ? alias[token.name] : token.name;
    const next = token.value === undefined && (arg === token.rawName) ? args[token.index + 1] : "";
    if (boolean.includes(name)) {
      const spelled = next === "true" || next === "false";
      if (spelled) consumed = token.index + 1;
      assign(name, (spelled ? next : token.value) !== "false");
    } else if (string.includes(name)) {
      const takesNext = !!next && (!next.startsWith("-") || next === "-" && arg.length === 2);
      if (takesNext) consumed = token.index + 1;
      assign(name, takesNext ? next : token.value ?? "");
    } else if (unknown(arg, token.name, token.value ?? true) !== false) {
      assign(name, token.value ?? true);
    }
  }
  return parsed;
}
