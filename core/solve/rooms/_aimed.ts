/** A* on rooms, with the three stacks that astar.ts explains. @module */
import { STEPS_PER_CALL } from "../../util/slices.ts";
import { GoalBox } from "../_goal_box.ts";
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
  /** The last room that was arrived in, or -1 if none is left, with the step and its word. */
  at: number;
  heading: number;
  word: number;
  halves: number;
}

export function aimed({ packed, start, onProgress }: RoomSearch): Reached {
  const { rooms, across } = packed;
  const goals = Array.from(packed.ends!.goals, (goal) => packed.roomAt(goal));
  const grid = { columnOf: (at: number) => at % across, rowOf: (at: number) => at / across | 0 };
  const stacks = new stacking.ThreeStacks();
  const word = (rooms[start] & DOORS) << EXITS_SHIFT;
  const box = new GoalBox(grid, goals);
  const state: State = { box, stacks, at: start, heading: 0, word, halves: 0 };
  do {
    stacks.reserve(8 * STEPS_PER_CALL, () => true);
    onProgress?.(state.halves >>> 1);
  } while (advance(state, rooms, across));
  const goal = state.at < 0 ? undefined : { room: state.at, heading: state.heading };
  return kernel.tally(state.halves, stacking.waitingPlaces(stacks).map((at) => rooms[at]), goal);
}

/** Takes a slice of steps. Returns false when it stands on a goal, or none is left. */
function advance(state: State, rooms: Uint8Array, rowLength: number): boolean {
  const { box, stacks } = state;
  const { items, tops, bottoms } = stacks;
  const across = rowLength | 0;
  let at = state.at | 0;
  let word = state.word | 0;
  let halves = 0;
  let stepsLeft = STEPS_PER_CALL | 0;
  for (; stepsLeft > 0; stepsLeft--) {
    const row = at / across | 0;
    const column = at - Math.imul(row, across) | 0;
    offerSides(stacks, box, word >> EXITS_SHIFT, at, across, column, row);

    const pair = pop(tops, bottoms);
    at = pair < 0 ? -1 : items[pair + 1 | 0];
    if (at < 0) break;
    const room = rooms[at];
    if ((room & MARK) === GOAL_ROOM) {
      state.heading = items[pair];
      break;
    }
    word = ARRIVALS[items[pair] << 8 | room];
    rooms[at] = word;
    halves = halves + (word >> HALVES_SHIFT) | 0;
  }
  state.at = at;
  state.word = word;
  state.halves += halves;
  return stepsLeft === 0;
}
