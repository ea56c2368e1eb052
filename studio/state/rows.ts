/** A square of cells that someone has drawn, as a short text for the address. @module */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Spot } from "./points.ts";

export const SHORTEST_SIDE = 5;
export const LONGEST_SIDE = 101;

export function packed(rows: string[]): string {
  const bytes = deflateSync(strToU8(rows.join("\n")), { level: 9 });
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Absent unless the text is that of a square of these symbols. */
export function unpacked(text: string, symbols: string): string[] | undefined {
  let rows: string[];
  try {
    const bytes = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    const out = new Uint8Array((LONGEST_SIDE + 1) ** 2);
    rows = strFromU8(inflateSync(bytes, { out })).split("\n");
  } catch {
    return undefined;
  }
  const isRow = (row: string): boolean =>
    row.length === rows.length && [...row].every((symbol) => symbols.includes(symbol));
  return rows.length >= SHORTEST_SIDE && rows.length <= LONGEST_SIDE && rows.every(isRow)
    ? rows
    : undefined;
}

/** The top left of a square, or the square with more of `blank` to its right and below. */
export function resized(rows: string[], side: number, blank: string): string[] {
  return Array.from({ length: side }, (_, y) => (rows[y] ?? "").slice(0, side).padEnd(side, blank));
}

export function withCells(rows: string[], cells: Spot[], symbol: string): string[] {
  const changed = [...rows];
  for (const { x, y } of cells) {
    const row = changed[y];
    if (row?.[x]) changed[y] = row.slice(0, x) + symbol + row.slice(x + 1);
  }
  return changed;
}

/** The cells of a stroke. Each shares a side with the one before, so that a wall has no gaps. */
export function cellsBetween(from: Spot, to: Spot): Spot[] {
  const cells = [from];
  const across = to.x - from.x;
  const down = to.y - from.y;
  const steps = Math.abs(across) + Math.abs(down);
  for (let step = 1; step <= steps; step++) {
    const sideways = Math.round(Math.abs(across) * step / steps);
    cells.push({
      x: from.x + Math.sign(across) * sideways,
      y: from.y + Math.sign(down) * (step - sideways),
    });
  }
  return cells;
}
