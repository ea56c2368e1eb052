/** Making a puzzle: lay out its rooms, join them, and open its ends. @module */
import { EAST, EMPTY, hasDirection, SOUTH } from "../grid/grid.ts";
import { placeBridges, roomsIn, tilingFor } from "../rooms/layout.ts";
import { placeOpenings } from "../rooms/openings.ts";
import { RoomGraph } from "../rooms/room_graph.ts";
import type { Outline } from "../rooms/shapes.ts";
import type { GridName } from "../rooms/tiling.ts";
import { namesOf } from "../messages/names.ts";
import { Random } from "../util/random.ts";
import { braid } from "./braid.ts";
import { GraphRooms } from "./graph_rooms.ts";
import { Lattice } from "./lattice.ts";
import { type GeneratorName, GENERATORS } from "./table.ts";

export interface Recipe {
  grid: GridName;
  columns: number;
  rows?: number;
  outline?: Outline;
  algorithm: GeneratorName;
  seed: number;
  braid: number;
}

/** Fewer rooms than this do not show an outline. */
const FEWEST_IN_OUTLINE = 12;

export function carvePuzzle(
  { grid, columns, rows, outline, algorithm, seed, braid: share }: Recipe,
): RoomGraph {
  const generator = GENERATORS[algorithm];
  const random = new Random(seed);
  if (generator.needsRows && (grid !== "square" || outline)) {
    const able = namesOf(GENERATORS).filter((name) => !GENERATORS[name].needsRows);
    throw new RangeError(
      `${algorithm} needs whole rows of square rooms, so it cannot make ${
        outline ? "a shape" : `a ${grid} puzzle`
      }\nChoose from ${able.join(", ")}`,
    );
  }
  const tiling = tilingFor(grid, columns, rows, outline?.aspect);
  const cells = roomsIn(grid, tiling, outline);
  if (cells.length < (outline ? FEWEST_IN_OUTLINE : 2) || !outline && cells.length < tiling.count) {
    throw new RangeError(
      `Cannot make a puzzle: a size of ${columns}${rows ? `x${rows}` : ""} is too small for its ${
        outline ? "shape" : "grid"
      }`,
    );
  }
  const graph = new RoomGraph(grid, tiling, cells);
  const rooms = new GraphRooms(graph);
  if (grid === "weave") placeBridges(graph, random);
  if (generator.needsRows) carveByRows(graph, (lattice) => generator.run(lattice, random));
  else generator.run(rooms, random);
  rooms.cells.fill(EMPTY, 0, graph.size);
  if (share > 0) braid(rooms, random, share);
  placeOpenings(graph);
  return graph;
}

function carveByRows(graph: RoomGraph, run: (lattice: Lattice) => void): void {
  const { columns, rows } = graph.tiling;
  const lattice = new Lattice(2 * columns + 1, 2 * rows + 1);
  run(lattice);
  graph.cells.forEach((cell, room) => {
    const passages = lattice.passages(lattice.nthRoom(cell));
    if (hasDirection(passages, EAST)) graph.join(room, graph.sideTo(room, graph.roomOf[cell + 1]));
    if (hasDirection(passages, SOUTH)) {
      graph.join(room, graph.sideTo(room, graph.roomOf[cell + columns]));
    }
  });
}
