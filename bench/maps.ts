/** Made maps of each kind that games and benchmarks have, all seeded. @module */
import { generate } from "../core/api/generate.ts";
import { Maze } from "../core/api/maze.ts";
import { Random } from "../core/util/random.ts";

function drawn(side: number, isWall: (x: number, y: number) => boolean): Maze {
  return Maze.from(
    Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => isWall(x, y))),
  );
}

/** Open ground with single walls strewn over a `share` of it. */
export function scattered(side: number, share: number): Maze {
  const random = new Random(1);
  return drawn(side, () => random.fraction() < share);
}

/** Rooms of 7 by 7, with a door in four of every five walls. */
function rooms(side: number): Maze {
  const random = new Random(1);
  const count = Math.ceil(side / 8);
  const doors = Array.from(
    { length: 2 * count * count },
    () => random.below(5) === 0 ? -1 : 1 + random.below(7),
  );
  return drawn(side, (x, y) => {
    const room = 2 * ((y >> 3) * count + (x >> 3));
    return x % 8 === 0 ? y % 8 !== doors[room] : y % 8 === 0 && x % 8 !== doors[room + 1];
  });
}

/** A perfect maze whose corridors are 16 cells wide. */
function corridors(side: number): Maze {
  const size = 2 * Math.ceil(side / 17) + 1;
  const plan = generate({ width: size, height: size, seed: 1 });
  const place = (at: number): number => 2 * Math.floor(at / 17) + +(at % 17 > 0);
  return drawn(side, (x, y) => plan.get({ x: place(x), y: place(y) }) === "#");
}

/** Blocks of houses at all angles, with streets and squares between them. */
function city(side: number): Maze {
  const random = new Random(1);
  const count = Math.ceil(side / 32);
  const blocks = Array.from({ length: count * count }, () => ({
    angle: random.fraction() * Math.PI,
    length: random.below(8) === 0 ? 0 : 8 + random.below(8),
    breadth: 5 + random.below(7),
  }));
  return drawn(side, (x, y) => {
    const { angle, length, breadth } = blocks[(y >> 5) * count + (x >> 5)];
    const [u, v] = [x % 32 - 16, y % 32 - 16];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return Math.abs(u * cos + v * sin) < length && Math.abs(v * cos - u * sin) < breadth;
  });
}

export const MAPS: Record<string, (side: number) => Maze> = {
  "scattered walls": (side) => scattered(side, 0.25),
  "city blocks": city,
  "wide corridors": corridors,
  rooms,
  braided: (side) => generate({ width: side, height: side, seed: 1, braid: 0.5 }),
  perfect: (side) => generate({ width: side, height: side, seed: 1 }),
};
