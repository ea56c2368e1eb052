/** The one way to measure a maze or a puzzle. @module */
import { breadthFirst, NOWHERE } from "../util/breadth_first.ts";
import { type Hardness, hardnessOf, type Places } from "./hardness.ts";
import type { Network } from "./network.ts";

export interface Structure {
  deadEnds: number;
  junctions: number;
  regions: number;
  loops: number;
  perfect: boolean;
}

export interface Measures extends Structure, Hardness {
  places: number;
  shortest: number | null;
}

/** `shortest` is a shortest route, where there is one. */
export function measure(network: Network, shortest?: { moves: number; places: Places }): Measures {
  return {
    ...structureOf(network),
    shortest: shortest?.moves ?? null,
    ...hardnessOf(network, shortest?.places),
  };
}

function structureOf(network: Network): Structure & { places: number } {
  const { size, sides } = network;
  const isSeen = new Uint8Array(size);
  /** How many places have no exit, one, two and so on. */
  const byExits = new Array<number>(sides + 1).fill(0);
  let exits = 0;
  const claim = (from: number, side: number): number => {
    const next = network.through(from, side);
    if (next !== NOWHERE) exits++;
    if (side === sides - 1) {
      byExits[exits]++;
      exits = 0;
    }
    if (next === NOWHERE || isSeen[next]) return NOWHERE;
    isSeen[next] = 1;
    return next;
  };
  let regions = 0;
  for (let at = 0; at < size; at++) {
    if (isSeen[at] || network.has?.(at) === false) continue;
    isSeen[at] = 1;
    regions++;
    breadthFirst(at, sides, claim);
  }

  const places = byExits.reduce((sum, count) => sum + count);
  const passages = byExits.reduce((sum, count, exits) => sum + count * exits, 0) / 2;
  const [islands, deadEnds, corridors] = byExits;
  const junctions = places - islands - deadEnds - corridors;
  const loops = passages - places + regions;
  return { places, deadEnds, junctions, regions, loops, perfect: regions === 1 && loops === 0 };
}
