/** Our own mazes as the pictures that people have: drawn, marked, tilted, shaded and blurred. @module */
import { generate } from "../../core/api/generate.ts";
import { colourOf, mixed } from "../../core/image/colours.ts";
import { drawLines } from "../../core/image/pen.ts";
import type { Pixels, Size, Spot } from "../../core/image/picture.ts";
import { solve } from "../../core/api/solve.ts";
import { Random } from "../../core/util/random.ts";

export const WHITE = colourOf(255, 255, 255);
export const BLACK = colourOf(0, 0, 0);

export interface Sketch {
  rooms: number;
  /** Pixels from room to room, and across a wall. */
  pitch: number;
  thickness: number;
  seed?: number;
  floor?: number;
  /** The colour of the wall that begins at this place. */
  wall?: (spot: Spot) => number;
  /** Without openings, the ends need markers. */
  closed?: boolean;
}

/** A maze in lines, inside a margin of three rooms, and the centres of the cells of its route. */
export function sketch(
  { rooms, pitch, thickness, seed = 1, floor = WHITE, wall = () => BLACK, closed }: Sketch,
): { picture: Pixels; route: Spot[] } {
  const side = 2 * rooms + 1;
  const maze = generate({
    width: side,
    height: side,
    seed,
    entrances: !closed,
    algorithm: "wilson",
  });
  const width = (rooms + 6) * pitch;
  const picture = { width, height: width, colours: new Uint32Array(width * width).fill(floor) };
  const spotOf = ({ x, y }: Spot): Spot => ({
    x: (3 + x / 2) * pitch,
    y: (3 + rooms - y / 2) * pitch,
  });
  const strokes = new Map<number, Spot[][]>();
  for (let y = 0; y < side; y++) {
    for (let x = 1 - y % 2; x < side; x += 2) {
      if (maze.get({ x, y }) !== "#") continue;
      const ends = [-1, 1].map((way) =>
        spotOf(y % 2 === 0 ? { x: x + way, y } : { x, y: y + way })
      );
      const colour = wall(ends[0]);
      if (!strokes.has(colour)) strokes.set(colour, []);
      strokes.get(colour)!.push(ends);
    }
  }
  for (const [colour, lines] of strokes) drawLines(picture, lines, thickness, colour);
  const result = solve(maze);
  return { picture, route: result.solved ? Array.from(result.path(), spotOf) : [] };
}

/** Where a place goes when a square picture is turned about its middle. */
export function turned({ width }: Size, { x, y }: Spot, angle: number): Spot {
  const u = x - width / 2;
  const v = y - width / 2;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return { x: width / 2 + u * cos - v * sin, y: width / 2 + u * sin + v * cos };
}

/** As a phone sees it: turned, a little soft, darker towards one corner, and grainy. */
export function photographed(picture: Pixels, angle: number): Pixels {
  const { width, colours } = picture;
  const random = new Random(1);
  const clamp = (value: number): number => Math.max(0, Math.min(width - 2, value));
  const seen = colours.map((_, at) => {
    const x = at % width;
    const y = Math.floor(at / width);
    const from = turned(picture, { x, y }, -angle);
    const u = clamp(from.x);
    const v = clamp(from.y);
    const first = Math.floor(v) * width + Math.floor(u);
    const [above, below] = [first, first + width].map((left) =>
      mixed(colours[left], colours[left + 1], 0.25 + u % 1 / 2)
    );
    return mixed(
      mixed(above, below, 0.25 + v % 1 / 2),
      colourOf(30, 22, 10),
      0.12 + 0.2 * (x + y) / width + 0.06 * random.fraction(),
    );
  });
  return { ...picture, colours: seen };
}
