/** The walls that are left standing, joined into as few lines as will draw them. @module */
import type { Spot } from "../../image/picture.ts";
import type { Walls } from "../cells.ts";
import { along, chainsOf, distanceOf, distanceToLine, type Segment } from "../plane.ts";
import { addTo, type Border } from "./_faces.ts";

/** A wall with a free end that is shorter than this looks like a slip of the pen, and stops nobody. */
const SHORTEST_STUB = 0.42;

/** `standing` has each inner wall from one side only. */
export function wallLines(standing: Border[], isFaint: (spot: Spot) => boolean): Walls {
  const outer = standing.filter(({ twin }) => !twin);
  const onOutline = new Set(outer.flatMap(({ from, to }) => [from, to]));
  const inner = withoutStubs(standing.filter(({ twin }) => twin), onOutline);
  const [faintOuter, boldOuter] = parted(outer, isFaint);
  const [faintInner, boldInner] = parted(inner, isFaint);
  const cornersOf = (chain: Segment[]): Spot[] => [chain[0].from, ...chain.map(({ to }) => to)];
  const spotsOf = (run: Run): Spot[] => run.spots;
  return {
    outer: chainsOf(boldOuter).map(cornersOf).map(straightened),
    inner: runsOf(boldInner, onOutline).map(spotsOf).map(straightened),
    faint: [...chainsOf(faintOuter).map(cornersOf), ...runsOf(faintInner, onOutline).map(spotsOf)]
      .map(straightened),
  };
}

function parted(lines: Segment[], isFaint: (spot: Spot) => boolean): [Segment[], Segment[]] {
  const parts: [Segment[], Segment[]] = [[], []];
  for (const line of lines) parts[isFaint(along(line, 0.5)) ? 0 : 1].push(line);
  return parts;
}

/** Walls in a row, from a free end, a fork or the outline to the next such place. */
interface Run {
  lines: Segment[];
  spots: Spot[];
  hasFreeEnd: boolean;
}

function runsOf(lines: Segment[], onOutline: Set<Spot>): Run[] {
  const meeting = new Map<Spot, Segment[]>();
  for (const line of lines) for (const end of [line.from, line.to]) addTo(meeting, end, line);
  const goesOn = (spot: Spot): boolean => meeting.get(spot)!.length === 2 && !onOutline.has(spot);
  const isFree = (spot: Spot): boolean => meeting.get(spot)!.length === 1 && !onOutline.has(spot);
  const unused = new Set(lines);
  const runs: Run[] = [];
  for (const first of [...meeting.keys()].filter((spot) => !goesOn(spot))) {
    for (const opening of meeting.get(first)!) {
      const spots = [first];
      const taken: Segment[] = [];
      for (let line: Segment | undefined = opening; line && unused.delete(line);) {
        const next: Spot = line.from === spots.at(-1) ? line.to : line.from;
        taken.push(line);
        spots.push(next);
        line = goesOn(next) ? meeting.get(next)!.find((other) => unused.has(other)) : undefined;
      }
      if (taken.length === 0) continue;
      runs.push({ lines: taken, spots, hasFreeEnd: isFree(first) || isFree(spots.at(-1)!) });
    }
  }
  return runs;
}

function withoutStubs(lines: Segment[], onOutline: Set<Spot>): Segment[] {
  const isStub = ({ spots, hasFreeEnd }: Run): boolean =>
    hasFreeEnd && spots.every((spot) => distanceOf(spots[0], spot) < SHORTEST_STUB);
  return runsOf(lines, onOutline).flatMap((run) => isStub(run) ? [] : run.lines);
}

/** Without the places that lie on a straight line between their neighbours. */
function straightened(spots: Spot[]): Spot[] {
  const isCorner = (spot: Spot, at: number): boolean =>
    at === 0 || at === spots.length - 1 ||
    distanceToLine(spot, { from: spots[at - 1], to: spots[at + 1] }) > 1e-9;
  return spots.filter(isCorner);
}
