/** Checks at the door, for callers without types. Each throws a `TypeError`. @module */
import { quoted } from "./wording.ts";

/** What `typeof` says, or `point` for anything with the numbers `x` and `y`. */
export type Kind = "boolean" | "function" | "number" | "object" | "point" | "string";

function isOfKind(value: unknown, kind: Kind): boolean {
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

/** Checks an object of options. Those that are not set pass. */
export function requireOptions<Options extends object>(
  options: Options,
  kinds: { [Name in keyof Options]?: Kind | Kind[] },
): void {
  requireKind("the options", options, "object");
  for (const name in kinds) {
    const value = options[name];
    if (value === undefined || value === null && kinds[name] === "boolean") continue;
    requireKind(`the option ${name}`, value, ...[kinds[name]].flat() as Kind[]);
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
