/** A puzzle as JSON: version 2, or 3 where its rooms are cut to an outline. @module */
import type { Spot } from "../../image/picture.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { grouped } from "../../messages/wording.ts";
import { middleOf } from "../../rooms/cells.ts";
import { MAX_ROOMS, RoomGraph } from "../../rooms/room_graph.ts";
import { GRID_NAMES, type GridName, isOutlined, PITCHES, tilingOf } from "../../rooms/tiling.ts";
import { outlinedFields, outlinedRooms } from "./_outlined_puzzle.ts";
import { damaged, isPair, pairAt } from "./_puzzle_fields.ts";

/** A puzzle's JSON. Rooms are named by their places in `rooms`. */
export interface PuzzleJson {
  /** Always `mazekit`. */
  format: "mazekit";
  /** 3 for the grids `fitted` and `organic`, and else 2. */
  version: 2 | 3;
  /** The shape of its rooms. */
  grid: GridName;
  /** The columns and rows of the grid that the rooms are cut from, or its rings twice. */
  size: [number, number];
  /** The centre of each room, from the top left. Neighbours are about 1 apart. */
  rooms: [number, number][];
  /** The pairs of rooms that are joined. In a weave, two that are 2 apart pass under the room between. */
  passages: [number, number][];
  /** The room where it starts. */
  start: number;
  /** The room where it ends. */
  goal: number;
  /** The middles of the open sides of the start and the goal, or `null` for a room that has none. */
  openings: ([number, number] | null)[];
  /** In version 2: the rooms that only join the letters of a word. */
  faint?: number[];
  /** In version 3: where each passage goes through its wall. */
  doors?: [number, number][];
  /** In version 3: the direction that leads out of each opening. */
  facing?: ([number, number] | null)[];
  /** In version 3: the rings of the shape. A hole's runs against the clock. */
  outline?: [number, number][][];
  /** In version 3: the lines of the `outer` wall, of the `inner` ones, and of a word's `faint` bridges. */
  walls?: Record<"outer" | "inner" | "faint", [number, number][][]>;
  /** The rooms from the start to the goal, once it is solved. */
  route?: number[];
}

export function puzzleToJson(graph: RoomGraph, route?: readonly number[]): PuzzleJson {
  const { tiling, start, goal } = graph;
  const passages: [number, number][] = [];
  for (let room = 0; room < graph.size; room++) {
    for (let side = 0; side < graph.sides; side++) {
      if (graph.through(room, side) > room) passages.push([room, graph.through(room, side)]);
    }
  }
  return {
    format: "mazekit",
    version: tiling.shape ? 3 : 2,
    grid: graph.grid,
    size: [tiling.columns, tiling.rows],
    rooms: Array.from(graph.cells, (_, room) => pairAt(graph.centre(room))),
    passages,
    start: start.room,
    goal: goal.room,
    openings: [start, goal].map(({ room, side }) =>
      side === undefined ? null : pairAt(middleOf(tiling.edge(graph.cells[room], side)!))
    ),
    ...graph.faint && { faint: [...graph.faint] },
    ...tiling.shape && outlinedFields(graph, passages),
    ...route && { route: [...route] },
  };
}

const isNear = (spot: Spot, [x, y]: number[]): boolean => Math.hypot(spot.x - x, spot.y - y) < 0.1;

