/** The one way to measure a maze or a puzzle. @module */
import { NOWHERE } from "../util/breadth_first.ts";
import { type Hardness, hardnessOf, type RoutePlaces } from "./hardness.ts";
import type { Survey } from "./survey.ts";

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
export function measure(
  survey: Survey,
  shortest?: { moves: number; places: RoutePlaces },
): Measures {
  const byExits = survey.countExits();
  const hardness = hardnessOf(survey, shortest?.places);
  let regions = shortest ? 1 : 0;
  for (let at = survey.nextUnseen(0); at !== NOWHERE; at = survey.nextUnseen(at)) {
    survey.spread(at);
    regions++;
  }

  const places = byExits.reduce((sum, count) => sum + count);
  const passages = byExits.reduce((sum, count, exits) => sum + count * exits, 0) / 2;
  const [islands, deadEnds, corridors] = byExits;
  const junctions = places - islands - deadEnds - corridors;
  const loops = passages - places + regions;
  const perfect = regions === 1 && loops === 0;
  const structure = { deadEnds, junctions, regions, loops, perfect };
  return { places, ...structure, shortest: shortest?.moves ?? null, ...hardness };
}
