/** A start and a goal that a file gives in numbers: in its header, or in the words round it. @module */
import { contains, indexAt } from "../../../grid/coordinates.ts";
import { placeEndpoints } from "../../../grid/endpoints.ts";
import { GOAL, type Grid, isOpen, START } from "../../../grid/grid.ts";
import { findMarks } from "../../../grid/marks.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import type { Source } from "../../source.ts";
import type { Header } from "../unwrap/header.ts";

const PAIR = "\\w*\\s*[:=]?\\s*[[({]?\\s*(\\d+)\\s*[,\\s]\\s*(\\d+)";

export function placeStatedEnds(grid: Grid, header: Header | undefined, source: Source): void {
  if (header && header.points.length > 0) {
    const fault = placePoints(grid, header.points, "the header", source);
    if (fault) throw new MazeFormatError(`begins a header with ${fault}`, header.line);
    return;
  }
  const words = [...source.asides].join("\n");
  if (!/\d/.test(words)) return;
  const points = ["start|begin|entry|entrance|source|src", "goal|end|exit|finish|target|dest"]
    .flatMap((names) =>
      new RegExp(`\\b(?:${names})${PAIR}`, "i").exec(words)?.slice(1).map(Number) ?? []
    );
  const { starts, goals } = findMarks(grid);
  if (points.length < 4 || starts.length > 0 && goals.length > 0) return;
  const fault = placePoints(grid, points, "the words beside it", source);
  if (fault) source.doubt ??= new MazeFormatError(`the words beside it give ${fault}`);
}

/** Marks two points, as `x y` or as `row column`: whichever lands on open cells. Else says why not. */
function placePoints(
  grid: Grid,
  [a, b, c, d]: number[],
  where: string,
  source: Source,
): string | undefined {
  const marks = findMarks(grid);
  const readings = [
    { order: "x y", ends: [{ x: a, y: b }, { x: c, y: d }] },
    { order: "row column", ends: [{ x: b, y: a }, { x: d, y: c }] },
  ].filter(({ ends }) => ends.every((end) => contains(grid, end)))
    .map(({ order, ends }) => ({ order, ends: ends.map((end) => indexAt(grid, end, "top-left")) }))
    .filter(({ ends }) => ends.every((at) => isOpen(grid.cells[at])))
    .filter(({ ends: [start, goal] }) =>
      (marks.starts.length === 0 || grid.cells[start] === START) &&
      (marks.goals.length === 0 || grid.cells[goal] === GOAL)
    );
  const given = `the points ${a} ${b} and ${c} ${d}`;
  if (readings.length === 0) {
    return `${given}, which are no start and goal as x y, nor as row column`;
  }
  const [{ order, ends: [start, goal] }] = readings;
  if (readings.some(({ ends }) => ends[0] !== start || ends[1] !== goal)) {
    return `${given}, which could be x y or row column\nMark S and G in the rows in their place`;
  }
  placeEndpoints(grid, marks, { start, goals: [goal] });
  source.note(`took the start and the goal from ${where}, as ${order} from the top left`);
}
