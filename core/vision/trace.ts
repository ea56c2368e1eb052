/** From the pixels of a picture to the way through the maze in it. @module */
import { distancesTo } from "../raster/distances.ts";
import type { Pixels, Shades, Spot } from "../raster/picture.ts";
import { maskOf, piecesOf } from "../raster/pieces.ts";
import { framed, reduced } from "../raster/resize.ts";
import { counted } from "../messages/wording.ts";
import { hidesWall, leakIn, mainShare, meetsEdges, notAMaze, overlapsWalls } from "./doubts.ts";
import { apart, chooseEnds, type Ends, entryPoint, isClear, openingsOf, spotAt } from "./ends.ts";
import { type Ink, inkOf } from "./ink.ts";
import { liftColouredMarkers, type Marker, type Palette, paletteOf } from "./markers.ts";
import { type Plan, planOf } from "./plan.ts";
import { hasLightWalls } from "./polarity.ts";
import { searchPlan, smoothed } from "./route.ts";
import { type Widths, widthsOf, withoutGridLines } from "./widths.ts";

export interface Request {
  start?: Spot;
  goal?: Spot;
  /** Takes for walls what would have been taken for the floor. */
  invert?: boolean;
}

/** What was seen, on a copy `factor` times smaller than the picture. */
export interface Sighting {
  factor: number;
  palette: Palette;
  plan: Plan;
  /** Places in the plan that could be ends. */
  candidates: number[];
  notes: string[];
  ends?: Ends;
  /** In the plan. Absent with ends and no `doubt` where there is surely no way. */
  route?: Spot[];
  doubt?: string;
  /** Whether an end that was marked or given had to be moved to an opening among many. */
  hasMovedEnd?: boolean;
}

/** The work is done on a copy of about this many pixels, unless its corridors are then too narrow. */
const WORKING_PIXELS = 8e5;
const MOST_WORKING_PIXELS = 9e6;
const NARROWEST_HALF = 4.5;

export function trace(original: Pixels, request: Request): Sighting {
  const seen = seeWalls(original, request);
  const { picture, walls, palette, widths: { half } } = seen;
  const { markers, isPlain } = liftColouredMarkers(picture, walls, palette, half);
  let sighting = follow(planOf(walls, half), seen, markers, request);
  const blocks = sighting.doubt && !sighting.ends && withoutGridLines(walls, half);
  if (blocks) {
    const unruled = follow(
      planOf(blocks.walls, blocks.widths.half),
      { ...seen, ...blocks, ink: { ...seen.ink, threshold: Infinity } },
      markers,
      request,
    );
    if (unruled.route) {
      sighting = {
        ...unruled,
        notes: [
          ...unruled.notes,
          "took its thin lines for a grid or a frame, and only its blocks for walls",
        ],
      };
    }
  }
  // Where the edge is the outer wall, the outside seems to reach into the corridors along it.
  const seemsOpen = sighting.hasMovedEnd || !sighting.route ||
    markers.length === 2 && sighting.ends?.by === "openings";
  if (seemsOpen && meetsEdges(walls)) {
    const walledIn = follow(planOf(walls, half, true), seen, markers, request);
    if (walledIn.route && keepsToCorridors(walledIn)) {
      return {
        ...walledIn,
        notes: [...walledIn.notes, "took the picture's edge for the outer wall"],
      };
    }
  }
  if (sighting.route) return sighting;
  if (sighting.ends && !sighting.doubt && !(isPlain && isSurelyCut(sighting, seen))) {
    sighting.doubt = "no way joins the ends, but some walls may have been misread";
  }
  return sighting;
}

interface Walls {
  factor: number;
  picture: Pixels;
  ink: Ink;
  walls: Shades;
  widths: Widths;
  palette: Palette;
  lightWalls: boolean;
}

function seeWalls(original: Pixels, { invert = false }: Request): Walls {
  const factorFor = (pixels: number): number =>
    Math.ceil(Math.sqrt(original.colours.length / pixels));
  for (let factor = factorFor(WORKING_PIXELS);;) {
    const picture = reduced(original, factor);
    const lightWalls = hasLightWalls(picture) !== invert;
    const ink = inkOf(picture, lightWalls);
    const walls = maskOf(picture, (at) => ink.amounts.pixels[at] > ink.threshold);
    const widths = widthsOf(distancesTo(walls, 1), walls);
    const finer = Math.max(factorFor(MOST_WORKING_PIXELS), factor >> 1);
    if (widths.half >= NARROWEST_HALF || finer >= factor) {
      // A blank picture has no width to measure, and a corridor is never most of one.
      widths.half = Math.max(1, Math.min(widths.half, Math.min(picture.width, picture.height) / 4));
      return {
        factor,
        picture,
        ink,
        walls,
        widths,
        palette: paletteOf(picture, walls),
        lightWalls,
      };
    }
    factor = finer;
  }
}

