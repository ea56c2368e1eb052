/** Small values that outlast a reload. A tab has its own, and a new tab begins with the last that any had. @module */
import { useState } from "preact/hooks";

const PREFIX = "mazekit ";

/** A browser may forbid storage, or be out of it. The page then only forgets. */
function eachStorage<Value>(use: (storage: Storage) => Value): Value[] {
  return (["sessionStorage", "localStorage"] as const).flatMap((name) => {
    try {
      return [use(globalThis[name])];
    } catch {
      return [];
    }
  });
}

/** What has been remembered while this page is open, which needs no storage. */
const values = new Map<string, unknown>();

export function recall(key: string): unknown {
  if (values.has(key)) return values.get(key);
  const found = eachStorage((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? "null"));
  return found.find((value) => value !== null) ?? undefined;
}

export function remember(key: string, value: unknown): void {
  values.set(key, value);
  eachStorage((storage) => storage.setItem(PREFIX + key, JSON.stringify(value)));
}

/** Whether any remembered value has this id in it. */
export function isNamedAnywhere(id: string): boolean {
  return eachStorage((storage) =>
    Object.keys(storage).some((key) => key.startsWith(PREFIX) && storage[key].includes(id))
  ).includes(true);
}

/** `useState` for a plain value that survives a reload and a visit to another view. */
export function useRemembered<Value>(
  key: string,
  initial: Value,
  isValid: (value: unknown) => boolean = (value) => typeof value === typeof initial,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => {
    const recalled = recall(key);
    return recalled !== undefined && isValid(recalled) ? recalled as Value : initial;
  });
  return [value, (next) => {
    remember(key, next);
    setValue(next);
  }];
}
