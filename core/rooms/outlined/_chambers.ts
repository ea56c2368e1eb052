/** From faces to chambers: each face that is too small or too thin to stand in joins a neighbour. @module */
import type { Spot } from "../../image/picture.ts";
import {
  areaWithin,
  centroidOf,
  distanceOf,
  distanceToLine,
  isEnclosed,
  lengthOf,
} from "../plane.ts";
import { addTo, type Border } from "./_faces.ts";

export interface Chamber {
  borders: Border[];
  area: number;
  /** The place in it that is farthest from its walls, and how far that is. */
  centre: Spot;
  radius: number;
}

/** A whole room has an area of 1. */
const LEAST_AREA = 0.42;

/** A shape's chambers, and which lies on each side of a border. */
export class Chambers {
  readonly all = new Set<Chamber>();
  readonly #owners = new Map<Border, Chamber>();
  readonly #ample: number;

  /** A disc of `leastRadius` fits in each chamber that has a neighbour. */
  constructor(faces: Border[][], leastRadius: number) {
    this.#ample = Math.max(AMPLE, leastRadius);
    for (const borders of faces) this.#add(borders, []);
    const isUnfit = ({ area, radius }: Chamber): boolean =>
      area < LEAST_AREA || radius < leastRadius;
    // The queue grows by each union that is still unfit.
    const unfit = [...this.all].filter(isUnfit).sort((a, b) => a.area - b.area);
    for (const chamber of unfit) {
      const partner = this.all.has(chamber) && this.#partnerOf(chamber);
      const union = partner && this.merge(chamber, partner);
      if (union && isUnfit(union)) unfit.push(union);
    }
  }

  /** The chamber that has this border. Outside the shape there is none. */
  of(border?: Border): Chamber | undefined {
    return border && this.#owners.get(border);
  }

  /** The borders that a chamber has with each neighbour. */
  neighboursOf(chamber: Chamber): Map<Chamber, Border[]> {
    const shared = new Map<Chamber, Border[]>();
    for (const border of chamber.borders) {
      const other = this.of(border.twin);
      if (other && other !== chamber) addTo(shared, other, border);
    }
    return shared;
  }

  /** Two halves make a better room than a whole one and a half, so a small neighbour is preferred. */
  #partnerOf(chamber: Chamber): Chamber | undefined {
    const offers = [...this.neighboursOf(chamber)].map(([other, borders]) => ({
      other,
      merit: lengthOf(borders) ** 2 / (other.area + LEAST_AREA),
    }));
    return offers.sort((a, b) => b.merit - a.merit)[0]?.other;
  }

  merge(one: Chamber, other: Chamber): Chamber {
    const isBetween = (border: Border): boolean => [one, other].includes(this.of(border.twin)!);
    const borders = [...one.borders, ...other.borders].filter((border) => !isBetween(border));
    this.all.delete(one);
    this.all.delete(other);
    return this.#add(borders, [one.centre, other.centre]);
  }

  #add(borders: Border[], hints: Spot[]): Chamber {
    const chamber = {
      borders,
      area: areaWithin(borders),
      ...widestPlace(borders, hints, this.#ample),
    };
    this.all.add(chamber);
    for (const border of borders) this.#owners.set(border, chamber);
    return chamber;
  }
}

/** A place with so much space round it is as good as any. */
const AMPLE = 0.45;

/** Of two places with nearly the same space, the one nearer the middle is better. */
const PULL = 0.15;

const STRIDES = [0.16, 0.08, 0.04, 0.02];
const HEADINGS = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

/** Climbs away from the walls, from the middle or from the best of `hints`. */
function widestPlace(
  borders: Border[],
  hints: Spot[],
  ample: number,
): { centre: Spot; radius: number } {
  const middle = centroidOf(borders);
  const measured = (centre: Spot): { centre: Spot; radius: number; merit: number } => {
    let nearest = Infinity;
    for (const border of borders) nearest = Math.min(nearest, distanceToLine(centre, border));
    const radius = isEnclosed(centre, borders) ? nearest : -nearest;
    return { centre, radius, merit: radius - PULL * distanceOf(centre, middle) };
  };
  let [best] = [middle, ...hints].map(measured).sort((a, b) => b.merit - a.merit);
  const isWorthClimbing = best.radius < ample && areaWithin(borders) >= LEAST_AREA;
  for (const stride of isWorthClimbing ? STRIDES : []) {
    for (let isRising = true; isRising;) {
      const from = best;
      for (const [right, down] of HEADINGS) {
        const tried = measured({
          x: from.centre.x + stride * right,
          y: from.centre.y + stride * down,
        });
        if (tried.merit > best.merit + 1e-4) best = tried;
      }
      isRising = best !== from;
    }
  }
  return { centre: best.centre, radius: best.radius };
}
