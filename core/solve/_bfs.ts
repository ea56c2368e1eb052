/** Breadth-first search: every cell one move away, then two, and so on. @module */
import { CODES, type Grid } from "../grid/grid.ts";
import { traceBack } from "../grid/route.ts";
import { IndexList } from "../util/index_list.ts";
import { sliceFor } from "../util/slices.ts";
import { queuedSearch } from "./_few_lengths.ts";
import { canStepDiagonally, isLattice } from "./_lattice_check.ts";
import * as shared from "./solver.ts";
import type { Outcome, Search } from "./solver.ts";

const { EMPTY, GOAL, REACHED, EAST, NORTH, WEST, SOUTH } = CODES;
const isBesideGoal = shared.isBesideGoal;
const offerCell = shared.offerCell;

/** One search in progress. */
interface State {
  readonly grid: Grid;
  readonly start: number;
  /** What waits to be expanded is from `head` on. */
  readonly queue: IndexList;
  head: number;
  visited: number;
  /** The goal, once it is found, and the step that entered it. */
  goal: number;
  heading: number;
}

/** Expands the queue up to position `stop`, or until it finds a goal. */
type Expand = (state: State, stop: number) => void;

/** Diagonal steps cost more than straight ones, so with them the search spreads by cost. */
export function bfs(search: Search): Outcome {
  return canStepDiagonally(search) ? queuedSearch(search) : byMoves(search);
}

export function byMoves(search: Search): Outcome {
  const { grid, start, onProgress } = search;
  const queue = new IndexList();
  const slice = sliceFor(grid.cells.length);
  const state: State = { grid, start, queue, head: 0, visited: 1, goal: -1, heading: 0 };
  const hops = isLattice(search);
  if (hops) {
    for (let direction = 0; direction < 4; direction++) queue.push(exitOf(start, direction));
  } else queue.push(start);
  queue.reserve(8 * slice);
  const expander = (): Expand =>
    hops ? expandRooms : cellExpander(grid.cells, grid.stride, queue.items);
  let expand = expander();
  let dropped = 0;
  while (state.goal < 0 && state.head < queue.length) {
    const { items } = queue;
    // Drop the expanded cells when they outnumber the rest, so that only the frontier is kept.
    if (2 * state.head > queue.length) {
      items.copyWithin(0, state.head, queue.length);
      queue.length -= state.head;
      dropped += state.head;
      state.head = 0;
    }
    queue.reserve(4 * slice);
    if (queue.items !== items) expand = expander();
    expand(state, state.head + slice);
    onProgress?.(state.visited);
  }
  if (state.goal < 0) return { visited: state.visited };
  // Cell by cell, the one beside the goal is still at the queue's head.
  const expanded = hops ? state.visited : dropped + state.head + 1;
  if (hops) markLastDoors(state);
  return {
    visited: state.visited + 1,
    expanded,
    route: traceBack(grid, start, state.goal, state.heading),
  };
}

/**
 * Expands cell by cell, for as long as `queued` is the queue's array. In a process's first search, V8
 * compiles the closure's arrays in as constants. For later ones, they are read once into variables.
 */
function cellExpander(grid: Uint8Array, rowLength: number, queued: Int32Array): Expand {
  return (state, stop) => {
    const { queue } = state;
    const cells = grid;
    const items = queued;
    const stride = rowLength | 0;
    let head = state.head | 0;
    let tail = queue.length | 0;
    for (; head < tail && head < stop; head++) {
      const at = items[head];
      const east = cells[at + 1 | 0];
      const north = cells[at - stride | 0];
      const west = cells[at - 1 | 0];
      const south = cells[at + stride | 0];
      if (isBesideGoal(east, north, west, south)) break;
      tail = offerCell(items, tail, cells, at + 1 | 0, east, EAST);
      tail = offerCell(items, tail, cells, at - stride | 0, north, NORTH);
      tail = offerCell(items, tail, cells, at - 1 | 0, west, WEST);
      tail = offerCell(items, tail, cells, at + stride | 0, south, SOUTH);
    }
    state.visited += tail - queue.length;
    state.head = head;
    queue.length = tail;
    if (head < tail && head < stop) enterGoal(state, items[head]);
  };
}

/** The sides that come before the goal's are still reached. */
function enterGoal(state: State, at: number): void {
  const { cells, steps } = state.grid;
  let direction = EAST;
  for (; cells[at + steps[direction]] !== GOAL; direction++) {
    if (cells[at + steps[direction]] !== EMPTY) continue;
    cells[at + steps[direction]] = REACHED | direction;
    state.visited++;
  }
  state.goal = at + steps[direction];
  state.heading = direction;
}

/**
 * On a lattice the queue holds exits: a room and a direction in one number. There is space for
 * both, because the index of every room ends in the same bit as that of the start.
 */
function exitOf(room: number, direction: number): number {
  return room >> 1 << 2 | direction;
}

function roomOf(exit: number, start: number): number {
  return exit >>> 2 << 1 | start & 1;
}

/** On a lattice, each turn passes a door and enters the room behind it. */
function expandRooms(state: State, stop: number): void {
  const { grid: { cells, steps }, queue, start } = state;
  const { items } = queue;
  const stride = state.grid.stride | 0;
  let head = state.head | 0;
  let visited = state.visited | 0;
  let tail = queue.length | 0;
  while (head < tail && head < stop) {
    const exit = items[head++];
    const direction = exit & 3;
    const step = steps[direction];
    const door = roomOf(exit, start) + step | 0;
    if (cells[door] !== EMPTY) continue; // It was passed from its other side.
    cells[door] = REACHED | direction;
    visited++;
    const room = door + step | 0;
    const cell = cells[room];
    if (cell === GOAL) {
      state.goal = room;
      state.heading = direction;
      break;
    }
    if (cell !== EMPTY) continue;
    cells[room] = REACHED | direction;
    visited++;
    tail = offerExit(items, tail, cells[room + 1 | 0], exitOf(room, EAST));
    tail = offerExit(items, tail, cells[room - stride | 0], exitOf(room, NORTH));
    tail = offerExit(items, tail, cells[room - 1 | 0], exitOf(room, WEST));
    tail = offerExit(items, tail, cells[room + stride | 0], exitOf(room, SOUTH));
  }
  state.visited = visited;
  state.head = head;
  queue.length = tail;
}

/** Queues an exit without a branch, and returns the new tail, which moves only if its door is open. */
function offerExit(items: Int32Array, tail: number, door: number, exit: number): number {
  items[tail] = exit;
  return tail + +(door === EMPTY) | 0;
}

/**
 * Marks the waiting doors that are nearer than the goal, as a search cell by cell would have. Their rooms
 * are one hop nearer, and so of the other colour on a chessboard of rooms.
 */
function markLastDoors(state: State): void {
  const { grid, start, queue } = state;
  const colourOf = (room: number): number => grid.columnOf(room) + grid.rowOf(room) & 2;
  for (const exit of queue.view().subarray(state.head)) {
    const room = roomOf(exit, start);
    const door = room + grid.steps[exit & 3];
    if (grid.cells[door] !== EMPTY || colourOf(room) === colourOf(state.goal)) continue;
    grid.cells[door] = REACHED | exit & 3;
    state.visited++;
  }
}
