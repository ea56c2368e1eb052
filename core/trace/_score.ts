/** How much a reading of a picture is like a maze that someone drew. @module */
import { oneIf } from "../util/numbers.ts";
import { mainShare, noCorridors, piecesBeside } from "./_doubts.ts";
import { apart, spotAt } from "./_places.ts";
import { endsOnWalls, type GivenEnds, inPlan, OTHER_END, type ViewReading } from "./_reading.ts";
import type { Assumption, View } from "./_views.ts";

const WEIGHTS = {
  isMaze: 3,
  /** The floor hangs together, and its corridors are of one width. */
  together: 3,
  even: 2,
  /** Walls are thinner than corridors. */
  thinWalls: 1.5,
  /** For each gap in the outline past the second, up to `MOST_SPARE`. */
  spareOpening: -0.5,
  /** For each given end that lies on a wall. */
  endOnWall: -1.5,
  /** For each given end that is by no opening or marker. */
  endAdrift: -0.4,
  /** It has neither an opening nor a marker. */
  sealed: -1,
  ends: 1,
  way: 2,
  /** Just two pieces of wall lie beside the way, so it is the only one. */
  onlyWay: 1,
};

const MOST_SPARE = 4;

export const ASSUMPTIONS: Record<Assumption, number> = {
  sheet: -0.2,
  strong: -0.7,
  thick: -1,
  edge: -0.7,
  paper: -0.5,
  narrow: -1.5,
  contrary: -4,
};

const FLAWLESS = Object.values(WEIGHTS).reduce((sum, weight) => sum + Math.max(0, weight), 0);

/** Walls count as thin in full where corridors are so many times as wide. */
const THIN = 4;

/** No reading with these assumptions can score more. */
export function bestPossible(assumes: Assumption[]): number {
  return assumes.reduce((sum, name) => sum + ASSUMPTIONS[name], FLAWLESS);
}

/** Nor can one of this view, which is known before its plan is made. */
export function bestPossibleOf(view: View): number {
  const { half, thickness, evenness } = view.widths;
  const thinness = Math.max(-1, Math.min(1, Math.log(2 * half / thickness) / Math.log(THIN)));
  const answer = WEIGHTS.isMaze + WEIGHTS.ends + WEIGHTS.way + WEIGHTS.onlyWay;
  return bestPossible(view.assumes) -
    WEIGHTS.even * (1 - evenness) -
    WEIGHTS.thinWalls * (1 - thinness) -
    (noCorridors(view) ? answer : 0);
}

export function scoreOf(reading: ViewReading, { start, goal }: GivenEnds): number {
  const { plan, view, openings, candidates, way, doubt } = reading;
  const adrift = [start, goal].filter((end) =>
    end &&
    candidates.every((at) => apart(spotAt(plan, at), inPlan(reading, end)) > OTHER_END * plan.half)
  );
  const isAnswer = way !== undefined && !doubt;
  const isOnlyWay = isAnswer && piecesBeside(plan, way) <= 2;
  const lacking = WEIGHTS.isMaze * oneIf(!reading.isMaze) +
    WEIGHTS.ends * oneIf(!reading.ends) +
    WEIGHTS.way * oneIf(!isAnswer) +
    WEIGHTS.onlyWay * oneIf(!isOnlyWay);
  const spareOpenings = Math.max(0, Math.min(MOST_SPARE, openings.length - 2));
  return bestPossibleOf(view) - (noCorridors(view) ? 0 : lacking) -
    WEIGHTS.together * (1 - (mainShare(plan) || 0)) +
    WEIGHTS.spareOpening * spareOpenings +
    WEIGHTS.sealed * oneIf(candidates.length === 0) +
    WEIGHTS.endAdrift * adrift.length +
    WEIGHTS.endOnWall * endsOnWalls(reading, { start, goal });
}
