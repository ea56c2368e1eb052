/** How much a reading is like a maze. @module */
import type { Census, Tally } from "./_census.ts";
import { markersOf, type Reading } from "./_readings.ts";
import { surveyTerrain, type Terrain } from "./_terrain.ts";
import { sureness, USUAL_FLOOR, USUAL_GOAL, USUAL_START, USUAL_WALL } from "./_usual.ts";

const WEIGHTS = {
  /** The frame is wall. Half of one says little, so this goes by the fourth power of its share. */
  frame: 4,
  /** The floor runs all the way round, which is what swapping makes of a frame. */
  floorAllRound: -2,
  together: 4,
  /** The floor is all in crumbs, as scattered walls are when they are taken for it. */
  inCrumbs: -2,
  way: 3,
  /** For each end: it stands on the floor, or is walled in; it is a marker in the frame; its symbol is a usual one. */
  endOnFloor: 1,
  endWalledIn: -1,
  endInFrame: 0.3,
  /** It stands where the walls have a post, and not where the floor has a room. */
  endOnPost: -2,
  usualEnd: 2,
  usualWall: 1,
  usualFloor: 1,
  /** A blank is the wall, or `#` the floor. */
  unheardOf: -3,
  /** For each symbol that plays no part, and for one that is taken against its looks. */
  extra: -0.5,
  contrary: -1,
  /** A symbol that occurs once is passed over, though an end has no marker. */
  unusedMarker: -2,
};

export interface Scored extends Reading {
  score: number;
  hasWay: boolean;
}

/** Makes the judge of one sheet's readings. `stated` are the pairs of ends that its file could mean. */
export function scorer(
  census: Census,
  fixed: Map<string, number>,
  stated: number[][],
): (reading: Reading) => Scored {
  const places = new Map(markersOf(census, fixed).map((tally) => [tally, census.placesOf(tally)]));
  const terrains = new Map<string, Terrain>();
  return (reading) => {
    const walls = reading.walls.map(({ byte }) => byte);
    const terrain = terrains.get(String(walls)) ??
      surveyTerrain(census.sheet.grid, walls, [...places.values()].flat(), stated.flat());
    terrains.set(String(walls), terrain);
    const [starts, goals] = [reading.start, reading.goal].map((end) =>
      end && places.get(end) || []
    );
    const pairs = endsOf(starts, goals, terrain.gaps, stated);
    const [wall] = reading.walls;
    const onPosts = (pair: number[]): number =>
      pair.filter((at) => wall && census.isAmong(at, wall)).length;
    const ends = Math.max(
      ...pairs.map((pair) => scoreEnds(pair, terrain) + WEIGHTS.endOnPost * onPosts(pair)),
    );
    const score = scoreWalls(reading, terrain) + ends + scoreMarkers(reading);
    return { ...reading, score, hasWay: pairs.some((pair) => areJoined(pair, terrain)) };
  };
}

function scoreWalls({ walls, floor, extras, isContrary }: Reading, terrain: Terrain): number {
  const is = (usual: RegExp, tally?: Tally): number => +(!!tally && usual.test(tally.symbol));
  return WEIGHTS.frame * terrain.frame ** 4 +
    WEIGHTS.floorAllRound * (1 - terrain.frame) ** 8 * +(walls.length > 0) +
    WEIGHTS.together * terrain.together +
    WEIGHTS.inCrumbs * (1 - terrain.together) ** 8 +
    WEIGHTS.usualWall * is(USUAL_WALL, walls[0]) +
    WEIGHTS.usualFloor * is(USUAL_FLOOR, floor) +
    WEIGHTS.unheardOf * (is(/^ $/, walls[0]) + is(/^[#█]$/, floor)) +
    WEIGHTS.extra * extras.length +
    WEIGHTS.contrary * +isContrary;
}

function scoreEnds(ends: number[], terrain: Terrain): number {
  const { regions } = terrain;
  const onFloor = ends.filter((at) => (regions.get(at)?.size ?? 0) > 1).length;
  return WEIGHTS.endOnFloor * onFloor + WEIGHTS.endWalledIn * (ends.length - onFloor) +
    WEIGHTS.way * +areJoined(ends, terrain);
}

function areJoined(ends: number[], { regions }: Terrain): boolean {
  const [one, other] = ends.map((at) => regions.get(at));
  return one !== undefined && one === other;
}

function scoreMarkers({ start, goal, extras }: Reading): number {
  const scoreOf = (end: Tally | undefined, usual: string[]): number =>
    end
      ? WEIGHTS.usualEnd * sureness(end.symbol, usual) / end.count +
        WEIGHTS.endInFrame * end.onFrame / end.count
      : 0;
  const unused = Math.min(+!start + +!goal, extras.filter(({ count }) => count === 1).length);
  return scoreOf(start, USUAL_START) + scoreOf(goal, USUAL_GOAL) + WEIGHTS.unusedMarker * unused;
}

/** The pairs of cells that a search could run between. An end that has no marker is a gap, or was stated. */
function endsOf(starts: number[], goals: number[], gaps: number[], stated: number[][]): number[][] {
  if (starts.length > 0 && goals.length > 0) return goals.map((goal) => [starts[0], goal]);
  const marked = [...starts, ...goals];
  if (marked.length === 0) return stated.length > 0 ? stated : [gaps];
  return marked.length + gaps.length === 2 ? [[...marked, ...gaps]] : [marked];
}
