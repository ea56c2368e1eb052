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

/** Each takes what its rings wind round as filled, and gives rings that do not cross. */
export interface Polygons {
  union(rings: Rings): Rings;
  difference(rings: Rings, removed: Rings): Rings;
  /** With round corners. A `reach` below 0 shrinks them. */
  grown(rings: Rings, reach: number): Rings;
  /** Their union, by what lies in what. */
  nested(rings: Rings): Nest[];
  /** What a pen covers along open lines. */
  stroked(lines: Rings, width: number, pen?: "round" | "square"): Rings;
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
/** Clipper's numbers for a kind of corner and a kind of end. */
const PENS = { closed: [3, 0], round: [3, 4], square: [0, 3] };
/** An arc's pieces stray from it by this share of its radius. */
const ARC_SLACK = 0.01;

export async function loadPolygons(): Promise<Polygons> {
  const clipper = await load<Clipper>(
    "npm:clipper2-ts@2.0.1",
    () => import("npm:clipper2-ts@2.0.1" as string),
  );
  const mapped = (rings: Rings, change: (value: number) => number): Rings =>
    rings.map((ring) => ring.map(({ x, y }) => ({ x: change(x), y: change(y) })));
  const whole = (rings: Rings): Rings => mapped(rings, (value) => Math.round(value * STEPS_A_UNIT));
  const back = (rings: Rings): Rings => mapped(rings, (value) => value / STEPS_A_UNIT);
  const inflated = (rings: Rings, reach: number, [join, end]: number[]): Rings => {
    const steps = reach * STEPS_A_UNIT;
    return back(
      clipper.inflatePaths(rings, steps, join, end, 2, ARC_SLACK * Math.abs(steps)),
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

/** Three indexes of corners for each triangle. `holes` are the indexes at which those begin. */
export type Earcut = (coordinates: number[], holes: number[]) => number[];

export async function loadEarcut(): Promise<Earcut> {
  const { default: earcut } = await load<{ default: Earcut }>(
    "npm:earcut@3.0.2",
    () => import("npm:earcut@3.0.2" as string),
  );
  return earcut;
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
