/** Filling the flat faces between rings with triangles that meet edge to edge. @module */
import type { Spot } from "../../image/picture.ts";
import type { Mesher } from "../../platform/geometry.ts";

export interface FlatTriangle {
  /** Against the clock, on a page. */
  corners: Spot[];
  /** How many rings lie round it. */
  depth: number;
}

/** The triangles within rings that do not touch. */
export function trianglesIn(rings: Spot[][], mesher: Mesher): FlatTriangle[] {
  const spots = rings.flat();
  const sides: number[][] = [];
  for (const { length } of rings) {
    const first = sides.length;
    for (let at = 0; at < length; at++) sides.push([first + at, first + (at + 1) % length]);
  }
  const { triangles, halfedges, isFixed } = mesher(spots, sides);

  // One depth at a time from the hull inwards, so that each ring is first met from outside.
  const hull = [...halfedges.keys()].filter((edge) => halfedges[edge] < 0);
  const isTaken = new Uint8Array(triangles.length / 3);
  const found: FlatTriangle[] = [];
  let entrances = hull.filter((edge) => !isFixed(edge));
  let deeper = hull.filter(isFixed);
  for (let depth = 0; entrances.length + deeper.length > 0; depth++) {
    for (const entrance of entrances) {
      const triangle = Math.floor(entrance / 3);
      if (isTaken[triangle]) continue;
      isTaken[triangle] = 1;
      const edges = [0, 1, 2].map((nth) => 3 * triangle + nth);
      if (depth > 0) found.push({ corners: edges.map((edge) => spots[triangles[edge]]), depth });
      for (const edge of edges) {
        if (halfedges[edge] >= 0) (isFixed(edge) ? deeper : entrances).push(halfedges[edge]);
      }
    }
    entrances = deeper;
    deeper = [];
  }
  return found;
}
