/** The ways to cover a page with rooms. Neighbours are about 1 apart, and y runs downwards. @module */
import { isWithin } from "../util/numbers.ts";
import { rings } from "./_rings.ts";
import type { Edge, Tiling } from "./cells.ts";

/**
 * The shape of a puzzle's rooms. In a `weave` they are square, and passages cross over and under.
 * `fitted` is square and `organic` is irregular, and both are cut to the outline of their shape.
 */
export type GridName = "square" | "hex" | "triangle" | "polar" | "weave" | "fitted" | "organic";

export const GRID_NAMES: readonly GridName[] = [
  "square",
  "hex",
  "triangle",
  "polar",
  "weave",
  "fitted",
  "organic",
];

export type OutlinedGrid = "fitted" | "organic";

/** Whether its outer wall is its shape's own outline. */
export function isOutlined(grid: GridName): grid is OutlinedGrid {
  return grid === "fitted" || grid === "organic";
}

/** The disc that passes every door, between the middles of the walls. A room is 1 across. */
export const NARROWEST_WAYS: Record<OutlinedGrid, number> = { fitted: 0.66, organic: 0.56 };

const ROOT_3 = Math.sqrt(3);

/** The distance from one column to the next, and from one row to the next. */
export const PITCHES: Record<GridName, [number, number]> = {
  square: [1, 1],
  weave: [1, 1],
  polar: [1, 1],
  fitted: [1, 1],
  organic: [1, 1],
  hex: [1, ROOT_3 / 2],
  triangle: [ROOT_3 / 2, 1.5],
};

/** A tiling in rows. `shape` gives a cell's corners from its centre, and the column and row beyond each side. */
function inRows(
  columns: number,
  rows: number,
  rest: Pick<Tiling, "width" | "height" | "sides"> & {
    centre(column: number, row: number): [number, number];
    shape(column: number, row: number): { corners: number[][]; steps: number[][] };
    place(x: number, y: number): [number, number];
  },
): Tiling {
  const { width, height, sides, centre, shape, place } = rest;
  const index = (column: number, row: number): number =>
    isWithin(column, columns) && isWithin(row, rows) ? row * columns + column : -1;
  const x = (cell: number): number => centre(cell % columns, Math.floor(cell / columns))[0];
  const y = (cell: number): number => centre(cell % columns, Math.floor(cell / columns))[1];
  return {
    columns,
    rows,
    width,
    height,
    sides,
    x,
    y,
    count: columns * rows,
    beside(cell, side): number {
      const column = cell % columns;
      const row = Math.floor(cell / columns);
      const step = shape(column, row).steps[side];
      return index(column + step[0], row + step[1]);
    },
    edge(cell, side): Edge {
      const { corners } = shape(cell % columns, Math.floor(cell / columns));
      const a = corners[side];
      const b = corners[(side + 1) % sides];
      return { x1: x(cell) + a[0], y1: y(cell) + a[1], x2: x(cell) + b[0], y2: y(cell) + b[1] };
    },
    cellAt: (x, y) => index(...place(x, y)),
  };
}

/** Sides 0 to 3 are north, east, south and west. */
function squares(columns: number, rows: number): Tiling {
  const shape = {
    corners: [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]],
    steps: [[0, -1], [1, 0], [0, 1], [-1, 0]],
  };
  return inRows(columns, rows, {
    width: columns,
    height: rows,
    sides: 4,
    centre: (column, row) => [column + 0.5, row + 0.5],
    shape: () => shape,
    place: (x, y) => [Math.floor(x), Math.floor(y)],
  });
}

/** Hexagons with a corner at the top. Odd rows are half a cell to the right. */
function hexagons(columns: number, rows: number): Tiling {
  const reach = 1 / ROOT_3;
  const corners = [
    [0, -reach],
    [0.5, -reach / 2],
    [0.5, reach / 2],
    [0, reach],
    [-0.5, reach / 2],
    [
      -0.5,
      -reach / 2,
    ],
  ];
  const shapes = [0, 1].map((odd) => ({
    corners,
    steps: [[odd, -1], [1, 0], [odd, 1], [odd - 1, 1], [-1, 0], [odd - 1, -1]],
  }));
  return inRows(columns, rows, {
    width: columns + (rows > 1 ? 0.5 : 0),
    height: (1.5 * rows + 0.5) * reach,
    sides: 6,
    centre: (column, row) => [column + 0.5 + row % 2 / 2, (1 + 1.5 * row) * reach],
    shape: (_, row) => shapes[row % 2],
    place(x, y): [number, number] {
      const row = Math.round((y / reach - 1) / 1.5);
      return [Math.floor(x - row % 2 / 2), row];
    },
  });
}

/** Triangles that point up and down in turn, the first of them up. */
function triangles(columns: number, rows: number): Tiling {
  const half = ROOT_3 / 2;
  const up = { corners: [[0, -1], [half, 0.5], [-half, 0.5]], steps: [[1, 0], [0, 1], [-1, 0]] };
  const down = {
    corners: [[0, 1], [-half, -0.5], [half, -0.5]],
    steps: [[-1, 0], [0, -1], [1, 0]],
  };
  return inRows(columns, rows, {
    width: (columns + 1) * half,
    height: 1.5 * rows,
    sides: 3,
    centre: (
      column,
      row,
    ) => [(column + 1) * half, 1.5 * row + ((column + row) % 2 === 0 ? 1 : 0.5)],
    shape: (column, row) => (column + row) % 2 === 0 ? up : down,
    place: (x, y) => [Math.round(x / half - 1), Math.floor(y / 1.5)],
  });
}

export function tilingOf(grid: GridName, columns: number, rows: number): Tiling {
  if (grid === "polar") return rings(columns);
  return (grid === "hex" ? hexagons : grid === "triangle" ? triangles : squares)(columns, rows);
}
