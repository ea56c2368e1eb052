/**
 * Depth-first search as a textbook has it, by recursion and by a loop. The real solvers do the same
 * on bytes. A test runs this text, and holds it to the steps that they record.
 *
 * @module
 */
import type { Moment } from "./_line_player.ts";

/** What one listing does at a moment. */
export interface Cue {
  /** The line that has just run, counting from 1. It is 0 once the search has returned. */
  line: number;
  /** `{p}` is the newest point on the stack, `{side}` its side, and `{next}` the point there. */
  says: string;
  /** Only the other listing runs a line now. */
  waits?: boolean;
}

export interface Listing {
  /** Blank lines keep each line level with its twin in the other listing. */
  code: string;
  /** The lines in which the two listings do the same thing by other means. */
  contrasts: number[];
  stackTitle: string;
  /** What stands before each point on the stack. */
  entry: string;
  cues: Record<Moment, Cue>;
}

/** The lines that are the same in both. */
const SHARED_CUES = {
  notGoal: { line: 5, says: "{p} is not a goal." },
  goal: { line: 5, says: "{p} is a goal: return true." },
  mark: { line: 6, says: "Mark {p} as part of the path." },
  side: { line: 7, says: "Try {side}." },
  next: { line: 8, says: "To the {side} lies {next}." },
  free: { line: 9, says: "{next} is free." },
  wall: { line: 9, says: "{next} is a wall." },
  marked: { line: 9, says: "{next} is marked already." },
  outside: { line: 9, says: "{next} is outside the maze." },
  noSide: { line: 7, says: "No side of {p} is left to try." },
  deadEnd: { line: 14, says: "Mark {p} as a dead end." },
};

const BEGUN = { line: 1, says: "The new call has its p at once.", waits: true };
const RESUMED = { line: 10, says: "The call for {p} goes on where it was.", waits: true };
const FAILED = { line: 0, says: "The first call returned false: no way.", waits: true };

const RECURSIVE: Listing = {
  code: `function findGoal(maze, p) {



  if (maze.get(p) === GOAL) return true;
  maze.set(p, PATH);
  for (const side of SIDES) {
    const next = beside(p, side);
    if (isFree(maze, next)) {
      if (findGoal(maze, next)) return true;

    }
  }
  maze.set(p, VISITED);
  return false;


}`,
  contrasts: [10, 15],
  stackTitle: "Stack of calls",
  entry: "findGoal",
  cues: {
    ...SHARED_CUES,
    start: { line: 1, says: "The first call is for the start, {p}." },
    push: { line: 10, says: "Call findGoal for {p}. The caller waits." },
    enter: { line: 1, says: "The call for {p} begins." },
    loop: BEGUN,
    top: BEGUN,
    pop: { line: 15, says: "Return false: that call is gone." },
    resume: { line: 10, says: "The call for {p} gets false." },
    topAgain: RESUMED,
    notGoalAgain: RESUMED,
    markAgain: RESUMED,
    unwind: { line: 10, says: "The call for {p} gets true, and returns it." },
    solved: { line: 0, says: "Every call has returned true.", waits: true },
    empty: FAILED,
    failed: FAILED,
  },
};

const RETURNED = { line: 0, says: "It has returned. Its stack holds the route.", waits: true };

const ITERATIVE: Listing = {
  code: `function findByLoop(maze, start) {
  const stack = [frame(start)];
  search: while (stack.length > 0) {
    const { p, sidesLeft } = stack.at(-1);
    if (maze.get(p) === GOAL) return true;
    maze.set(p, PATH);
    for (const side of sidesLeft) {
      const next = beside(p, side);
      if (isFree(maze, next)) {
        stack.push(frame(next));
        continue search;
      }
    }
    maze.set(p, VISITED);
    stack.pop();
  }
  return false;
}`,
  contrasts: [10, 11, 15],
  stackTitle: "Its own stack",
  entry: "frame",
  cues: {
    ...SHARED_CUES,
    start: { line: 2, says: "The first frame is for the start, {p}." },
    push: { line: 10, says: "Push a frame for {p}. The one below waits." },
    enter: { line: 11, says: "Go round again, for {p}." },
    loop: { line: 3, says: "The stack is not empty." },
    top: { line: 4, says: "The top frame is for {p}." },
    pop: { line: 15, says: "Pop: that frame is gone." },
    resume: { line: 3, says: "The stack is not empty." },
    topAgain: { line: 4, says: "The top frame is for {p} again." },
    notGoalAgain: { line: 5, says: "{p} is still not a goal." },
    markAgain: { line: 6, says: "{p} stays part of the path." },
    unwind: RETURNED,
    solved: RETURNED,
    empty: { line: 3, says: "The stack is empty." },
    failed: { line: 17, says: "Return false: no way." },
  },
};

/** By the name of the solver. */
export const LISTINGS: Record<string, Listing | undefined> = {
  recursive: RECURSIVE,
  iterative: ITERATIVE,
};
