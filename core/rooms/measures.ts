import { type Hardness, hardnessOf } from "../util/difficulty.ts";
import { DisjointSets } from "../util/disjoint_sets.ts";
import type { RoomGraph } from "./room_graph.ts";

/** As `inspect` measures a maze, but in rooms and passages. */
export interface Measures extends Hardness {
  rooms: number;
  deadEnds: number;
  junctions: number;
  regions: number;
  loops: number;
  perfect: boolean;
  shortest: number | null;
}

export function measuresOf(graph: RoomGraph): Measures {
  const sets = new DisjointSets(graph.size);
  const route = graph.shortestRoute();
  let deadEnds = 0;
  let junctions = 0;
  let regions = graph.size;
  let loops = 0;
  for (let room = 0; room < graph.size; room++) {
    let exits = 0;
    for (let side = 0; side < graph.sides; side++) {
      const other = graph.through(room, side);
      exits += +(other >= 0);
      if (other > room && sets.merge(room, other)) regions--;
      else if (other > room) loops++;
    }
    deadEnds += +(exits === 1);
    junctions += +(exits >= 3);
  }
  const counts = {
    rooms: graph.size,
    deadEnds,
    junctions,
    regions,
    loops,
    perfect: regions === 1 && loops === 0,
  };
  return {
    ...counts,
    shortest: route ? route.length - 1 : null,
    ...hardnessOf(graph, route && (() => route)),
  };
}
