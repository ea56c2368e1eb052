/** Checks at the door, for callers without types. Each throws a `TypeError`. @module */
import { unknownName } from "./names.ts";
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

/** A value as a message names it, by its kind. */
export function described(value: unknown): string {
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

/** Checks an object of options: each must be known, and of its kind unless it is `undefined`. */
export function requireOptions<Options extends object>(
  options: Options,
  kinds: OptionKinds<Options>,
): void {
  requireKind("the options", options, "object");
  for (const name of Object.keys(options)) {
    if (!Object.hasOwn(kinds, name)) {
      throw new TypeError(unknownName("option", name, Object.keys(kinds)));
    }
  }
  for (const name in kinds) {
    const value = options[name];
    if (value === undefined) continue;
    if (typeof value === kinds[name] && kinds[name] !== "object") continue;
    requireKind(`the option ${name}`, value, ...[kinds[name]].flat() as Kind[]);
  }
}

/**
 * Checks the argument after the last, in a function whose kin take options. Only an object is
 * refused, since `map` passes an index there.
 */
export function requireNoOptions(extra: unknown): void {
  if (isOfKind(extra, "object")) requireOptions(extra as object, {});
}

export function requirePath(path: unknown): void {
  if (typeof path === "string" || path instanceof URL) return;
  throw wrongKind("the path", path, "a string or a URL");
}

export function requireDestination(destination: unknown): void {
  if (typeof Object(destination).getWriter === "function") return;
  throw wrongKind("the destination", destination, "a WritableStream of bytes");
}
