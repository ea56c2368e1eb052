/**
 * Depth-first search of rooms, as a finite automaton. Its state is the last step, and whether that
 * was a return. The state and the room's byte choose a word of a table, which says all that happens
 * next, so the loop has no branch that could be mispredicted. Nor has it a stack: each room keeps its way back.
 *
 * @module
 */
import { hasDirection, opposite } from "../../grid/grid.ts";
import * as bytes from "../../grid/packed/room_byte.ts";
import { STEPS_PER_CALL } from "../../util/slices.ts";
import type { Reached, RoomSearch } from "./_kernel.ts";

const { DONE, DOORS, FREE, GOAL_ROOM, MARK, ON_PATH, START_ROOM, stepOf, withStep } = bytes;

/** A state is a direction, plus this for a return. */
const BACK = 4;

/** A word of the table has the room's new byte, then the next state, the cells gained, and the step. */
const STATE_SHIFT = 8;
const STATE_BITS = 0b111 << STATE_SHIFT;
const GAIN_SHIFT = 11;
const STEP_SHIFT = 13;

/** What the walker does in a room. Without `moves` it has come to rest. */
interface Rule {
  room: number;
  state: number;
  /** The cells that it marks for the first time: a door, and perhaps the room behind it. */
  gain: number;
  moves: boolean;
}

function ruleFor(state: number, room: number): Rule {
  const heading = state & 3;
  const mark = room & MARK;
  if (mark === (state & BACK ? START_ROOM : GOAL_ROOM)) {
    return { room, state, gain: 0, moves: false };
  }
  if (state & BACK) return leave(room, stepOf(room), opposite(heading) + 1, 0);
  if (mark === FREE) return leave(room, heading, 0, 2);
  // It bounces off. A room that is done has tried this door from its own side.
  const gain = mark < DONE ? 1 : 0;
  return { room, state: BACK | opposite(heading), gain, moves: true };
}

/** Takes the first open door from the side `first` on, or else goes back the way that it `entered`. */
function leave(room: number, entered: number, first: number, gain: number): Rule {
  const back = opposite(entered);
  const doors = room & DOORS;
  for (let side = first; side < 4; side++) {
    if (side === back || !hasDirection(doors, side)) continue;
    return { room: doors | withStep(ON_PATH, entered), state: side, gain, moves: true };
  }
  return { room: doors | DONE, state: BACK | back, gain, moves: true };
}

function tableFor(steps: number[]): Int32Array {
  return new Int32Array(8 * 256).map((_, at) => {
    const { room, state, gain, moves } = ruleFor(at >> STATE_SHIFT, at & 0xff);
    const step = moves ? steps[state & 3] : 0;
    return room | state << STATE_SHIFT | gain << GAIN_SHIFT | step << STEP_SHIFT;
  });
}

interface Walker {
  at: number;
  /** The word that brought it here. */
  word: number;
  visited: number;
}

/** The start has no way back to keep, so its four sides are tried from here. */
export function deep({ packed, start, steps, onProgress }: RoomSearch): Reached {
  const { rooms } = packed;
  const walk = automaton(rooms, packed.across, tableFor(steps));
  const walker: Walker = { at: start, word: 0, visited: 1 };
  for (let side = 0; side < 4; side++) {
    if (!hasDirection(rooms[start], side)) continue;
    walker.at = start + steps[side];
    walker.word = side << STATE_SHIFT;
    while (walk(walker)) onProgress?.(walker.visited);
    if (walker.at === start) continue;
    const heading = walker.word >> STATE_SHIFT & 3;
    return { visited: walker.visited + 2, goal: { room: walker.at, heading } };
  }
  return { visited: walker.visited };
}

/** Takes a slice of steps. Returns false if the walker has come to rest, on a goal or at the start. */
type Walk = (walker: Walker) => boolean;

/**
 * Each step waits for the one before, so the four rooms around are fetched while the table is, and
 * the word then picks one of them. It is a closure because V8 compiles the arrays in as constants.
 */
function automaton(rooms: Uint8Array, across: number, table: Int32Array): Walk {
  return (walker) => {
    let at = walker.at | 0;
    let word = walker.word | 0;
    let room = rooms[at];
    let gained = 0;
    for (let left = STEPS_PER_CALL | 0; left > 0; left--) {
      const eastAndNorth = rooms[at + 1 | 0] | rooms[at - across | 0] << 8;
      const westAndSouth = rooms[at - 1 | 0] << 16 | rooms[at + across | 0] << 24;
      word = table[word & STATE_BITS | room];
      rooms[at] = word;
      const step = word >> STEP_SHIFT;
      if (step === 0) break;
      at = at + step | 0;
      const eightTimesHeading = word >> STATE_SHIFT - 3 & 0b11000;
      room = (eastAndNorth | westAndSouth) >> eightTimesHeading & 0xff;
      gained = gained + (word >> GAIN_SHIFT & 3) | 0;
    }
    walker.at = at;
    walker.word = word;
    walker.visited += gained;
    return word >> STEP_SHIFT !== 0;
  };
}
