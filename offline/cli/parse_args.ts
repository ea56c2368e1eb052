/**
 * Offline stand-in for `@std/cli/parse-args`: the options that mazekit uses. It does without
 * `node:util`, because importing any `node:` module adds half again to Deno's start-up time.
 *
 * @module
 */

export interface ParseOptions<Switch extends string, Text extends string, List extends string> {
  boolean?: readonly Switch[];
  string?: readonly Text[];
  collect?: readonly List[];
  alias?: Record<string, string>;
  unknown?: (arg: string, key?: string) => unknown;
}

/** What the flags of these names hold: a list if they are collected, and else one value. */
type Flags<Name extends string, List extends string, Value> =
  & Record<Extract<Name, List>, Value[]>
  & Record<Exclude<Name, List>, Value>;

/**
 * As in the real package, names that are plain strings overlap. Every flag then counts as collected,
 * and has the type `string[] & boolean[]`.
 */
type Parsed<Switch extends string, Text extends string, List extends string> =
  & Record<string, unknown>
  & Flags<Text, List, string>
  & Flags<Switch, List, boolean>
  & { _: (string | number)[] };

/** Every flag in `string` must be in `collect`, and `"_"` in `string`. Short flags stand alone. */
export function parseArgs<
  Switch extends string = never,
  Text extends string = never,
  List extends string = never,
>(
  args: readonly string[],
  options: ParseOptions<Switch, Text, List> = {},
): Parsed<Switch, Text, List> {
  return parse(args, options) as Parsed<Switch, Text, List>;
}

function parse(
  args: readonly string[],
  options: ParseOptions<string, string, string>,
): Record<string, unknown> {
  const { boolean = [], collect = [], alias = {}, unknown } = options;
  const parsed: Record<string, unknown> & { _: string[] } = { _: [] };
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
