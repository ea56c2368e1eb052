/** From the pixels of a picture to the way through the maze in it: list the views, read and score each, and decide. @module */
import type { Pixels, Spot } from "../image/picture.ts";
import { objectionTo } from "./_objections.ts";
import { apart, spotAt } from "./_places.ts";
import {
  endsOnWalls,
  type GivenEnds,
  inPicture,
  OTHER_END,
  read,
  type ViewReading,
} from "./_reading.ts";
import { smoothed } from "./_route.ts";
import { bestPossible, bestPossibleOf, scoreOf } from "./_score.ts";
import { type Assumption, type View, Viewer } from "./_views.ts";

export interface Request extends GivenEnds {
  /** Takes for walls what would have been taken for the floor. */
  invert?: boolean;
}

export interface Sighting extends ViewReading {
  /** In the plan. */
  route?: Spot[];
  notes: string[];
}

interface Scored extends ViewReading {
  score: number;
}

/** A reading that leads by less than this is refused, if its rival gives another answer. */
const CLOSE_CALL = 0.75;

/** An answer that falls short of a flawless maze by less than this ends the search. */
const NEARLY_FLAWLESS = 2;

/** Only so many views, and those this near the best, are tried with further assumptions. */
const MOST_VARIED = 2;
const WORTH_VARYING = 4.5;

/** Two ways differ if they are somewhere this many half-widths apart. Every so many pixels are compared. */
const OTHER_WAY = 6;
const SAMPLES = 300;

export function trace(picture: Pixels, request: Request): Sighting {
  const viewer = new Viewer(picture);
  let ranked = readingsOf(viewer, request, [viewer.seemsLight, !viewer.seemsLight]);
  if (request.invert) ranked = readingsOf(viewer, request, [!ranked[0].view.lightWalls]);
  const [best, ...others] = ranked;
  const notes = notesOn(best);
  if (!isAnswer(best)) return { ...best, notes };
  if (endsOnWalls(best, request) === 2) {
    return { ...best, notes, doubt: "both ends lie on what looks like wall" };
  }
  const rivals = others.filter((other) => other.isMaze && best.score - other.score < CLOSE_CALL);
  const route = smoothed(best.plan, best.way!);
  if (rivals.some((rival) => isAnswer(rival) && differ(best, rival))) {
    return { ...best, notes, doubt: "it can be read in two ways, which give different routes" };
  }
  const objection = objectionTo(picture, best, route, rivals.filter(hasPolarityOf(best)));
  if (!objection) return { ...best, notes, route };
  const candidates = [...objection.candidates ?? [], ...best.candidates];
  return { ...best, ...objection, notes, candidates };
}

/** The walls of the other polarity are the floor itself, and so lie across any route. */
function hasPolarityOf({ view }: ViewReading): (other: ViewReading) => boolean {
  return (other) => other.view.lightWalls === view.lightWalls;
}

/** The best first. `polarities` say whether the walls are light, the likelier first. */
function readingsOf(viewer: Viewer, request: Request, polarities: boolean[]): Scored[] {
  const ranked: Scored[] = [];
  const isSettled = (): boolean =>
    isAnswer(ranked[0]) && ranked[0].score > bestPossible([]) - NEARLY_FLAWLESS;
  const isWithinReach = (score: number): boolean =>
    !ranked[0] || !isSettled() && score > ranked[0].score - CLOSE_CALL;
  const couldMatter = (assumes: Assumption[]): boolean => isWithinReach(bestPossible(assumes));
  const consider = (view?: View): void => {
    if (!view || !isWithinReach(bestPossibleOf(view))) return;
    const reading = read(view, request);
    ranked.push({ ...reading, score: scoreOf(reading, request) });
    ranked.sort((a, b) => b.score - a.score);
  };

  const ends = [request.start, request.goal].filter((end) => end !== undefined);
  consider(viewer.whole(polarities[0]));
  for (const isLight of polarities) {
    if (couldMatter(["sheet"])) consider(viewer.sheet(isLight, ends));
  }
  if (polarities.length > 1 && couldMatter(["contrary"])) consider(viewer.whole(polarities[1]));
  for (const { view, score, ends, openings, way } of ranked.slice(0, MOST_VARIED)) {
    const isCut = !way && (ends !== undefined || openings.length === 2);
    for (const [assumption, vary] of viewer.variantsOf(view)) {
      if (assumption === "narrow" && !isCut) continue;
      const isWorthIt = score > ranked[0].score - WORTH_VARYING;
      if (isWorthIt && couldMatter([...view.assumes, assumption])) consider(vary());
    }
  }
  return ranked;
}

function isAnswer({ way, doubt }: ViewReading): boolean {
  return way !== undefined && doubt === undefined;
}

function differ(one: ViewReading, other: ViewReading): boolean {
  const [these, those] = [one, other].map((reading) =>
    reading.way!.map((at) => inPicture(reading, spotAt(reading.plan, at)))
  );
  const reach = OTHER_WAY * one.plan.half * one.view.factor;
  const strays = (from: Spot[], to: Spot[]): boolean =>
    from.some((spot, at) =>
      at % Math.ceil(from.length / SAMPLES) === 0 && !to.some((near) => apart(spot, near) < reach)
    );
  return strays(these, those) || strays(those, these);
}

const NOTES: Partial<Record<Assumption, string>> = {
  strong: "took its pale ink for ruled lines or shading, and only the strong for walls",
  thick: "took its thin lines for a grid or a frame, and only its blocks for walls",
  narrow: "found no way but through a narrow gap, and took that for a door",
  edge: "took the picture's edge for the outer wall",
};

function notesOn({ view, plan, ends, openings }: ViewReading): string[] {
  const notes = view.lightWalls ? ["took the light parts for walls"] : [];
  const isUnused = (at: number): boolean =>
    [ends!.start, ends!.goal].every((end) =>
      apart(spotAt(plan, at), spotAt(plan, end)) > OTHER_END * plan.half
    );
  if (ends?.by === "markers" && openings.length === 2 && openings.every(isUnused)) {
    notes.push("went by its two markers, and not by its two openings");
  }
  return [...notes, ...view.assumes.flatMap((name) => NOTES[name] ?? [])];
}
