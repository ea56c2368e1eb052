/** Breadth-first search: every cell one move away, then two, and so on. @module */
import * as codes from "../grid/grid.ts";
import { traceBack } from "../grid/route.ts";
import { IndexList } from "../util/index_list.ts";
import { STEPS_PER_CALL } from "../util/slices.ts";
import { dijkstra } from "./dijkstra.ts";
import { isLattice } from "./lattice_check.ts";
import type { Outcome, Search } from "./solver.ts";

const { EMPTY, GOAL, REACHED, EAST, NORTH, WEST, SOUTH } = codes;

/** One search in progress. */
interface State {
  readonly grid: codes.Grid;
  /** What waits to be expanded is from `head` on. */
  readonly queue: IndexList;
  head: number;
  visited: number;
  /** The goal, once it is found, and the step that entered it. */
  goal: number;
  heading: number;
}

/** Diagonal steps cost more than straight ones, so with them the search spreads by cost. */
export function bfs(search: Search): Outcome {
  if (search.diagonal) return dijkstra(search);
  const { grid, start, onProgress } = search;
  const queue = new IndexList();
  const state: State = { grid, queue, head: 0, visited: 1, goal: -1, heading: 0 };
  const expand = isLattice(search) ? expandRooms : expandCells;
  if (expand === expandCells) queue.push(start);
  else {
    for (let direction = 0; direction < 4; direction++) {
      queue.push(start + grid.steps[direction]);
      queue.push(direction);
    }
  }
  while (state.goal < 0 && state.head < queue.length) {
    // Drop the expanded cells when they outnumber the rest, so that only the frontier is kept.
    if (2 * state.head > queue.length) {
      queue.items.copyWithin(0, state.head, queue.length);
      queue.length -= state.head;
      state.head = 0;
    }
    queue.reserve(4 * STEPS_PER_CALL);
    expand(state, state.head + STEPS_PER_CALL);
    onProgress?.(state.visited);
  }
  const { goal, heading, visited } = state;
  return goal < 0
    ? { visited }
    : { visited: visited + 1, route: traceBack(grid, start, goal, heading) };
}

/** Expands the queue's cells up to position `stop`, or until one of them is beside a goal. */
function expandCells(state: State, stop: number): void {
  const { grid: { cells, stride, steps }, queue } = state, { items } = queue;
  let head = state.head, tail = queue.length;
  while (head < tail && head < stop) {
    const at = items[head++];
    const east = cells[at + 1],
      north = cells[at - stride],
      west = cells[at - 1],
      south = cells[at + stride];
    if (east === GOAL || north === GOAL || west === GOAL || south === GOAL) {
      state.heading = [east, north, west, south].indexOf(GOAL);
      state.goal = at + steps[state.heading];
      for (let direction = 0; direction < state.heading; direction++) {
        const next = at + steps[direction];
        tail = offerCell(items, tail, cells, next, cells[next], direction);
      }
      break;
    }
    tail = offerCell(items, tail, cells, at + 1, east, EAST);
    tail = offerCell(items, tail, cells, at - stride, north, NORTH);
    tail = offerCell(items, tail, cells, at - 1, west, WEST);
    tail = offerCell(items, tail, cells, at + stride, south, SOUTH);
  }
  state.visited += tail - queue.length;
  state.head = head;
  queue.length = tail;
}

/** Whether a cell is free cannot be predicted, so this writes always, and moves the tail only if it was. */
function offerCell(
  items: Int32Array,
  tail: number,
  cells: Uint8Array,
  next: number,
  cell: number,
  direction: number,
): number {
  const free = +(cell === EMPTY);
  cells[next] = cell ^ (-free & (EMPTY ^ REACHED ^ direction));
  items[tail] = next;
  return tail + free;
}

/**
 * `expandCells` on a lattice, where each turn passes a door and enters the room behind it. The
 * queue holds pairs: a door, and the direction through it.
 */
function expandRooms(state: State, stop: number): void {
  const { grid: { cells, stride, steps }, queue } = state, { items } = queue;
  let { head, visited } = state, tail = queue.length;
  while (head < tail && head < stop) {
    const door = items[head++], direction = items[head++];
    if (cells[door] !== EMPTY) continue; // It was passed from its other side.
    cells[door] = REACHED | direction;
    visited++;
    const room = door + steps[direction], cell = cells[room];
    if (cell === GOAL) {
      state.goal = room;
      state.heading = direction;
      break;
    }
    if (cell !== EMPTY) continue;
    cells[room] = REACHED | direction;
    visited++;
    tail = offerDoor(items, tail, cells, room + 1, EAST);
    tail = offerDoor(items, tail, cells, room - stride, NORTH);
    tail = offerDoor(items, tail, cells, room - 1, WEST);
    tail = offerDoor(items, tail, cells, room + stride, SOUTH);
  }
  state.visited = visited;
  state.head = head;
  queue.length = tail;
}

/** Queues a door without a branch, and returns the new tail, which moves only if it is open. */
function offerDoor(
  items: Int32Array,
  tail: number,
  cells: Uint8Array,
  door: number,
  direction: number,
): number {
  items[tail] = door;
  items[tail + 1] = direction;
  return tail + (+(cells[door] === EMPTY) << 1);
}
