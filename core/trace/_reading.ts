/** What one view of a picture gives: its plan, its ends and the way between them, or a doubt. @module */
import { distancesTo } from "../image/distances.ts";
import type { Shades, Spot } from "../image/picture.ts";
import { maskOf, piecesOf } from "../image/pieces.ts";
import { framed } from "../image/resize.ts";
import { counted } from "../messages/wording.ts";
import { type FloorPlan, planOf } from "./_floor_plan.ts";
import { liftColouredMarkers, type Marker } from "./_markers.ts";
import { openingsOf } from "./_openings.ts";
import { type Palette, paletteOf } from "./_palette.ts";
import { apart, indexOf, isClear, spotAt } from "./_places.ts";
import { searchPlan } from "./_route.ts";
import type { Assumption, View } from "./_views.ts";
import { chooseEnds, type Ends, entryPoint, roomBeside } from "./ends.ts";
import * as doubts from "./_doubts.ts";

/** Places in the picture. */
export interface GivenEnds {
  start?: Spot;
  goal?: Spot;
}

export interface ViewReading {
  view: View;
  palette: Palette;
  plan: FloorPlan;
  markers: Marker[];
  /** The plain discs of any colour, whether they were taken for markers or not. */
  dots: Spot[];
  /** Places in the plan: its openings, and with those of its markers all that could be ends. */
  openings: number[];
  candidates: number[];
  /** Whether no colour is left that could have been taken for a wall. */
  isPlain: boolean;
  isMaze?: boolean;
  ends?: Ends;
  /** Every pixel of it. With `ends`, and with neither this nor a `doubt`, there is surely none. */
  way?: number[];
  doubt?: string;
  /** The place in the picture that the doubt is about, if it is about one. */
  doubtAt?: Spot;
}

export type Doubt = Pick<ViewReading, "doubtAt"> & { doubt: string };

/** A marker outside points at an opening within so many of its radii, and so many half-widths more. */
const POINTING = { radii: 3, halves: 6 };

/** A given end means an opening within so many half-widths, or this share of the maze. */
const GIVEN_REACH = { halves: 10, share: 1 / 8 };

/** Places this many half-widths apart are different ends. */
export const OTHER_END = 4;

/** Openings are believed only if this share of the inside can be reached from them. */
const LEAST_REACHED = 0.6;

/** A narrow door leaves this share of the pen's thickness clear on each side of its middle. */
const NARROW_DOOR = 0.15;

export function read(view: View, given: GivenEnds): ViewReading {
  const seen = survey(view);
  const flaw = doubts.noCorridors(view) ?? doubts.notAMaze(seen.plan);
  if (flaw) return { ...seen, doubt: `no maze can be made out: ${flaw}` };
  const ends = endsOf(seen, given);
  if (typeof ends === "string") return { ...seen, isMaze: true, doubt: ends };
  const way = searchPlan(seen.plan, ends.start, ends.goal);
  const reading = { ...seen, isMaze: true, ends, way };
  const marked = markerDoubt(reading, ends);
  if (marked) return { ...reading, doubt: marked };
  return { ...reading, ...leakDoubt(reading) ?? { doubt: wayDoubt(reading, ends) } };
}

/** A place in the plan, as a place in the picture. */
export function inPicture(
  { view: { part, factor }, plan: { margin } }: ViewReading,
  { x, y }: Spot,
): Spot {
  return {
    x: part.x + (x - margin + 0.5) * factor - 0.5,
    y: part.y + (y - margin + 0.5) * factor - 0.5,
  };
}

export function inPlan(
  { view: { part, factor }, plan: { margin } }: ViewReading,
  { x, y }: Spot,
): Spot {
  return {
    x: (x - part.x + 0.5) / factor - 0.5 + margin,
    y: (y - part.y + 0.5) / factor - 0.5 + margin,
  };
}

/** A place in the picture, as `--start` takes it. */
export function placeName({ x, y }: Spot): string {
  return `${Math.round(x)},${Math.round(y)}`;
}

export function doubtNear({ x, y }: Spot, what: string): Doubt {
  return { doubt: `${what} near ${placeName({ x, y })}`, doubtAt: { x, y } };
}

