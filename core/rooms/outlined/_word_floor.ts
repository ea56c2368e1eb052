/** The rooms of a word. The wider the disc that passes them, the longer a name fits its page. @module */
import type { Box, Spot } from "../../image/picture.ts";
import type { Polygons, Voronoi } from "../../platform/geometry.ts";
import { areaWithin, chainsOf, isEnclosed, sidesOfRing } from "../plane.ts";
import { Chambers } from "./_chambers.ts";
import type { BentWay } from "./_doors.ts";
import { facesOf } from "./_faces.ts";
import { RoomPlan } from "./_floor.ts";
import { crossCuts, liningCuts } from "./_stroke_cuts.ts";

/** The discs that are tried, from the widest on. */
const WAYS = { thin: [1.05, 0.9], heavy: [0.9, 0.8, 0.66] };

/** A word may leave so many rooms' area unreached: the tip of a stroke, but never a letter. */
const MOST_MISSED = 1.8;

/** No letter is smaller than this. */
const LEAST_LETTER = 4;

export function missesLetter(floor: RoomPlan): boolean {
  return floor.missed >= LEAST_LETTER;
}

/** The first that reaches all the letters, or else the one that reaches most. */
export function wordFloor(...tries: Iterable<RoomPlan>[]): RoomPlan {
  let floor: RoomPlan | undefined;
  for (const floors of tries) {
    for (const tried of floors) {
      if (tried.rooms.length > 0 && tried.missed <= MOST_MISSED) return tried;
      if (!floor || tried.share > floor.share) floor = tried;
    }
  }
  return floor!;
}

/** Cuts across strokes suit a word only if they give a room for so much of its area. */
const LARGEST_ROOM = 2.6;

/** Each way to lay rooms along the strokes, with the best first. */
export function* strokeFloors(
  rings: Spot[][],
  box: Box,
  polygons: Polygons,
  voronoi: Voronoi,
): Generator<RoomPlan> {
  const across = crossCuts(rings, box);
  if (across.length * LARGEST_ROOM >= areaWithin(rings.flatMap(sidesOfRing))) {
    const faces = facesOf(rings, across);
    for (const way of WAYS.thin) yield unblocked(new Chambers(faces, way / 2), way / 2, polygons);
  }
  const faces = facesOf(rings, liningCuts(rings, box, polygons, voronoi));
  for (const way of WAYS.heavy) yield unblocked(new Chambers(faces, way / 2), way / 2, polygons);
}

/** More rounds than this make rooms that no straight way crosses. */
const ROUNDS = 4;

/** In a sharp fork, such as that of a V, two doors are too narrow side by side. Its rooms become one. */
function unblocked(chambers: Chambers, radius: number, { grown }: Polygons): RoomPlan {
  const bentWay: BentWay = (from, to, walls) => {
    const rings = chainsOf(walls).map((chain) => chain.map((line) => line.from));
    const free = grown(rings, -radius).map(sidesOfRing);
    const around = free.filter((ring) => isEnclosed(from, ring));
    return around.length === 1 && isEnclosed(to, around[0]) && isEnclosed(to, free.flat());
  };
  for (let round = 0;; round++) {
    const floor = new RoomPlan(chambers, radius, bentWay);
    if (round === ROUNDS || floor.missed <= MOST_MISSED) return floor;
    for (const [one, other] of floor.blockages()) {
      if (chambers.all.has(one) && chambers.all.has(other)) chambers.merge(one, other);
    }
  }
}
