/**
 * Offline stand-in for `@std/cli/parse-args`: the options that mazekit uses. It does without
 * `node:util`, because importing any `node:` module adds half again to Deno's start-up time.
 *
 * @module
 */

export interface ParseOptions {
  boolean?: readonly string[];
  string?: readonly string[];
  collect?: readonly string[];
  alias?: Record<string, string>;
  unknown?: (arg: string, key?: string) => unknown;
}

export interface Args {
  _: (string | number)[];
  [flag: string]: unknown;
}

/** Every flag in `string` must be in `collect`, and `"_"` in `string`. Short flags stand alone. */
export function parseArgs(args: readonly string[], options: ParseOptions = {}): Args {
  const { boolean = [], collect = [], alias = {}, unknown } = options;
  const parsed: Args = { _: [] };
  for (const name of boolean) parsed[name] = false;
  for (const name of collect) parsed[name] = [];
  const rest = [...args];
  while (rest.length > 0) {
    const arg = rest.shift()!;
    if (arg === "--") return { ...parsed, _: [...parsed._, ...rest] };
    const [, dashes, key, inline] = /^(--?)(.+?)(?:=(.+))?$/s.exec(arg) ?? [];
    const name = dashes === "-" ? Object.keys(alias).find((long) => alias[long] === key) : key;
    if (key === undefined) {
      if (unknown?.(arg) !== false) parsed._.push(arg);
    } else if (boolean.includes(name!)) parsed[name!] = inline !== "false";
    else if (collect.includes(name!)) {
      const takesNext = inline === undefined && /^[^-]/.test(rest[0] ?? "");
      (parsed[name!] as string[]).push(takesNext ? rest.shift()! : inline ?? "");
    } else unknown?.(arg, key);
  }
  return parsed;
}
