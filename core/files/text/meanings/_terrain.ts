/** What a sheet is like as a maze, once some of its symbols are taken for walls. @module */
import { findGapPair, gapsAround, wallShareOfBorder } from "../../../grid/border_gaps.ts";
import { flood } from "../../../grid/flood.ts";
import { EDGE, EMPTY, type Grid, gridBytes, PATH, VISITED, WALL } from "../../../grid/grid.ts";
import { GridView } from "../../../grid/grid_view.ts";
import { replaceBytes } from "../../../platform/simd/byte_counts.ts";
import { compacted, IndexList } from "../../../util/index_list.ts";
import { STEPS_PER_CALL } from "../../../util/slices.ts";
import { type Census, RARE, type Tally } from "./_census.ts";
import type { Reading } from "./_readings.ts";

export interface Terrain {
  /** The share of the floor that lies in its largest region. */
  together: number;
  /** The gaps of the frame that could be ends: two, one or none. */
  gaps: number[];
  /** The region of each gap, named point, and first and last cell of a symbol, that is on the floor. */
  regions: Map<number, { size: number }>;
}

/** The sheet's own cells, seen with some symbols as walls. A copy would double the memory. */
class Walled extends GridView {
  readonly #cells: Uint8Array;
  readonly #isOpen = new Uint8Array(256).fill(1);

  constructor({ width, height, cells }: Grid, walls: Tally[]) {
    super(width, height);
    this.#cells = cells;
    for (const byte of [EDGE, ...walls.map(({ byte }) => byte)]) this.#isOpen[byte] = 0;
  }

  isOpenAt(index: number): boolean {
    return this.#isOpen[this.#cells[index]] === 1;
  }
}

/** Finds the regions of a floor, each once. It keeps one bit for each cell. */
class Regions {
  readonly #floor: Walled;
  readonly #seen: Uint8Array;
  readonly #queue = new IndexList();

  constructor(floor: Walled) {
    this.#floor = floor;
    this.#seen = new Uint8Array(Math.ceil(gridBytes(floor.width, floor.height) / 8));
  }

  isNew(at: number): boolean {
    return this.#floor.isOpenAt(at) && (this.#seen[at >> 3] >> (at & 7) & 1) === 0;
  }

  /** Takes the region of a cell that `isNew`, and returns its size. */
  take(first: number): number {
    const queue = this.#queue;
    const { steps } = this.#floor;
    let size = 0;
    queue.length = 0;
    this.#reach(first);
    for (let head = 0; head < queue.length; size++) {
      const at = queue.items[head++];
      for (let side = 0; side < 4; side++) {
        if (this.isNew(at + steps[side])) this.#reach(at + steps[side]);
      }
      if (head > STEPS_PER_CALL) head = compacted(queue, head);
    }
    return size;
  }

  #reach(at: number): void {
    this.#seen[at >> 3] |= 1 << (at & 7);
    this.#queue.push(at);
  }
}

export function surveyTerrain(census: Census, walls: Tally[], points: number[]): Terrain {
  const { grid } = census.sheet;
  const open = census.tallies.filter((tally) => !walls.includes(tally));
  // A marker in the frame is no gap in it.
  const framed = new Walled(grid, [...walls, ...open.filter(({ count }) => count <= RARE)]);
  const around = gapsAround(framed);
  const hasLoneGap = around.length === 1 && wallShareOfBorder(framed) > 0.5;
  const gaps = findGapPair(framed) ?? (hasLoneGap ? around : []);

  const found = new Regions(new Walled(grid, walls));
  const regions: Terrain["regions"] = new Map();
  let floor = 0;
  let largest = 0;
  const take = (at: number): number => {
    const size = found.take(at);
    floor += size;
    largest = Math.max(largest, size);
    return size;
  };
  const asked = [...open.flatMap((tally) => census.placesOf(tally)), ...gaps, ...points];
  for (const first of asked) {
    if (!found.isNew(first)) continue;
    const waiting = asked.filter((at) => found.isNew(at));
    const region = { size: take(first) };
    for (const at of waiting) if (!found.isNew(at)) regions.set(at, region);
  }
  const end = grid.index(0, grid.height);
  for (let at = grid.index(0, 0); at < end; at++) if (found.isNew(at)) take(at);
  return { together: largest / (floor || 1), gaps, regions };
}

/** A copy of the sheet in which all is open, but for the `walls` and the `path`. */
function gridWith({ sheet }: Census, walls: Tally[], path: Tally[]): Grid {
  const grid = sheet.grid.clone();
  const table = new Uint8Array(256).fill(EMPTY);
  table[EDGE] = EDGE;
  for (const { byte } of walls) table[byte] = WALL;
  for (const { byte } of path) table[byte] = PATH;
  replaceBytes(grid.cells, table);
  return grid;
}

/** Whether `marks` are one chain that joins the two ends, as a solver leaves them and obstacles do not. */
export function leadsFromEndToEnd(census: Census, marks: Tally[], reading: Reading): boolean {
  const { walls, start, goal } = reading;
  const grid = gridWith(census, walls, marks);
  const { cells } = grid;
  const marked = [start, goal].flatMap((end) => end ? census.placesOf(end) : []);
  const [first, ...others] = new Set([...marked, ...start && goal ? [] : gapsAround(grid)]);
  if (first === undefined) return false;
  let left = marks.reduce((sum, { count }) => sum + count, 0);
  let hasArrived = false;
  const claim = (at: number): boolean => {
    hasArrived ||= others.includes(at);
    if (cells[at] !== PATH) return false;
    cells[at] = VISITED;
    left--;
    return true;
  };
  claim(first);
  flood(grid, first, claim);
  return hasArrived && left === 0;
}