/** How many of the given ends lie on what this reading takes for wall. */
export function endsOnWalls(reading: ViewReading, { start, goal }: GivenEnds): number {
  const { plan } = reading;
  const isOnWall = (end?: Spot): boolean =>
    end !== undefined && plan.walls.pixels[indexOf(plan, inPlan(reading, end))] === 1;
  return [start, goal].filter(isOnWall).length;
}

function survey(view: View): ViewReading {
  const { picture, widths: { half } } = view;
  const walls: Shades = { ...view.walls, pixels: view.walls.pixels.slice() };
  const palette = paletteOf(picture, walls);
  const { markers: coloured, dots: discs, isPlain } = liftColouredMarkers(
    picture,
    walls,
    palette,
    half,
  );
  const plan = planOf(walls, half, {
    edgeIsWall: view.assumes.includes("edge"),
    hairline: view.assumes.includes("narrow") ? NARROW_DOOR * view.widths.thickness : undefined,
  });
  const { margin, blots } = plan;
  const openings = openingsOf(plan);
  const shifted = coloured.map((one) => ({ ...one, x: one.x + margin, y: one.y + margin }));
  const hasEnough = shifted.length > 1 || blots.length > 2 || openings.length === 2;
  const all = [...shifted, ...hasEnough ? [] : blots].sort((a, b) => b.rank - a.rank);
  // Two arrows beside an outline that has no two openings mean the rooms that they touch.
  const pointsAtRooms = shifted.length === 2 && openings.length !== 2;
  const entries = all.map((marker) => {
    const reach = POINTING.radii * marker.radius + POINTING.halves * half;
    const entry = entryPoint(plan, marker, openings, reach, marker.radius);
    return entry ?? (pointsAtRooms ? roomBeside(plan, marker, marker.radius) : undefined);
  });
  const markers = all.filter((_, at) => entries[at] !== undefined);
  const candidates = [...entries.filter((at) => at !== undefined), ...openings];
  const dots = discs.map(({ x, y }) => ({ x: x + margin, y: y + margin }));
  const isNew = (blot: Marker): boolean => dots.every((dot) => apart(dot, blot) > half);
  dots.push(...blots.filter((blot) => blot.isDot && isNew(blot)));
  return { view, palette, plan, markers, dots, openings, candidates, isPlain };
}

/** The ends, or why they are not clear. */
function endsOf(reading: ViewReading, given: GivenEnds): Ends | string {
  const { plan, markers, openings, candidates } = reading;
  const reach = Math.max(GIVEN_REACH.halves * plan.half, GIVEN_REACH.share * plan.main!.extent);
  const [start, goal] = [given.start, given.goal].map((spot) =>
    spot && (entryPoint(plan, inPlan(reading, spot), openings, reach) ?? null)
  );
  if (start === null || goal === null) {
    return `the ${start === null ? "start" : "goal"} is in no corridor, nor by an opening`;
  }
  const isOddPair = markers.length === 2 && !doubts.lookAlike(markers);
  const marked = candidates.slice(0, markers.length);
  const found = chooseEnds(plan, isOddPair ? [] : marked, openings);
  const ends = withGiven(reading, start, goal, found);
  if (!ends) {
    const odd = isOddPair ? " that do not look alike" : "";
    const has = `${counted(openings.length, "opening")} and ${counted(marked.length, "marker")}`;
    return `its ends are not clear: it has ${has}${odd}`;
  }
  const isByShape = ends.by === "openings" || ends.by === "centre";
  return isByShape && doubts.mainShare(plan) < LEAST_REACHED
    ? "its ends are not clear: much of it is cut off from its openings"
    : ends;
}

