/** The libraries for polygons, triangles, Voronoi cells and the edges of a picture. @module */
import { load } from "./libraries.ts";

interface Corner {
  x: number;
  y: number;
}

/** Closed rings. An outer one runs clockwise on a page, and that of a hole the other way. */
type Rings = Corner[][];

/** A ring, and those that lie directly inside it. Filled and empty ones take turns. */
export interface Nest {
  ring: Corner[];
  inside: Nest[];
}

/** A `faceted` pen is round to the eye where it is thin, and gives far fewer corners. */
export type Pen = "round" | "faceted" | "square";

/** Each takes what its rings wind round as filled, and gives rings that do not cross. */
export interface Polygons {
  union(rings: Rings): Rings;
  difference(rings: Rings, removed: Rings): Rings;
  /** With round corners. A `reach` below 0 shrinks them. */
  grown(rings: Rings, reach: number): Rings;
  /** Their union, by what lies in what. */
  nested(rings: Rings): Nest[];
  /** What a pen covers along open lines. */
  stroked(lines: Rings, width: number, pen?: Pen): Rings;
  /** Without the corners that are nearer than `slack` to a straight line. */
  simplified(rings: Rings, slack: number): Rings;
}

interface ClipperTree {
  poly: Corner[];
  count: number;
  child(nth: number): ClipperTree;
}

interface Clipper {
  PolyTree64: new () => ClipperTree;
  booleanOpWithPolyTree(
    kind: number,
    rings: Rings,
    clip: null,
    into: ClipperTree,
    rule: number,
  ): void;
  union(rings: Rings, rule: number): Rings;
  difference(rings: Rings, removed: Rings, rule: number): Rings;
  inflatePaths(
    rings: Rings,
    reach: number,
    join: number,
    end: number,
    miterLimit: number,
    arcSlack: number,
  ): Rings;
  simplifyPaths(rings: Rings, slack: number, isClosed: boolean): Rings;
}

/** Clipper counts in whole numbers. */
const STEPS_A_UNIT = 10_000;
const NON_ZERO = 1;
const UNION = 2;
/** Clipper's numbers for a kind of corner and of end, and the share of its radius by which an arc strays. */
const PENS = {
  closed: [3, 0, 0.01],
  round: [3, 4, 0.01],
  faceted: [3, 4, 0.08],
  square: [0, 3, 0],
};

export async function loadPolygons(): Promise<Polygons> {
  const clipper = await load<Clipper>(
    "npm:clipper2-ts@2.0.1",
    () => import("npm:clipper2-ts@2.0.1" as string),
  );
  const mapped = (rings: Rings, change: (value: number) => number): Rings =>
    rings.map((ring) => ring.map(({ x, y }) => ({ x: change(x), y: change(y) })));
  const whole = (rings: Rings): Rings => mapped(rings, (value) => Math.round(value * STEPS_A_UNIT));
  const back = (rings: Rings): Rings => mapped(rings, (value) => value / STEPS_A_UNIT);
  const inflated = (rings: Rings, reach: number, [join, end, slack]: number[]): Rings => {
    const steps = reach * STEPS_A_UNIT;
    return back(
      clipper.inflatePaths(rings, steps, join, end, 2, slack * Math.abs(steps)),
    );
  };
  const nestsIn = (tree: ClipperTree): Nest[] =>
    Array.from({ length: tree.count }, (_, nth) => tree.child(nth))
      .map((child) => ({ ring: back([child.poly])[0], inside: nestsIn(child) }));
  return {
    union: (rings) => back(clipper.union(whole(rings), NON_ZERO)),
    difference: (rings, removed) =>
      back(clipper.difference(whole(rings), whole(removed), NON_ZERO)),
    grown: (rings, reach) => inflated(clipper.union(whole(rings), NON_ZERO), reach, PENS.closed),
    nested(rings): Nest[] {
      const tree = new clipper.PolyTree64();
      clipper.booleanOpWithPolyTree(UNION, whole(rings), null, tree, NON_ZERO);
      return nestsIn(tree);
    },
    stroked: (lines, width, pen = "round") => inflated(whole(lines), width / 2, PENS[pen]),
    simplified: (rings, slack) =>
      back(clipper.simplifyPaths(whole(rings), slack * STEPS_A_UNIT, true)),
  };
}

