/** Making a puzzle: lay out its rooms, join them, and open its ends. @module */
import { EAST, EMPTY, hasDirection, SOUTH } from "../grid/grid.ts";
import { namesOf } from "../messages/names.ts";
import { clearAround } from "../rooms/clearing.ts";
import {
  FEWEST_IN_OUTLINE,
  type Layout,
  layOut,
  placeBridges,
  type Plan,
} from "../rooms/layout.ts";
import { asOpening, centreOfRings, endAt, placeOpenings } from "../rooms/openings.ts";
import { type Place, placeNamed } from "../rooms/places.ts";
import { distanceOf } from "../rooms/plane.ts";
import { type End, RoomGraph } from "../rooms/room_graph.ts";
import { Random, twoBelow } from "../util/random.ts";
import { braid } from "./_braid.ts";
import { GraphRooms } from "./_graph_rooms.ts";
import { Lattice } from "./lattice.ts";
import { type GeneratorName, GENERATORS } from "./table.ts";

export interface Recipe extends Plan {
  algorithm: GeneratorName;
  seed: number;
  braid: number;
  start?: Place;
  goal?: Place;
  /** The ends are any two rooms. */
  hasRandomEnds?: boolean;
  /** The ends that get a clearing, if they are inside. */
  cleared?: ("start" | "goal")[];
}

/** Many puzzles of one plan can share its `layout`. A grid that follows its outline must be given one. */
export function carvePuzzle(recipe: Recipe, layout: Layout = layOut(recipe)): RoomGraph {
  const { grid, columns, rows, outline, algorithm, seed, braid: share, cleared = [] } = recipe;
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
  const { tiling, cells } = layout;
  if (cells.length < (outline ? FEWEST_IN_OUTLINE : 2) || !outline && cells.length < tiling.count) {
    throw new RangeError(
      `Cannot make a puzzle: a size of ${columns}${rows ? `x${rows}` : ""} is too small for its ${
        outline ? "shape" : "grid"
      }${outline && tiling.shape ? "\nA shape that is mostly thin lines holds no maze" : ""}`,
    );
  }
  const graph = new RoomGraph(grid, tiling, cells);
  graph.faint = layout.faint;
  const rooms = new GraphRooms(graph);
  if (grid === "weave") placeBridges(graph, random);
  if (generator.needsRows) carveByRows(graph, (lattice) => generator.run(lattice, random));
  else generator.run(rooms, random);
  rooms.cells.fill(EMPTY, 0, graph.size);
  const ends = chosenEnds(graph, recipe);
  const inside = cleared.flatMap((role) => ends[role] ?? []).filter(({ side }) =>
    side === undefined
  );
  clearAround(graph, inside.map(({ room }) => room));
  if (share > 0) braid(rooms, random, share);
  placeOpenings(graph, ends);
  return graph;
}

/** The ends that do not depend on the passages. */
function chosenEnds(graph: RoomGraph, recipe: Recipe): { start?: End; goal?: End } {
  if (recipe.hasRandomEnds) {
    const [one, other] = twoBelow(graph.size, recipe.seed);
    return { start: { room: one }, goal: { room: other } };
  }
  // A word's own ends name the tips of its first letter and its last.
  const endFor = (role: "start" | "goal", place: Place): End => {
    const own = recipe.outline?.bridges && recipe.outline.ends?.[role];
    const isOwn = own && distanceOf(placeNamed(own, role), place) === 0;
    return isOwn ? asOpening(graph, endAt(graph, place)) : endAt(graph, place);
  };
  const start = recipe.start && endFor("start", recipe.start);
  const goal = recipe.goal ? endFor("goal", recipe.goal) : centreOfRings(graph, start);
  if (start && start.room === goal?.room) {
    // A spiky shape may have only one opening near both places.
    if (graph.tiling.shape && recipe.goal?.isOnOutline) return { start };
    throw new RangeError("Cannot make a puzzle: its start and its goal fall in the same room");
  }
  return { start, goal };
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