/** With one end given, the other is the one that was found, or else the only candidate, that is not it. */
function withGiven(
  { plan, candidates }: ViewReading,
  start?: number,
  goal?: number,
  found?: Ends,
): Ends | undefined {
  const one = start ?? goal;
  if (one === undefined) return found;
  const isOther = (at: number): boolean =>
    apart(spotAt(plan, at), spotAt(plan, one)) > OTHER_END * plan.half;
  const others = [found ? [found.start, found.goal] : [], candidates]
    .map((list) => list.filter(isOther)).find(({ length }) => length === 1);
  const from = start ?? others?.[0];
  const to = goal ?? others?.[0];
  if (from !== undefined && to !== undefined) return { start: from, goal: to, by: "given" };
}

function markerDoubt({ plan, markers }: ViewReading, ends: Ends): string | undefined {
  if (ends.by !== "markers") return undefined;
  if (markers.some((marker) => doubts.hidesWall(plan, marker))) {
    return "a marker is wider than the corridors, and may hide a wall";
  }
  if (isClear(plan, spotAt(plan, ends.start), spotAt(plan, ends.goal))) {
    return "no maze can be made out: there is no wall between its markers";
  }
}

function leakDoubt(reading: ViewReading): Doubt | undefined {
  const { plan, way, view, markers, openings } = reading;
  if (!way || view.assumes.includes("narrow")) return undefined;
  const leak = doubts.leakIn(plan, view.ink, way, markers, openings.length);
  if (leak === undefined) return undefined;
  const place = inPicture(reading, spotAt(plan, leak));
  return doubtNear(place, "the only way may cross a faint or broken wall");
}

function wayDoubt(reading: ViewReading, ends: Ends): string | undefined {
  const { plan, way, view } = reading;
  if (!way) {
    if (isSurelyCut(reading, ends)) return undefined;
    return "no way joins the ends, but some walls may have been misread";
  }
  if (view.assumes.some((name) => DROPS_INK.includes(name)) && doubts.hardlyBends(plan, way)) {
    return "no maze can be made out: the way between its ends hardly bends";
  }
  const goesRound = view.assumes.includes("edge")
    ? way.some((at) => plan.clearance[at] >= OPEN_SPACE * plan.half)
    : doubts.hugsHull(plan, way);
  if (goesRound) return "the only way runs round the outside of the maze";
  if (ends.by === "openings" && doubts.leavesMazeAside(plan, way)) {
    return "its ends are not clear: the way between its openings leaves most of it aside";
  }
}

/** These may take away the maze itself, and leave only the table. */
const DROPS_INK: Assumption[] = ["strong", "thick", "paper"];

/** So many half-widths from any wall is no corridor, but the space round a shape. */
const OPEN_SPACE = 2;

/** Walls are crisp from this clarity on. Ink of this share of the strongest is surely one. */
const CRISP = 0.85;
const SURELY_WALL = 0.6;

/** An end that is walled in with less than this share of the inside may only be behind an arrow. */
const LEAST_SIDE = 0.02;

/** Among thin walls, ink that is this many of them deep is a stamp or a figure, and may cover a door. */
const STAMP_DEPTH = 2;

function hasStamp({ walls, half }: FloorPlan, thickness: number): boolean {
  if (thickness > half) return false;
  const depths = distancesTo(walls, 0);
  return depths.some((depth) => depth > STAMP_DEPTH * thickness);
}

/** Whether crisp walls part the ends, even where only the strongest ink counts and every hairline gap is a way. */
function isSurelyCut(
  { plan, view: { ink, widths, assumes }, isPlain }: ViewReading,
  { start, goal }: Ends,
): boolean {
  const { labels: regions, list } = plan.regions;
  const isRoomy = (at: number): boolean =>
    list[regions[at] - 1].area > LEAST_SIDE * plan.main!.area;
  if (!isPlain || assumes.length > 0 || ink.clarity <= CRISP) return false;
  if (!isRoomy(start) || !isRoomy(goal) || hasStamp(plan, widths.thickness)) return false;
  const amounts = framed(ink.amounts, plan.margin).pixels;
  const least = SURELY_WALL * amounts.reduce((most, amount) => Math.max(most, amount));
  const mayBeOpen = (at: number): boolean => plan.walls.pixels[at] === 0 || amounts[at] < least;
  const { labels } = piecesOf(maskOf(plan, mayBeOpen), false);
  return labels[start] !== labels[goal];
}