/** Throws a `MazeFormatError` that names the first field which is wrong. */
export function puzzleFromJson(json: unknown): { graph: RoomGraph; route?: number[] } {
  const fields = Object(json) as Record<string, unknown>;
  const { format, version, grid, size, rooms, passages, start, goal, openings, route } = fields;
  if (format !== "mazekit" || version !== 2 && version !== 3) {
    throw new MazeFormatError(
      'it is no puzzle, which has "format": "mazekit" and "version": 2 or 3',
    );
  }
  const names = GRID_NAMES.filter((name) => isOutlined(name) === (version === 3));
  const name = names.find((name) => name === grid);
  if (!name) throw damaged(`"grid" should be one of ${names.join(", ")}`);
  if (!Array.isArray(rooms) || rooms.length === 0 || !rooms.every(isPair)) {
    throw damaged('"rooms" should be a list of [x, y]');
  }
  const isRoom = (room: unknown): room is number =>
    Number.isInteger(room) && rooms[room as number] !== undefined;

  if (!Array.isArray(passages)) throw damaged('"passages" should be a list of pairs of rooms');
  const pairs = passages.map((pair, at) => {
    if (isPair(pair) && pair.every(isRoom)) return pair;
    throw damaged(`passage ${at} is no pair of rooms from 0 to ${rooms.length - 1}`);
  });
  const graph = version === 3
    ? outlinedRooms(name, fields, rooms, pairs)
    : roomsFrom(name, size, rooms);
  if (fields.faint !== undefined) {
    const { faint } = fields;
    if (!Array.isArray(faint) || !faint.every(isRoom)) throw damaged('"faint" should list rooms');
    graph.faint = new Set(faint);
  }
  if (name === "weave") { for (const [room, other] of pairs) tunnelBetween(graph, room, other); }
  pairs.forEach(([room, other], at) => {
    if (graph.sideTo(room, other) < 0) {
      throw damaged(`passage ${at} joins the rooms ${room} and ${other}, which are no neighbours`);
    }
    graph.join(room, graph.sideTo(room, other));
  });

  [graph.start, graph.goal] = [start, goal].map((room, at) => {
    if (!isRoom(room)) {
      throw damaged(`"${at ? "goal" : "start"}" should be a room from 0 to ${graph.size - 1}`);
    }
    const opening: unknown = openings === undefined ? undefined : Object(openings)[at] ?? null;
    if (opening === null) return { room };
    const side = Array.from({ length: graph.sides }, (_, side) => side).find((side) => {
      const edge = graph.beside(room, side) < 0 && graph.tiling.edge(graph.cells[room], side);
      return edge && (opening === undefined || isPair(opening) && isNear(middleOf(edge), opening));
    });
    if (side === undefined && opening !== undefined) {
      throw damaged(`opening ${at} is in no outer side of room ${room}`);
    }
    return { room, side };
  });
  if (route === undefined) return { graph };
  const isWalk = Array.isArray(route) && route[0] === start && route.at(-1) === goal &&
    route.every((room, at) =>
      isRoom(room) &&
      (at === 0 ||
        graph.sideTo(room, route[at - 1]) >= 0 &&
          graph.through(room, graph.sideTo(room, route[at - 1])) >= 0)
    );
  if (!isWalk) throw damaged('"route" does not lead by passages from the start to the goal');
  return { graph, route: [...route] };
}

function roomsFrom(grid: GridName, size: unknown, rooms: [number, number][]): RoomGraph {
  // Without a size, the grid is just large enough.
  const reach = (axis: number): number =>
    rooms.reduce((most, room) => Math.max(most, room[axis]), 0) / PITCHES[grid][axis];
  const [columns, rows] = size === undefined
    ? [0, 1].map((axis) => Math.ceil(reach(axis) / (grid === "polar" ? 2 : 1) + 0.01))
    : isPair(size)
    ? size
    : [];
  if (
    ![columns, rows].every((count) => Number.isInteger(count) && count > 0) ||
    columns * rows * (grid === "polar" ? 3 : 1) > 1.1 * MAX_ROOMS ||
    grid === "polar" && columns > 800
  ) {
    throw damaged(`"size" should be two whole numbers, for up to ${grouped(MAX_ROOMS)} rooms`);
  }
  const tiling = tilingOf(grid, columns, rows);
  const taken = new Uint8Array(tiling.count);
  return new RoomGraph(
    grid,
    tiling,
    Int32Array.from(rooms, (room, at) => {
      const cell = tiling.cellAt(...room);
      if (
        !(cell >= 0) || !isNear({ x: tiling.x(cell), y: tiling.y(cell) }, room) || taken[cell]++
      ) {
        throw damaged(`room ${at}, at ${room.join(", ")}, is no further room of a ${grid} grid`);
      }
      return cell;
    }),
  );
}

function tunnelBetween(graph: RoomGraph, room: number, other: number): void {
  for (let side = 0; side < 4; side++) {
    const bridge = graph.beside(room, side);
    const step = graph.cells[bridge] - graph.cells[room];
    if (
      bridge >= 0 && graph.beside(bridge, side) === other &&
      graph.tiling.beside(graph.cells[room], side) === graph.cells[bridge] &&
      graph.cells[other] === graph.cells[bridge] + step
    ) graph.tunnel(bridge, side);
  }
}
