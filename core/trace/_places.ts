/** Places in a plan, as indexes of its pixels and as spots. @module */
import type { Size, Spot } from "../image/picture.ts";
import type { FloorPlan } from "./_floor_plan.ts";

export function spotAt({ width }: Size, at: number): Spot {
  return { x: at % width, y: Math.floor(at / width) };
}

export function apart(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** So often is a line looked at, so that it cannot slip between two pixels that touch at a corner. */
const LOOKS_A_PIXEL = 3;

/** Whether the straight line between two places keeps more than `room` from every wall. */
export function isClear({ width, clearance }: FloorPlan, from: Spot, to: Spot, room = 0): boolean {
  const count = Math.ceil(LOOKS_A_PIXEL * apart(from, to));
  for (let step = 0; step <= count; step++) {
    const share = step / (count || 1);
    const x = from.x + share * (to.x - from.x);
    const y = from.y + share * (to.y - from.y);
    if (!(clearance[Math.round(y) * width + Math.round(x)] > room)) return false;
  }
  return true;
}

export function indexOf({ width }: Size, { x, y }: Spot): number {
  return Math.round(y) * width + Math.round(x);
}

export function holds({ width, height }: Size, { x, y }: Spot): boolean {
  return x >= 0 && x <= width - 1 && y >= 0 && y <= height - 1;
}

/** More places than the circle has pixels, in order round it. */
export function circleRound({ x, y }: Spot, radius: number): Spot[] {
  const count = Math.ceil(8 * radius);
  return Array.from({ length: count }, (_, step) => {
    const angle = 2 * Math.PI * step / count;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}

/** How many times a ring of values turns from false to true. */
export function runsIn(ring: boolean[]): number {
  return ring.filter((value, at) => value && !ring.at(at - 1)).length;
}

export function* discOf(size: Size, centre: Spot, radius: number): Generator<number> {
  for (let y = Math.ceil(centre.y - radius); y <= centre.y + radius; y++) {
    for (let x = Math.ceil(centre.x - radius); x <= centre.x + radius; x++) {
      if (holds(size, { x, y }) && apart({ x, y }, centre) <= radius) yield indexOf(size, { x, y });
    }
  }
}
