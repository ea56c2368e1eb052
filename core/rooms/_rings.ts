import type { Edge, Tiling } from "./cells.ts";

/** Sides 0 and 1 face outwards, and a cell has the second only where the next ring has twice the cells. */
const CLOCKWISE = 2;
const INWARDS = 3;
const ANTICLOCKWISE = 4;

/** A round room at the centre, which counts as the first of `count` rings. Its six sides all face outwards. */
export function rings(count: number): Tiling {
  const sizes = [1];
  const firsts = [0, 1];
  for (let ring = 1; ring < count; ring++) {
    const before = sizes[ring - 1];
    sizes.push(ring === 1 ? 6 : 2 * Math.PI * ring / before >= 1.5 ? 2 * before : before);
    firsts.push(firsts[ring] + sizes[ring]);
  }
  const ringOf = new Uint16Array(firsts[count]);
  for (let ring = 1; ring < count; ring++) ringOf.fill(ring, firsts[ring]);
  const cellIn = (ring: number, place: number): number =>
    ring < count ? firsts[ring] + (place + sizes[ring]) % sizes[ring] : -1;
  const split = (ring: number): number => ring + 1 < count ? sizes[ring + 1] / sizes[ring] : 1;
  /** `turn` runs clockwise from the top, in whole turns. */
  const spot = (
    radius: number,
    turn: number,
  ): [number, number] => [
    count + radius * Math.sin(2 * Math.PI * turn),
    count - radius * Math.cos(2 * Math.PI * turn),
  ];
  const centre = (cell: number): [number, number] => {
    const ring = ringOf[cell];
    return spot(ring === 0 ? 0 : ring + 0.5, (cell - firsts[ring] + 0.5) / sizes[ring]);
  };

  return {
    columns: count,
    rows: count,
    width: 2 * count,
    height: 2 * count,
    count: ringOf.length,
    sides: 6,
    x: (cell) => centre(cell)[0],
    y: (cell) => centre(cell)[1],
    beside(cell, side): number {
      const ring = ringOf[cell];
      const place = cell - firsts[ring];
      if (side < split(ring)) return cellIn(ring + 1, place * split(ring) + side);
      if (side === INWARDS) return cellIn(ring - 1, Math.floor(place / split(ring - 1)));
      return side === CLOCKWISE
        ? cellIn(ring, place + 1)
        : side === ANTICLOCKWISE
        ? cellIn(ring, place - 1)
        : -1;
    },
    edge(cell, side): Edge | undefined {
      const ring = ringOf[cell];
      const place = cell - firsts[ring];
      const parts = split(ring);
      const line = (
        from: number,
        fromTurn: number,
        to: number,
        toTurn: number,
        radius?: number,
      ): Edge => {
        const [x1, y1] = spot(from, (place + fromTurn) / sizes[ring]);
        const [x2, y2] = spot(to, (place + toTurn) / sizes[ring]);
        return { x1, y1, x2, y2, radius };
      };
      if (side < parts) return line(ring + 1, side / parts, ring + 1, (side + 1) / parts, ring + 1);
      if (side === CLOCKWISE) return line(ring + 1, 1, ring, 1);
      if (side === INWARDS) return line(ring, 1, ring, 0, -ring);
      if (side === ANTICLOCKWISE) return line(ring, 0, ring + 1, 0);
    },
    cellAt(x, y): number {
      const ring = Math.floor(Math.hypot(x - count, y - count));
      return cellIn(
        ring,
        Math.floor(Math.atan2(x - count, count - y) / (2 * Math.PI) * sizes[ring]),
      );
    },
  };
}
