/** A* on rooms, with the three stacks that astar.ts explains. @module */
import { STEPS_PER_CALL } from "../../util/slices.ts";
import type { GoalBox } from "../_goal_box.ts";
import type { Reached, RoomSearch } from "./_kernel.ts";
import * as bytes from "../../grid/packed/room_byte.ts";
import * as stacking from "../queues/_three_stacks.ts";
import * as kernel from "./_kernel.ts";

const { DOORS, GOAL_ROOM, MARK } = bytes;
const { ARRIVALS, EXITS_SHIFT, HALVES_SHIFT } = kernel;
const offerSides = stacking.offerSides;
const pop = stacking.pop;

interface State {
  readonly box: GoalBox;
  readonly stacks: stacking.ThreeStacks;
  /** The last room that was arrived in, or -1 if none is left, and its word. */
  at: number;
  word: number;
  halves: number;
}

export function aimed({ packed, start, onProgress }: RoomSearch): Reached {
  const { rooms, across } = packed;
  const goals = Array.from(packed.ends!.goals, (goal) => packed.roomAt(goal));
  const stacks = new stacking.ThreeStacks();
  const word = (rooms[start] & DOORS) << EXITS_SHIFT;
  const box = stacking.boxInRows(goals, across);
  const state: State = { box, stacks, at: start, word, halves: 0 };
  do {
    stacks.reserve(8 * STEPS_PER_CALL, () => true);
    onProgress?.(state.halves >>> 1);
  } while (advance(state, rooms, across));
  const goal = state.at < 0 ? undefined : { room: state.at, heading: stacks.items[stacks.tops[0]] };
  return kernel.tally(state.halves, stacking.waitingPlaces(stacks).map((at) => rooms[at]), goal);
}

/** Takes a slice of steps. Returns false when it stands on a goal, or none is left. */
function advance(state: State, rooms: Uint8Array, across: number): boolean {
  const { box, stacks } = state;
  const { items, tops } = stacks;
  let at = state.at | 0;
  let word = state.word | 0;
  let nearest = tops[0];
  let halves = 0;
  let stepsLeft = STEPS_PER_CALL | 0;
  for (; stepsLeft > 0; stepsLeft--) {
    nearest = pop(stacks, offerSides(stacks, box, nearest, word >> EXITS_SHIFT, at, across | 0));
    if (nearest < 0) break;
    at = items[nearest + 1 | 0];
    const room = rooms[at];
    if ((room & MARK) === GOAL_ROOM) break;
    word = ARRIVALS[items[nearest] << 8 | room];
    rooms[at] = word;
    halves = halves + (word >> HALVES_SHIFT) | 0;
  }
  if (nearest >= 0) tops[0] = nearest;
  state.at = nearest < 0 ? -1 : at;
  state.word = word;
  state.halves += halves;
  return stepsLeft === 0;
}
