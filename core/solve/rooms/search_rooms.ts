/** A search of a large lattice: a kernel runs on its rooms, and the answer is given in cells. @module */
import { PackedGrid } from "../../grid/packed/packed_grid.ts";
import type { Progress } from "../../util/progress.ts";
import { STEPS_PER_CALL } from "../../util/slices.ts";
import { StepStack } from "../../util/step_stack.ts";
import type { Outcome, Search } from "../solver.ts";
import { type SolverName, SOLVERS } from "../table.ts";
import { aimed } from "./_aimed.ts";
import { deep } from "./_deep.ts";
import type { Arrival, RoomSearch } from "./_kernel.ts";
import { wide } from "./_wide.ts";
import * as bytes from "../../grid/packed/room_byte.ts";

const { DONE, DOORS, ON_PATH, markLetters, stepOf, withStep } = bytes;
const KERNELS = { deep, wide, aimed };

/** Packs a grid, searches it and marks its cells. If it is no lattice, nothing changes. */
export function searchAsRooms(name: SolverName, search: Search): Outcome | undefined {
  const { grid, start } = search;
  const column = grid.columnOf(start) % 2;
  const row = grid.rowOf(start) % 2;
  // Inside a frame the rooms are at odd places, and the start may be a gap in it.
  const framed = column + row === 1 ? packedFor(search, 1, 1) : undefined;
  const packed = framed ?? packedFor(search, column, row);
  if (!packed) return undefined;
  packed.placeEnds(search);
  const outcome = searchRooms(name, packed, search.onProgress);
  for (let row = 0; row < grid.height; row++) grid.cells.set(packed.row(row), grid.index(0, row));
  return outcome;
}

function packedFor(search: Search, column: number, row: number): PackedGrid | undefined {
  const { grid } = search;
  const packed = PackedGrid.sized(grid.width, grid.height, column, row);
  return packed?.canHave(search) && packed.pack((row) => grid.row(row)) ? packed : undefined;
}

/** Searches between the ends that were placed, with a solver that has a kernel. */
export function searchRooms(name: SolverName, packed: PackedGrid, onProgress?: Progress): Outcome {
  const { across, rooms } = packed;
  const { start: startCell, goals: [firstGoal] } = packed.ends!;
  const start = packed.roomAt(startCell);
  const search = { packed, start, steps: [1, -across, -1, across], onProgress };
  const kernel = SOLVERS[name].kernel!;
  const found = KERNELS[kernel](search);
  packed.letters = markLetters(kernel === "deep");

  // The room outside a gap is no cell, and the step to or from it no move.
  const early = packed.isInFrame(startCell) ? 1 : 0;
  const late = found.goal && packed.isInFrame(firstGoal) ? 1 : 0;
  const visited = found.visited - early - late;
  if (!found.goal) {
    rooms[start] = rooms[start] & DOORS | DONE;
    return { visited };
  }
  const way = traceRooms(search, found.goal);
  const route = {
    goal: late ? firstGoal : packed.indexOf(found.goal.room),
    moves: 2 * way.length - early - late,
    diagonals: 0,
    direction: (move: number) => way.at(way.length - 1 - (move + early >> 1)),
  };
  return found.waiting ? { visited, expanded: visited - found.waiting, route } : { visited, route };
}

/** Follows the entering steps back to the start, and marks each room with the step that leaves it. */
function traceRooms(
  { packed, start, steps }: RoomSearch,
  goal: Arrival,
): StepStack {
  const { rooms } = packed;
  const way = new StepStack(rooms.length);
  const trace = { ...goal };
  while (trace.room !== start) stepBack(trace, way, rooms, steps, start);
  return way;
}

function stepBack(
  trace: Arrival,
  way: StepStack,
  rooms: Uint8Array,
  steps: number[],
  start: number,
): void {
  let { room: at, heading } = trace;
  way.prepare();
  for (let left = STEPS_PER_CALL | 0; left > 0 && at !== start; left--) {
    way.push(heading);
    at = at - steps[heading] | 0;
    const room = rooms[at];
    rooms[at] = room & DOORS | withStep(ON_PATH, heading);
    heading = stepOf(room);
  }
  trace.room = at;
  trace.heading = heading;
}