/** Finds the ends in a plan, and the way between them. */
function follow(
  plan: Plan,
  { factor, ink, widths, palette, lightWalls }: Walls,
  coloured: Marker[],
  request: Request,
): Sighting {
  const { margin, half } = plan;
  const openings = openingsOf(plan);
  const notes = lightWalls ? ["took the light parts for walls"] : [];
  const shifted = coloured.map((marker) => ({
    ...marker,
    x: marker.x + margin,
    y: marker.y + margin,
  }));
  const hasEnough = shifted.length > 1 || plan.blots.length > 2 || openings.length === 2;
  const markers = [...shifted, ...hasEnough ? [] : plan.blots].sort((a, b) => b.rank - a.rank);
  const marked = markers.flatMap((marker) =>
    entryPoint(plan, marker, openings, 3 * marker.radius + 6 * half, marker.radius) ?? []
  );
  const sighting: Sighting = { factor, palette, plan, notes, candidates: [...marked, ...openings] };
  const flaw = notAMaze(plan, ink, widths);
  if (flaw) return { ...sighting, doubt: `no maze can be made out: ${flaw}` };

  const given = [request.start, request.goal].map((spot) =>
    spot &&
    (entryPoint(
      plan,
      { x: (spot.x + 0.5) / factor - 0.5 + margin, y: (spot.y + 0.5) / factor - 0.5 + margin },
      openings,
      Math.max(10 * half, plan.main!.extent / 8),
    ) ?? -1)
  );
  if (given.includes(-1)) {
    return {
      ...sighting,
      doubt: `the ${given[0] === -1 ? "start" : "goal"} is in no corridor, nor by an opening`,
    };
  }
  const ends = withGiven(plan, given, chooseEnds(plan, marked, openings), sighting.candidates);
  if (!ends) {
    return {
      ...sighting,
      doubt: `its ends are not clear: it has ${counted(openings.length, "opening")} and ${
        counted(marked.length, "marker")
      }`,
    };
  }
  if (ends.by !== "given" && ends.by !== "markers" && mainShare(plan) < 0.6) {
    return {
      ...sighting,
      doubt: "its ends are not clear: much of it is cut off from its openings",
    };
  }
  const hiding = ends.by === "markers" && markers.find((marker) => hidesWall(plan, marker));
  if (hiding) {
    return {
      ...sighting,
      ends,
      doubt: "a marker is wider than the corridors, and may hide a wall",
    };
  }
  if (ends.by === "markers" && isClear(plan, spotAt(plan, ends.start), spotAt(plan, ends.goal))) {
    return {
      ...sighting,
      ends,
      doubt: "no maze can be made out: there is no wall between its markers",
    };
  }
  const isUnused = (at: number): boolean =>
    [ends.start, ends.goal].every((end) => apart(spotAt(plan, at), spotAt(plan, end)) > 4 * half);
  if (ends.by === "markers" && openings.length === 2 && openings.every(isUnused)) {
    notes.push("went by its two markers, and not by its two openings");
  }
  if (markers.some((marker) => overlapsWalls(plan, marker, ends))) {
    notes.push("a marker is wider than its corridor: any wall that it covers was taken for open");
  }
  const isMoved = (at: number): boolean =>
    openings.includes(at) && ends.by !== "openings" && ends.by !== "centre";
  sighting.hasMovedEnd = openings.length > 2 && [ends.start, ends.goal].some(isMoved);
  const way = searchPlan(plan, ends.start, ends.goal);
  const leak = way && leakIn(plan, ink, way, markers);
  if (leak === undefined) return { ...sighting, ends, route: way && smoothed(plan, way) };
  const { x, y } = inPicture(sighting, spotAt(plan, leak));
  return {
    ...sighting,
    ends,
    doubt: `the only way may cross a faint or broken wall near ${Math.round(x)},${Math.round(y)}`,
  };
}

/** With one end given, the other is the one that was found, or else the only candidate, that is not it. */
function withGiven(
  plan: Plan,
  [start, goal]: (number | undefined)[],
  found: Ends | undefined,
  candidates: number[],
): Ends | undefined {
  const one = start ?? goal;
  if (one === undefined) return found;
  const isOther = (at: number): boolean =>
    apart(spotAt(plan, at), spotAt(plan, one)) > 4 * plan.half;
  const others = [found ? [found.start, found.goal] : [], candidates].map((list) =>
    list.filter(isOther)
  ).find(({ length }) => length === 1);
  const [from, to] = [start ?? others?.[0], goal ?? others?.[0]];
  return from === undefined || to === undefined
    ? undefined
    : { start: from, goal: to, by: "given" };
}

/** A way along the picture's edge must be a corridor, and not the open space round a shape. */
function keepsToCorridors({ plan, route }: Sighting): boolean {
  return route!.every(({ x, y }) =>
    plan.clearance[Math.round(y) * plan.width + Math.round(x)] < 2 * plan.half
  );
}

/** Whether crisp walls part the ends, even where only the strongest ink counts and every hairline gap is a way. */
function isSurelyCut({ plan, ends }: Sighting, { ink }: Walls): boolean {
  const amounts = framed(ink.amounts, plan.margin).pixels;
  const strongest = amounts.reduce((most, amount) => Math.max(most, amount));
  const { labels } = piecesOf(
    maskOf(plan, (at) => plan.walls.pixels[at] === 0 || amounts[at] < 0.6 * strongest),
    false,
  );
  return ink.clarity > 0.85 && labels[ends!.start] !== labels[ends!.goal];
}

/** A place in the plan, as a place in the picture. */
export function inPicture({ factor, plan: { margin } }: Sighting, { x, y }: Spot): Spot {
  return { x: (x - margin + 0.5) * factor - 0.5, y: (y - margin + 0.5) * factor - 0.5 };
}
