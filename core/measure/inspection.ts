/** All that is measured of a grid or of a puzzle. @module */
import { missingEnds } from "../grid/endpoints.ts";
import type { Grid } from "../grid/grid.ts";
import { findMarks } from "../grid/marks.ts";
import type { RoomGraph } from "../rooms/room_graph.ts";
import type { GridName } from "../rooms/tiling.ts";
import { shortestWay } from "../solve/shortest_way.ts";
import { gridSurvey } from "./_grid_survey.ts";
import { measure, type Measures } from "./_measures.ts";
import { checkOwnPath, type MarkedPath, type Task } from "./answer.ts";
import type { Hardness } from "./hardness.ts";
import { surveyOf } from "./survey.ts";

/** The answer of `inspect`. A cell's neighbours are the four beside it. */
export interface Inspection extends Hardness {
  /** The number of columns. */
  width: number;
  /** The number of rows. */
  height: number;
  /** Cells that are not walls. */
  open: number;
  /** Open cells with one open neighbour. */
  deadEnds: number;
  /** Open cells with three or more open neighbours. */
  junctions: number;
  /** Connected groups of open cells. */
  regions: number;
  /** Independent cycles: edges − cells + regions. */
  loops: number;
  /** Whether there is one region and no loop. */
  perfect: boolean;
  /** The moves of a shortest path, or `null` without a path or without endpoints. */
  shortest: number | null;
  /** Present if the maze has a marked path, or was checked against another. */
  marked?: MarkedPath;
}

/** `inspect`, with endpoints that may replace the maze's own. */
export function inspectGrid(grid: Grid, task: Task): Inspection {
  const marks = findMarks(grid);
  const hasEnds = missingEnds(grid, marks, task).length === 0;
  const found = hasEnds ? shortestWay(grid, task, marks) : undefined;
  const shortest = found?.way && { moves: found.way.moves, places: found.places! };
  const { places, ...measures } = measure(gridSurvey(found?.grid ?? grid.clone()), shortest);
  const inspection = { width: grid.width, height: grid.height, open: places, ...measures };
  return marks.path === 0 ? inspection : { ...inspection, marked: checkOwnPath(grid, task) };
}

export type PuzzleInspection = { grid: GridName; rooms: number } & Omit<Measures, "places">;

/** The same measures, in rooms and passages. */
export function inspectPuzzle(graph: RoomGraph): PuzzleInspection {
  const route = graph.shortestRoute();
  const shortest = route && { moves: route.length - 1, places: () => route };
  const { places, ...measures } = measure(surveyOf(graph), shortest);
  return { grid: graph.grid, rooms: places, ...measures };
}
