/**
 * Where a chamber can be left. A door is offered only if a disc can roll through it from centre to
 * centre while every other wall stands, so no maze that is carved from these doors can pinch.
 *
 * @module
 */
import type { Spot } from "../../image/picture.ts";
import { along, chainsOf, distanceOf, isRollable, lengthOf, type Segment } from "../plane.ts";
import type { Chamber, Chambers } from "./_chambers.ts";
import type { Border } from "./_faces.ts";

export interface Gateway {
  /** The wall that is taken down. */
  borders: Border[];
  /** Where the way goes through it. */
  middle: Spot;
}

export interface InnerDoor extends Gateway {
  between: [Chamber, Chamber];
}

/** A door in the outline. `out` has the length 1. */
export interface OuterDoor extends Gateway {
  out: Spot;
}

/** The shares of a wall at which a way through it is tried. */
const TRIED_SHARES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];

/** Whether the disc gets from one place to the other by any way, within closed `walls`. */
export type BentWay = (from: Spot, to: Spot, walls: Segment[]) => boolean;

/** Where the disc's way bends, a key's line still runs straight, and needs so much space. */
const KEY_RADIUS = 0.22;

export function innerDoors(chambers: Chambers, radius: number, bentWay?: BentWay): InnerDoor[] {
  const doors: InnerDoor[] = [];
  const done = new Set<Chamber>();
  for (const chamber of chambers.all) {
    done.add(chamber);
    for (const [other, shared] of chambers.neighboursOf(chamber)) {
      if (done.has(other)) continue;
      // Two chambers may meet in two places, as round a hole. Opening both would make a loop.
      const [borders] = chainsOf(shared).sort((a, b) => lengthOf(b) - lengthOf(a));
      const walls = [...chamber.borders, ...other.borders].filter((border) =>
        !borders.includes(border) && !borders.includes(border.twin!)
      );
      const middleFor = (reach: number): Spot | undefined =>
        TRIED_SHARES.map((share) => alongChain(borders, share)).find((to) =>
          [chamber, other].every(({ centre }) => isRollable({ from: centre, to }, reach, walls))
        );
      let middle = middleFor(radius);
      const mayBend = borders.length === shared.length && lengthOf(borders) >= 2 * radius;
      if (!middle && mayBend && bentWay?.(chamber.centre, other.centre, walls)) {
        middle = middleFor(0.8 * radius) ?? middleFor(KEY_RADIUS);
      }
      if (middle) doors.push({ between: [chamber, other], borders, middle });
    }
  }
  return doors;
}

function alongChain(chain: Segment[], share: number): Spot {
  let left = share * lengthOf(chain);
  for (const line of chain) {
    const length = distanceOf(line.from, line.to);
    if (left <= length) return along(line, left / length);
    left -= length;
  }
  return chain.at(-1)!.to;
}

/** An opening is a little narrower than a room, so that the outline still shows. */
const OPENING = 0.8;

/** Farther than any puzzle is wide. */
const FAR = 10_000;

/** The cosine of 60 degrees. A chamber's second opening faces at least so far from its first. */
const ALIKE = 0.5;

/** At most two, which face the open, and not a hole or another part of the `outline`. */
export function outerDoors(
  chamber: Chamber,
  chambers: Chambers,
  outline: Segment[],
  radius: number,
  mostBent = MOST_BENT,
): OuterDoor[] {
  const { centre } = chamber;
  const gaps = chainsOf(chamber.borders.filter(({ twin }) => !twin))
    .flatMap((chain) => gapsIn(chain, Math.max(OPENING, 2 * radius), mostBent));
  if (gaps.length === 0) return [];
  const near = [chamber, ...chambers.neighboursOf(chamber).keys()].flatMap(({ borders }) =>
    borders
  );
  const isUsable = ({ borders, middle, out }: OuterDoor): boolean => {
    const outside = (reach: number): Spot => ({
      x: middle.x + reach * out.x,
      y: middle.y + reach * out.y,
    });
    const walls = near.filter((border) => !borders.includes(border));
    return [centre, outside(1)].every((to) => isRollable({ from: middle, to }, radius, walls)) &&
      isRollable({ from: outside(1), to: outside(FAR) }, radius, outline);
  };
  // The way out should be short, and straight ahead.
  const detour = ({ middle, out }: OuterDoor): number =>
    2 * distanceOf(centre, middle) - (middle.x - centre.x) * out.x - (middle.y - centre.y) * out.y;
  gaps.sort((a, b) => detour(a) - detour(b));
  const first = gaps.find(isUsable);
  const facesAway = ({ out }: OuterDoor): boolean =>
    out.x * first!.out.x + out.y * first!.out.y < ALIKE;
  const second = first && gaps.find((gap) => facesAway(gap) && isUsable(gap));
  return [first, second].filter((door) => door !== undefined);
}

/** An opening must not take off a corner or a tip, so its wall is at most so much longer than it is wide. */
const MOST_BENT = 1.08;

/** Each stretch of a piece of the outline that is as wide as an opening. */
function gapsIn(chain: Border[], least: number, mostBent: number): OuterDoor[] {
  return chain.flatMap(({ from }, first) => {
    let last = first;
    while (last < chain.length - 1 && distanceOf(from, chain[last].to) < least) last++;
    const { to } = chain[last];
    const width = distanceOf(from, to);
    const borders = chain.slice(first, last + 1);
    if (width === 0 || lengthOf(borders) > mostBent * width) return [];
    if (width < least && first > 0) return [];
    const out = { x: (to.y - from.y) / width, y: (from.x - to.x) / width };
    return { borders, middle: along({ from, to }, 0.5), out };
  });
}
