/** What `maze solve` was asked to do. @module */
import type { SolveOptions } from "../../../core/solve/solve_grid.ts";
import type { Destination } from "../../writing.ts";
import type { SolveReport, Stopwatch } from "./report.ts";

export interface Job {
  options: SolveOptions & Pick<SolveReport, "algorithm">;
  target?: Destination;
  stopwatch: Stopwatch;
}
