/** How much a reading is like a maze: at a glance, and then by its floor and its ways. @module */
import { EMPTY, PATH, WALL } from "../../../grid/grid.ts";
import type { Census, Tally } from "./_census.ts";
import type { Reading } from "./_readings.ts";
import { surveyTerrain, type Terrain } from "./_terrain.ts";
import {
  familiarCell,
  sureness,
  USUAL_FLOOR,
  USUAL_GOAL,
  USUAL_START,
  USUAL_WALL,
} from "./_usual.ts";

/** What the symbols themselves count for. */
const LOOKS = {
  dialect: 3,
  usualWall: 1.5,
  usualFloor: 1.5,
  usualEnd: 2,
  blankAsWall: -6,
  solidAsFloor: -3,
  /** For each odd symbol that plays no part, and for one that is taken against its looks. */
  extra: -0.5,
  contrary: -1,
  /** A symbol that occurs once is passed over, though an end has no marker. */
  unusedMarker: -2,
};

/** What their places count for. */
const PLACES = {
  /** The frame is wall. Half of one says little, so this goes by the fourth power of its share. */
  frame: 4,
  /** The floor runs all the way round, which is what swapping makes of a frame. */
  floorAllRound: -2,
  /** There is hardly any floor, as when a few obstacles are taken for it. */
  noFloor: -6,
  markerInFrame: 0.3,
  /** A marker stands where the walls have a post, and not where the floor has a room. */
  markerOnPost: -2,
};

/** What the ways through count for. */
const WAYS = {
  together: 4,
  /** The floor is all in crumbs, as scattered walls are when they are taken for it. */
  inCrumbs: -2,
  endOnFloor: 1,
  endWalledIn: -1,
  joinedEnds: 3,
};

/** Corridors take up at least this share of a maze. */
const LEAST_FLOOR = 0.25;

export interface Scored extends Reading {
  score: number;
  hasWay?: boolean;
}

/** The judge of one sheet's readings. */
export class Judge {
  readonly #census: Census;
  readonly #named: number[][];
  readonly #corners: number[];
  readonly #terrains = new Map<string, Terrain>();

  /** Each of `named` is a start and a goal that the user or the file's numbers could mean. */
  constructor(census: Census, named: number[][]) {
    this.#census = census;
    this.#named = named;
    const { grid } = census.sheet;
    this.#corners = [grid.index(0, 0), grid.index(grid.width - 1, grid.height - 1)];
  }

  /** By the symbols and their places, which takes no search. */
  glance(reading: Reading): Scored {
    return { ...reading, score: scoreLooks(reading) + scorePlaces(reading, this.#census) };
  }

  /** Whether the named ends, if there are any, can be on its floor. */
  leavesEndsOpen({ walls }: Reading): boolean {
    const { cells } = this.#census.sheet.grid;
    const isOpen = (at: number): boolean => walls.every(({ byte }) => byte !== cells[at]);
    return this.#named.length === 0 || this.#named.some((pair) => pair.every(isOpen));
  }

  /** Adds what the floor and the ways say, to a reading that has had a glance. */
  study(glanced: Scored): Scored {
    const terrain = this.#terrainOf(glanced.walls);
    const pairs = this.#endsOf(glanced, terrain.gaps);
    const ends = Math.max(...pairs.map((pair) => scoreEnds(pair, terrain)));
    const floor = WAYS.together * terrain.together + WAYS.inCrumbs * (1 - terrain.together) ** 8;
    const hasWay = pairs.some((pair) => areJoined(pair, terrain));
    return { ...glanced, score: glanced.score + floor + ends, hasWay };
  }

  #terrainOf(walls: Tally[]): Terrain {
    const census = this.#census;
    const bytes = walls.map(({ byte }) => byte);
    const terrain = this.#terrains.get(String(bytes)) ??
      surveyTerrain(census, walls, [...this.#named.flat(), ...this.#corners]);
    this.#terrains.set(String(bytes), terrain);
    return terrain;
  }

  /** The pairs of cells that a search could run between. An end that has no marker was named, or is a gap. */
  #endsOf({ start, goal, dialect }: Reading, gaps: number[]): number[][] {
    const starts = start ? [this.#census.first(start)] : [];
    const goals = goal ? this.#census.placesOf(goal) : [];
    if (start && goal) return goals.map((at) => [...starts, at]);
    const marked = [...starts, ...goals];
    if (marked.length === 0 && this.#named.length > 0) return this.#named;
    if (marked.length === 0) return [dialect?.hasCorners ? this.#corners : gaps];
    return marked.length + gaps.length === 2 ? [[...marked, ...gaps]] : [marked];
  }
}

function scoreLooks(reading: Reading): number {
  const { walls: [wall], floor, extras, isContrary, dialect } = reading;
  let score = scoreMarkers(reading);
  if (dialect) score += LOOKS.dialect;
  if (wall && USUAL_WALL.test(wall.symbol)) score += LOOKS.usualWall;
  if (floor && USUAL_FLOOR.test(floor.symbol)) score += LOOKS.usualFloor;
  if (wall?.symbol === " ") score += LOOKS.blankAsWall;
  if (floor && familiarCell(floor.symbol) === WALL) score += LOOKS.solidAsFloor;
  if (isContrary) score += LOOKS.contrary;
  const odd = extras.filter(({ symbol }) => ![EMPTY, PATH].includes(familiarCell(symbol)!));
  return score + LOOKS.extra * odd.length;
}

function scoreMarkers({ start, goal, extras, fixed }: Reading): number {
  const scoreOf = (end: Tally | undefined, usual: string[]): number => {
    if (!end) return 0;
    return LOOKS.usualEnd * (fixed.has(end.symbol) ? 1 : sureness(end.symbol, usual) / end.count);
  };
  const lacking = [start, goal].filter((end) => !end).length;
  const unused = Math.min(lacking, extras.filter(({ count }) => count === 1).length);
  return scoreOf(start, USUAL_START) + scoreOf(goal, USUAL_GOAL) + LOOKS.unusedMarker * unused;
}

function scorePlaces({ walls, start, goal }: Reading, census: Census): number {
  const markers = [start, goal].filter((end) => end !== undefined);
  let score = 0;
  for (const marker of markers) {
    score += PLACES.markerInFrame * marker.onFrame / marker.count;
    if (walls.length > 0 && census.isAmong(census.first(marker), walls[0])) {
      score += PLACES.markerOnPost;
    }
  }
  if (walls.length === 0) return score;
  // A marker in the frame is no gap in it.
  const frame = census.shareOfFrame([...walls, ...markers]);
  const floor = 1 - census.shareOfCells(walls);
  return score + PLACES.frame * frame ** 4 + PLACES.floorAllRound * (1 - frame) ** 8 +
    PLACES.noFloor * Math.max(0, 1 - floor / LEAST_FLOOR);
}

function scoreEnds(ends: number[], terrain: Terrain): number {
  const onFloor = ends.filter((at) => (terrain.regions.get(at)?.size ?? 0) > 1).length;
  const way = areJoined(ends, terrain) ? WAYS.joinedEnds : 0;
  return WAYS.endOnFloor * onFloor + WAYS.endWalledIn * (ends.length - onFloor) + way;
}

function areJoined(ends: number[], { regions }: Terrain): boolean {
  const [one, other] = ends.map((at) => regions.get(at));
  return one !== undefined && one === other;
}
