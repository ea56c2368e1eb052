/** A start and a goal that a file gives in numbers, above its rows, below them or in words. @module */
import { findGapPair } from "../../../grid/border_gaps.ts";
import { contains, indexAt } from "../../../grid/coordinates.ts";
import { EMPTY, GOAL, type Grid, isOpen, START } from "../../../grid/grid.ts";
import { findMarks } from "../../../grid/marks.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import type { FoundGrid } from "../../_found.ts";

export type Order = "x y" | "row column";

export interface Stated {
  /** Two points, or one. */
  numbers: number[];
  where: string;
  /** The order that the file's size or its names suggest. */
  likely?: Order;
  /** Whether they count rooms, which are every other cell. */
  inRooms?: boolean;
}

const ROLES = [
  "start|begin|entry|entrance|source|src|player|spawn|^s\\b",
  "goal|end|exit|finish|target|dest|^[eg]\\b",
];
/** After a name: `= (1, 2)`, `": {"x": 1, "y": 2}` or `Row: 1, startColumn: 2`. */
const PAIR =
  "[a-z_ ]{0,12}\\W{0,8}(?:[a-z]{1,6}\\W{1,5})?(\\d+)\\W{1,6}(?:[a-z_]*?(x|y|row|col)[a-z]*\\W{1,5})?(\\d+)\\b";

/** The two points that the words round a maze name, if they do. */
export function statedInWords(words: string): Stated | undefined {
  if (!/\d/.test(words)) return undefined;
  const [start, goal] = ROLES.map((names) =>
    new RegExp(`(?<![a-z])(?:${names})${PAIR}`, "im").exec(words)
  );
  if (!start || !goal) return undefined;
  const second = start[2]?.toLowerCase();
  const likely = second && (second === "y" || second === "row" ? "x y" : "row column");
  const numbers = [start[1], start[3], goal[1], goal[3]].map(Number);
  return { numbers, where: "the words beside it", likely: likely || undefined };
}

interface Sense {
  order: Order;
  /** The number of the first row and column. */
  base: number;
  ends: number[];
}

/** Every way to take the numbers that lands inside the grid. */
export function sensesOf(grid: Grid, stated?: Stated): Sense[] {
  if (!stated) return [];
  const { numbers, inRooms } = stated;
  const senses = [0, 1].flatMap((base) => {
    const [a, b, c, d] = numbers.map((number) => inRooms ? 2 * (number - base) + 1 : number - base);
    return [
      { order: "x y" as const, base, points: [{ x: a, y: b }, { x: c, y: d }] },
      { order: "row column" as const, base, points: [{ x: b, y: a }, { x: d, y: c }] },
    ];
  });
  return senses.flatMap(({ order, base, points }) => {
    const given = points.slice(0, numbers.length / 2);
    if (!given.every((point) => contains(grid, point))) return [];
    return { order, base, ends: given.map((point) => indexAt(grid, point, "top-left")) };
  });
}

/** Marks the points, in whichever sense lands on open cells. If that is not one, the reading is in doubt. */
export function withStatedEnds(found: FoundGrid, stated?: Stated): FoundGrid {
  if (!stated) return found;
  const { grid } = found;
  const { cells } = grid;
  const { numbers, where, likely } = stated;
  const { starts, goals } = findMarks(grid);
  if (starts.length > 0 && goals.length > 0) return found;
  // One point is the end that the maze lacks. If it lacks none, the numbers mean something else.
  const isSingle = numbers.length === 2;
  if (isSingle && starts.length + goals.length === 0 && findGapPair(grid)) return found;
  const roles = isSingle ? [starts.length > 0 ? GOAL : START] : [START, GOAL];
  const suits = (at: number, role: number): boolean =>
    (role === START ? starts : goals).length > 0
      ? cells[at] === role
      : isOpen(cells[at]) && !(isSingle && [START, GOAL].includes(cells[at]));
  const fitting = sensesOf(grid, stated).filter(({ ends }) =>
    ends.every((at, end) => suits(at, roles[end]))
  );
  const senses = fitting.filter(({ base }) => base === fitting[0].base);
  const isOne = senses.every(({ ends }) => String(ends) === String(senses[0].ends));
  const sense = isOne ? senses[0] : senses.find(({ order }) => order === likely);
  if (!sense) {
    const fault = isOne
      ? "are no start and goal as x y, nor as row column"
      : "could be x y or row column\nMark S and G in the rows in their place";
    const points = [numbers.slice(0, 2).join(" "), numbers.slice(2).join(" ")].join(" and ");
    const doubt = new MazeFormatError(`the points ${points}, from ${where}, ${fault}`);
    return isSingle ? found : { ...found, doubt: found.doubt ?? doubt };
  }
  for (const at of roles.includes(GOAL) ? goals : []) cells[at] = EMPTY;
  for (const end of [...roles.keys()].reverse()) cells[sense.ends[end]] = roles[end];
  const what = roles.map((role) => role === START ? "the start" : "the goal").join(" and ");
  const corner = sense.base === 1 ? "1 1 at the top left" : "the top left";
  const note = `took ${what} from ${where}, as ${sense.order} from ${corner}`;
  return { ...found, notes: [...found.notes, note] };
}
