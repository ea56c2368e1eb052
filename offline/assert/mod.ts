/** Offline stand-in for `@std/assert`: the assertions that mazekit uses. @module */
import node from "node:assert/strict";

type ErrorClass<E extends Error> = abstract new (...args: never[]) => E;

export function assert(expr: unknown, msg = ""): asserts expr {
  if (!expr) node.fail(msg || "Expected a truthy value");
}

export function assertEquals<T>(actual: T, expected: T, msg?: string): void {
  if (msg === undefined) node.deepEqual(actual, expected);
  else node.deepEqual(actual, expected, msg);
}

export function assertAlmostEquals(actual: number, expected: number, tolerance = 1e-7): void {
  assert(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected} ± ${tolerance}`);
}

export function assertMatch(actual: string, expected: RegExp): void {
  node.match(actual, expected);
}

export function assertStringIncludes(actual: string, expected: string): void {
  assert(actual.includes(expected), `${JSON.stringify(expected)} is not in:\n${actual}`);
}

export function assertThrows<E extends Error>(
  fn: () => unknown,
  errorClass: ErrorClass<E>,
  msgIncludes = "",
): E {
  try {
    fn();
  } catch (error) {
    return checked(error, errorClass, msgIncludes);
  }
  node.fail("Expected the function to throw");
}

export function assertRejects<E extends Error>(
  fn: () => PromiseLike<unknown>,
  errorClass: ErrorClass<E>,
  msgIncludes = "",
): Promise<E> {
  return Promise.resolve(fn()).then(
    () => node.fail("Expected the function to reject"),
    (error: unknown) => checked(error, errorClass, msgIncludes),
  );
}

function checked<E extends Error>(error: unknown, errorClass: ErrorClass<E>, text: string): E {
  assert(error instanceof errorClass, `Expected a ${errorClass.name}, got ${error}`);
  assertStringIncludes(error.message, text);
  return error;
}
