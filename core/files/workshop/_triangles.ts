/** Filling a flat face with triangles that meet edge to edge. @module */
import type { Spot } from "../../image/picture.ts";
import type { Earcut } from "../../platform/geometry.ts";
import { Random } from "../../util/random.ts";

/** Far less than any tool can make, and far more than the error of a number. */
const JITTER = 1e-7;

/** Three corners for each triangle, clockwise on the page. */
export function trianglesIn(outer: Spot[], holes: Spot[][], earcut: Earcut): Spot[] {
  const corners = [outer, ...holes].flat();
  const starts: number[] = [];
  let start = outer.length;
  for (const hole of holes) {
    starts.push(start);
    start += hole.length;
  }
  // Earcut passes over corners that are in line, as a maze's all are, and that leaves cracks.
  const random = new Random(0);
  const shaken = corners.flatMap(({ x, y }) => [x, y]).map((value) =>
    value + JITTER * random.fraction()
  );
  const indexes = earcut(shaken, starts);
  if (indexes.length !== 3 * (corners.length + 2 * holes.length - 2)) {
    throw new RangeError(
      "its walls are too tangled to close as a solid\nTry a slightly other wall",
    );
  }
  removeFlat(indexes, corners);
  return indexes.map((index) => corners[index]);
}

/** A triangle with no area trades its long edge for the other diagonal of the pair that it is in. */
function removeFlat(indexes: number[], corners: Spot[]): void {
  const keyOf = (from: number, to: number): number => from * corners.length + to;
  const nextOf = (at: number): number => at % 3 === 2 ? at - 2 : at + 1;
  /** Where each edge begins among `indexes`. */
  const edges = new Map<number, number>();
  const note = (at: number): void => void edges.set(keyOf(indexes[at], indexes[nextOf(at)]), at);
  const longEdgeOfFlat = (first: number): number | undefined => {
    const [a, b, c] = [0, 1, 2].map((nth) => corners[indexes[first + nth]]);
    const twiceArea = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    if (Math.abs(twiceArea) > 1e-7) return undefined;
    const lengths = [[a, b], [b, c], [c, a]].map(([p, q]) => Math.hypot(p.x - q.x, p.y - q.y));
    return first + lengths.indexOf(Math.max(...lengths));
  };

  let flat = indexes.map((_, at) => at).filter((at) =>
    at % 3 === 0 && longEdgeOfFlat(at) !== undefined
  );
  if (flat.length > 0) indexes.forEach((_, at) => note(at));
  // One beside another flat triangle waits until that has been mended.
  for (let before = Infinity; flat.length < before;) {
    before = flat.length;
    flat = flat.filter((first) => {
      const long = longEdgeOfFlat(first)!;
      const other = edges.get(keyOf(indexes[nextOf(long)], indexes[long]));
      if (other === undefined || longEdgeOfFlat(other - other % 3) !== undefined) return true;
      const middle = indexes[nextOf(nextOf(long))];
      indexes[nextOf(long)] = indexes[nextOf(nextOf(other))];
      indexes[nextOf(other)] = middle;
      for (const at of [long, other]) [at, nextOf(at), nextOf(nextOf(at))].forEach(note);
      return false;
    });
  }
}
