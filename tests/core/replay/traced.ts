/** Running the text of a listing, with a note taken after each of its lines. */
import { type Maze, type Point, TextMaze } from "mazekit";
import { LISTINGS } from "../../../core/replay/_listings.ts";

const SIDES = [0, 1, 2, 3];

/** A line that ran, and the stack that it left: each point, and the side that it is trying. */
export interface Note {
  line: number;
  stack: string;
}

export interface Traced {
  found: boolean;
  notes: Note[];
  /** What each test of `isFree` met, or `undefined` outside the maze. */
  met: (string | undefined)[];
}

interface Frame {
  p: Point;
  side: number;
  sidesLeft: Iterator<number>;
}

/** The line as it is, with calls added that say when it has run. */
function withNotes(text: string, line: number, solver: string): string {
  const note = `note(${line});`;
  const rules: [RegExp, string][] = [
    [/^function findGoal.*/, `$& ${note}`],
    [/^function .*|^\s*\}?$/, "$&"],
    [/const stack = .*/, `$& watch(stack); ${note}`],
    [/if \(findGoal\((.*)\)\)/, `if (call(${line}, findGoal, $1))`],
    [/(if|while) \((.*)\)( \{| return true;)/, `$1 (note(${line}, $2))$3`],
    [/ of (\w+)\)/, ` of each(${line}, $1))`],
    [/return false;/, `${solver === "recursive" ? `leave(${line});` : note} $&`],
    [/continue .*/, `${note} $&`],
    [/;$/, `; ${note}`],
  ];
  const [pattern, replacement] = rules.find(([pattern]) => pattern.test(text))!;
  return text.replace(pattern, replacement);
}

/** Marks `maze` by the code that the page shows for `solver`, whose terms mean what the page says. */
export function runListing(solver: string, maze: Maze, start: Point): Traced {
  const notes: Note[] = [];
  const met: Traced["met"] = [];
  const frame = (p: Point): Frame => ({ p, side: -1, sidesLeft: SIDES.values() });
  let frames = [frame(start)];
  const note = (line: number, value?: boolean, stack = frames): boolean | undefined => {
    notes.push({ line, stack: stack.map(({ p, side }) => `${p}${side}`).join(" ") });
    return value;
  };
  const terms = {
    ...TextMaze,
    SIDES,
    frame,
    beside: (p: Point, side: number): Point => p.getAdjacentPoints()[side],
    isFree(maze: Maze, p: Point): boolean {
      const cell = maze.inBounds(p) ? maze.get(p) : undefined;
      met.push(cell);
      return cell === TextMaze.EMPTY || cell === TextMaze.GOAL;
    },
  };
  const hooks = {
    note,
    watch(stack: Frame[]): void {
      frames = stack;
    },
    leave: (line: number) => note(line, false, frames.slice(0, -1)),
    call(line: number, callee: (maze: Maze, p: Point) => boolean, maze: Maze, p: Point): boolean {
      frames.push(frame(p));
      note(line);
      const found = callee(maze, p);
      frames.pop();
      note(line);
      return found;
    },
    // A generator would close the sides that are left when the loop is broken off.
    each(line: number, sides: Iterable<number>): Iterable<number> {
      const iterator = sides[Symbol.iterator]();
      const next = (): IteratorResult<number> => {
        const result = iterator.next();
        frames.at(-1)!.side = result.done ? SIDES.length : result.value;
        note(line);
        return result;
      };
      return { [Symbol.iterator]: () => ({ next }) };
    },
  };
  const lines = LISTINGS[solver]!.code.split("\n");
  const code = lines.map((text, at) => withNotes(text, at + 1, solver)).join("\n");
  const scope = { ...terms, ...hooks };
  const search = new Function(...Object.keys(scope), `return ${code}`)(...Object.values(scope));
  return { found: search(maze, start), notes, met };
}
