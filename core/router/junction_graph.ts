import { type Grid, isOpen } from "../grid/grid.ts";
import { IndexList } from "../util/index_list.ts";

/** Where a corridor leads. */
export interface Corridor {
  /** The cell at its other end. */
  end: number;
  cost: number;
}

/** The cells of a trunk that have three or four exits, or diagonal ones. */
export function findJunctions(trunk: Grid, diagonal: boolean): Int32Array {
  const junctions = new IndexList();
  for (let at = 0; at < trunk.cells.length; at++) {
    if (!isOpen(trunk.cells[at])) continue;
    const slants = diagonal &&
      (trunk.canStep(at, 4) || trunk.canStep(at, 5) || trunk.canStep(at, 6) ||
        trunk.canStep(at, 7));
    if (slants || trunk.exits(at) > 2) junctions.push(at);
  }
  return junctions.view();
}

/** A maze's trunk as a graph, whose nodes are the junctions and whose edges are whole corridors. */
export class JunctionGraph {
  readonly trunk: Grid;
  /** The cell of each node. */
  readonly cells: Int32Array;
  /** The node of each cell, or -1. */
  readonly nodes: Int32Array;
  /** The edges of node n are those from `firstEdges[n]` up to `firstEdges[n + 1]`. */
  readonly firstEdges: Int32Array;
  readonly targets: Int32Array;
  readonly costs: Float64Array;
  /** The first step of each edge. */
  readonly directions: Uint8Array;

  constructor(trunk: Grid, junctions: Int32Array, diagonal: boolean) {
    const degree = diagonal ? 8 : 4, most = degree * junctions.length;
    this.trunk = trunk;
    this.cells = junctions;
    this.nodes = new Int32Array(trunk.cells.length).fill(-1);
    junctions.forEach((at, node) => this.nodes[at] = node);
    this.firstEdges = new Int32Array(junctions.length + 1);
    this.targets = new Int32Array(most);
    this.costs = new Float64Array(most);
    this.directions = new Uint8Array(most);
    for (let node = 0, edge = 0; node < junctions.length; this.firstEdges[++node] = edge) {
      for (let direction = 0; direction < degree; direction++) {
        if (!trunk.canStep(junctions[node], direction)) continue;
        const { end, cost } = this.follow(junctions[node], direction);
        this.targets[edge] = this.nodes[end];
        this.costs[edge] = cost;
        this.directions[edge++] = direction;
      }
    }
  }

  /**
   * Walks from a cell to the next junction, or to `stop` if that comes first. Lists it in `trail`.
   */
  follow(from: number, direction: number, stop = from, trail?: number[]): Corridor {
    const { cells, steps } = this.trunk;
    // A diagonal step always ends on a junction.
    for (let at = from, cost = direction < 4 ? 1 : Math.SQRT2;; cost++) {
      at += steps[direction];
      trail?.push(at);
      if (at === stop || this.nodes[at] >= 0) return { end: at, cost };
      if (isOpen(cells[at + steps[direction]])) continue;
      direction = (direction + (isOpen(cells[at + steps[(direction + 1) & 3]]) ? 1 : 3)) & 3;
    }
  }
}