/** The cell of each site, as a closed ring, within the bounds left, top, right and bottom. */
export type Voronoi = (sites: Corner[], bounds: number[]) => Rings;

interface Delaunay {
  from(sites: number[][]): {
    voronoi(bounds: number[]): { cellPolygon(site: number): number[][] | null };
  };
}

export async function loadVoronoi(): Promise<Voronoi> {
  const { Delaunay } = await load<{ Delaunay: Delaunay }>(
    "npm:d3-delaunay@6.0.4",
    () => import("npm:d3-delaunay@6.0.4" as string),
  );
  return (sites, bounds) => {
    const diagram = Delaunay.from(sites.map(({ x, y }) => [x, y])).voronoi(bounds);
    return sites.map((_, site) => cornersOf(diagram.cellPolygon(site) ?? []));
  };
}

/** Triangles that cover the hull of some corners. Edge `n` runs from corner `triangles[n]`. */
export interface Mesh {
  /** Three indexes of corners for each triangle, which runs against the clock on a page. */
  triangles: Uint32Array;
  /** For each edge, the same one in the triangle beyond it, or -1. */
  halfedges: Int32Array;
  isFixed(edge: number): boolean;
}

/** The Delaunay mesh that has these `fixed` pairs of corners among its edges. */
export type Mesher = (corners: Corner[], fixed: number[][]) => Mesh;

interface Constrained {
  flips: SparseBits;
  constrainAll(pairs: number[][]): void;
  isConstrained(edge: number): boolean;
}

/** The library's own set has a bit for every edge, and is scanned whole for each pair. That is quadratic. */
class SparseBits extends Set<number> {
  set(edge: number, isIn: boolean): boolean {
    if (isIn) this.add(edge);
    else this.delete(edge);
    return isIn;
  }
}

export async function loadMesher(): Promise<Mesher> {
  type Triangles = Omit<Mesh, "isFixed">;
  const [{ default: Delaunator }, { default: Constrainautor }] = await Promise.all([
    load<{ default: new (coordinates: Float64Array) => Triangles }>(
      "npm:delaunator@5.1.0",
      () => import("npm:delaunator@5.1.0" as string),
    ),
    load<{ default: new (mesh: Triangles) => Constrained }>(
      "npm:@kninnug/constrainautor@4.1.0",
      () => import("npm:@kninnug/constrainautor@4.1.0" as string),
    ),
  ]);
  return (corners, fixed) => {
    const mesh = new Delaunator(Float64Array.from(corners.flatMap(({ x, y }) => [x, y])));
    const constrained = new Constrainautor(mesh);
    constrained.flips = new SparseBits();
    constrained.constrainAll(fixed);
    const { triangles, halfedges } = mesh;
    return { triangles, halfedges, isFixed: (edge) => constrained.isConstrained(edge) };
  };
}

interface Contours {
  size(size: number[]): {
    contour(values: ArrayLike<number>, level: number): { coordinates: number[][][][] };
  };
}

/** The edges of the pixels that are 1, among others that are 0. */
export async function edgesOfPixels(pixels: Uint8Array, width: number): Promise<Rings> {
  const { contours } = await load<{ contours(): Contours }>(
    "npm:d3-contour@4.0.2",
    () => import("npm:d3-contour@4.0.2" as string),
  );
  const { coordinates } = contours().size([width, pixels.length / width]).contour(pixels, 0.5);
  return coordinates.flat().map(cornersOf);
}

/** These libraries repeat a ring's first corner at its end. */
function cornersOf(pairs: number[][]): Corner[] {
  return pairs.slice(0, -1).map(([x, y]) => ({ x, y }));
}
