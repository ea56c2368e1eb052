/**
 * Offline stand-in for `@std/cli/parse-args`: the options that mazekit uses. It does without
 * `node:util`, because importing any `node:` module adds half again to Deno's start-up time.
 *
 * @module
 */

export interface ParseOptions {
  boolean?: readonly string[];
  string?: readonly string[];
}

export interface Args {
  _: (string | number)[];
  [flag: string]: unknown;
}

/** Takes `--name` and `--name=value` for the flags in `options`, then `--` and the operands. */
export function parseArgs(args: readonly string[], options: ParseOptions = {}): Args {
  const { boolean = [], string = [] } = options;
  const parsed: Args = { _: [], ...Object.fromEntries(boolean.map((name) => [name, false])) };
  for (const [at, arg] of args.entries()) {
    if (arg === "--") return { ...parsed, _: args.slice(at + 1) };
    const [, name, value] = /^--([^=]+)(?:=(.+))?$/s.exec(arg) ?? [];
    if (!(value === undefined ? boolean : string).includes(name)) {
      throw new Error(`The stand-in for @std/cli does not parse ${arg}`);
    }
    parsed[name] = value ?? true;
  }
  return parsed;
}
