/** Seeing what an algorithm writes, so that it needs no hook and its hot loop pays nothing. @module */

/** `cells`, telling `onChange` of each that changes. `isBulk` is for those of a `fill` or the like. */
export function watch(
  cells: Uint8Array,
  onChange: (at: number, cell: number, isBulk: boolean) => void,
): Uint8Array {
  const seen = cells.slice();
  const look = (at: number, isBulk: boolean): void => {
    if (cells[at] === seen[at]) return;
    seen[at] = cells[at];
    onChange(at, cells[at], isBulk);
  };
  return new Proxy(cells, {
    get(_, key): unknown {
      const value: unknown = Reflect.get(cells, key);
      if (typeof value !== "function") return value;
      return (...args: unknown[]): unknown => {
        const result: unknown = value.apply(cells, args);
        for (let at = 0; at < cells.length; at++) look(at, true);
        return result;
      };
    },
    set(_, key, cell: number): boolean {
      cells[Number(key)] = cell;
      look(Number(key), false);
      return true;
    },
  });
}
