import { EAST, EMPTY, GOAL, Grid, NORTH, PATH, SOUTH, START, WALL, WEST } from "../../grid/grid.ts";
import type { RoomGraph } from "../../rooms/room_graph.ts";

/** A puzzle of square rooms as an ordinary maze. All round its outline is wall. */
export function gridOfPuzzle(graph: RoomGraph, route: readonly number[] = []): Grid {
  const grid = Grid.filled(2 * graph.tiling.columns + 1, 2 * graph.tiling.rows + 1, WALL);
  const { cells, steps } = grid;
  const indexOf = (room: number): number =>
    grid.index(2 * graph.centre(room).x, 2 * graph.centre(room).y);
  const doorOf = (room: number, side: number): number =>
    indexOf(room) + steps[[NORTH, EAST, SOUTH, WEST][side]];
  for (let room = 0; room < graph.size; room++) {
    cells[indexOf(room)] = EMPTY;
    for (let side = 0; side < 4; side++) {
      if (graph.through(room, side) >= 0) cells[doorOf(room, side)] = EMPTY;
    }
  }
  route.forEach((room, at) => {
    cells[indexOf(room)] = PATH;
    if (at > 0) cells[doorOf(room, graph.sideTo(room, route[at - 1]))] = PATH;
  });
  for (const [{ room, side }, marker] of [[graph.goal, GOAL], [graph.start, START]] as const) {
    cells[indexOf(room)] = marker;
    if (side !== undefined) cells[doorOf(room, side)] = EMPTY;
  }
  return grid;
}
