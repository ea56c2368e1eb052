/** A place on a drawing, and the same as a setting. @module */

export interface Spot {
  x: number;
  y: number;
}

export function parsePoint(text: string): Spot | undefined {
  const [x, y] = text.split(",").map(Number);
  return text === "" ? undefined : { x, y };
}

export function pointText({ x, y }: Spot): string {
  return [x, y].map((value) => Math.floor(10 * value) / 10).join();
}

export function floored({ x, y }: Spot): Spot {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** The middle of a cell or a pixel. */
export function middle({ x, y }: Spot): Spot {
  return { x: x + 0.5, y: y + 0.5 };
}

export function clamped(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
