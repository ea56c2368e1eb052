/** Checks at the door, for callers without types. Each throws a `TypeError`. @module */
import { nearest } from "./names.ts";
import { quoted } from "./wording.ts";

/** What `typeof` says, `list` for an array, or `point` for anything with the numbers `x` and `y`. */
export type Kind = "boolean" | "function" | "list" | "number" | "object" | "point" | "string";

function isOfKind(value: unknown, kind: Kind): boolean {
  if (kind === "list") return Array.isArray(value);
  if (kind === "point") {
    return typeof Object(value).x === "number" && typeof Object(value).y === "number";
  }
  if (kind === "object") {
    return typeof value === "object" && value !== null && !Array.isArray(value);
  }
  return typeof value as string === kind;
}

function described(value: unknown): string {
  if (typeof value === "string") return `the string ${quoted(value)}`;
  if (value === null || value === undefined) return String(value);
  if (typeof value === "object") return `an object (${value.constructor?.name ?? "Object"})`;
  return `a ${typeof value}`;
}

/** The error for an argument that is `value`, and should be what `expected` says. */
export function wrongKind(what: string, value: unknown, expected: string): TypeError {
  return new TypeError(`Expected ${expected} for ${what}, but got ${described(value)}`);
}

export function requireKind(what: string, value: unknown, ...kinds: Kind[]): void {
  if (kinds.some((kind) => isOfKind(value, kind))) return;
  const names = kinds.map((kind) =>
    kind === "point" ? "a point { x, y }" : kind === "object" ? "an object" : `a ${kind}`
  );
  throw wrongKind(what, value, names.join(" or "));
}

/** Every option of a function, and its kind or kinds. */
export type OptionKinds<Options> = { [Name in keyof Options]-?: Kind | Kind[] };

/**
 * Checks an object of options, of which those that are not set pass. Returns a note for each name
 * that looks misspelt. That is no error, since programs pass objects that hold more than options.
 */
export function checkOptions<Options extends object>(
  options: Options,
  kinds: OptionKinds<Options>,
): string[] {
  requireKind("the options", options, "object");
  for (const name in kinds) {
    const value = options[name];
    if (value === undefined) continue;
    if (typeof value === kinds[name] && kinds[name] !== "object") continue;
    requireKind(`the option ${name}`, value, ...[kinds[name]].flat() as Kind[]);
  }
  const unknown = Object.keys(options).filter((name) => !(name in kinds));
  return unknown.length === 0 ? unknown : unknown.flatMap((name) => {
    const unset = Object.keys(kinds).filter((known) => !(known in options));
    const guess = name.length >= SHORTEST_NAME && nearest(name, unset);
    return guess ? [`ignored the option ${quoted(name)}: did you mean ${guess}?`] : [];
  });
}

/** A shorter name, such as `x`, is near too many. */
const SHORTEST_NAME = 3;
const warned = new Set<string>();

/** `checkOptions`, for a function whose answer has no notes. Each goes to the console, once. */
export function requireOptions<Options extends object>(
  options: Options,
  kinds: OptionKinds<Options>,
): void {
  for (const note of checkOptions(options, kinds)) {
    if (!warned.has(note)) console.warn(`mazekit ${note}`);
    warned.add(note);
  }
}

export function requirePath(path: unknown): void {
  if (typeof path === "string" || path instanceof URL) return;
  throw wrongKind("the path", path, "a string or a URL");
}

export function requireDestination(destination: unknown): void {
  if (typeof Object(destination).getWriter === "function") return;
  throw wrongKind("the destination", destination, "a WritableStream of bytes");
}
