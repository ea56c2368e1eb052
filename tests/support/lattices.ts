/** Lattices that are wide enough to be packed, of every kind that a kernel must get right. */
import * as fc from "fast-check";
import { Random } from "../../core/util/random.ts";

/** The share of doors that are shut: from open ground, past where a way is seldom left. */
const SHUT = [0, 0.15, 0.3, 0.42, 0.55];

export interface Shape {
  width: number;
  height: number;
  seed: number;
  /** The column and row of the first room. */
  first: [number, number];
  goals: number;
}

/** With loops, solid rooms and gaps in the frame. Most ends are rooms, and the others any door. */
export function latticeRows({ width, height, seed, first: [x0, y0], goals }: Shape) {
  const random = new Random(seed);
  const shut = SHUT[random.below(SHUT.length)];
  const offRoom = (x: number, y: number) => (x + x0) % 2 + (y + y0) % 2;
  const cells = Array.from({ length: height }, (_, y) =>
    Array.from(
      { length: width },
      (_, x): string => random.fraction() < [0.03, shut, 1][offRoom(x, y)] ? "#" : " ",
    ));
  for (const letter of "S".padEnd(1 + goals, "G")) {
    const kind = ["room", "room", "room", "room", "frame", "frame", "door"][random.below(7)];
    for (let tries = 0;; tries++) {
      const [x, y] = [random.below(width), random.below(height)];
      const isOuter = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      const fits = kind === "room" || tries > 999
        ? offRoom(x, y) === 0
        : offRoom(x, y) === 1 && (isOuter || kind === "door");
      if (!fits || /[SG]/.test(cells[y][x])) continue;
      cells[y][x] = letter;
      break;
    }
  }
  return cells.map((row) => row.join(""));
}

const anyOf = (...values: number[]) => fc.noBias(fc.constantFrom(...values));

/** The widths lie on both sides of where a row of rooms fills a multiple of 16 bytes. */
export function lattices(first = fc.tuple(anyOf(0, 1), anyOf(0, 1))) {
  return fc.record({
    width: fc.tuple(anyOf(96, 128, 160), fc.noBias(fc.integer({ min: -6, max: 2 })))
      .map(([round, off]) => round + off),
    height: anyOf(2, 3, 4, 9, 27, 28, 29, 30, 31, 32, 33, 70),
    seed: fc.noBias(fc.nat()),
    first,
    goals: anyOf(1, 1, 3),
  }).map(latticeRows);
}
