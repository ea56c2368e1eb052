/** What `maze solve` prints. @module */
import { bold } from "@std/fmt/colors";
import { format as formatDuration } from "@std/fmt/duration";
import type { Grid } from "../../../core/grid/grid.ts";
import type { PackedGrid } from "../../../core/grid/packed/packed_grid.ts";
import type { PointLike } from "../../../core/grid/point.ts";
import { counted, grouped } from "../../../core/messages/wording.ts";
import type { Finding } from "../../../core/solve/solve_grid.ts";
import { type SolverName, SOLVERS } from "../../../core/solve/table.ts";
import { encodeAll } from "../../../core/util/bytes.ts";
import type { Host } from "../../host/host.ts";

export interface SolveReport {
  result: Finding<Grid | PackedGrid>;
  algorithm: SolverName;
  /** Whether its cells have prices. */
  priced: boolean;
  /** Whether two moves make one of a micromouse's. */
  micromouse: boolean;
  ms: Stopwatch["ms"];
}

/** The time that each phase took. */
export class Stopwatch {
  readonly ms = { read: 0, solve: 0, write: 0 };

  async time<Result>(
    phase: keyof Stopwatch["ms"],
    work: () => Result | Promise<Result>,
  ): Promise<Result> {
    const began = performance.now();
    const result = await work();
    this.ms[phase] = performance.now() - began;
    return result;
  }
}

/** A time in words, to the millisecond. */
export function duration(ms: number): string {
  return formatDuration(Math.round(ms), { ignoreZero: true }) || "under 1ms";
}

export function summary({ result, algorithm, priced, micromouse, ms }: SolveReport): string {
  const { grid, visited, way } = result;
  const ends = `from ${result.start} to ${result.goal}`;
  const effort = `${algorithm} visited ${counted(visited, "cell")} of the ` +
    `${grid.width}x${grid.height} maze in ${duration(ms.solve)}` +
    (result.steps === undefined ? "." : `, in ${counted(result.steps, "step")}.`);
  if (!way) {
    if (result.gaveUp) {
      return `${bold("Gave up")} on the way ${ends}: the wall led back to where it began.\n` +
        `There may still be a path: -a tremaux finds any.\n${effort}\n`;
    }
    const { nearest } = result;
    const near = nearest
      ? ` The nearest cell is ${nearest.at}, ${counted(nearest.moves, "move")} away.`
      : "";
    return `${bold("No path")} ${ends}.${near}\n${effort}\n`;
  }

  const { moves, cost } = way;
  const length = counted(moves, "move") +
    (cost === moves && !priced
      ? ""
      : ` (cost ${Number.isInteger(cost) ? grouped(cost) : cost.toFixed(2)})`) +
    (micromouse ? ` (${moves / 2} from cell to cell)` : "");
  const claim = SOLVERS[algorithm].shortest || moves <= 1
    ? `This is a ${priced ? "cheapest" : "shortest"} path.`
    : "It is not known to be the shortest: --shortest finds that.";
  return `${bold("Solved")} in ${length} ${ends}.\n${claim}\n${effort}\n`;
}

/** Milliseconds for JSON, to a tenth. */
export function tenths(ms: number): number {
  return Math.round(ms * 10) / 10;
}

export function printJson(host: Host, report: SolveReport, withPath: boolean): void {
  for (const chunk of encodeAll(jsonPieces(report, withPath))) host.stdout.write(chunk);
}

function* jsonPieces(report: SolveReport, withPath: boolean): Generator<string> {
  const { result, algorithm, micromouse, ms } = report;
  const pair = ({ x, y }: PointLike): number[] => [x, y];
  const { grid, way, nearest: near } = result;
  const moves = way ? way.moves : null;
  const fields = JSON.stringify({
    solved: way !== undefined,
    algorithm,
    width: grid.width,
    height: grid.height,
    start: pair(result.start),
    goal: pair(result.goal),
    moves,
    cost: way ? way.cost : null,
    cellMoves: micromouse ? moves && moves / 2 : undefined,
    nearest: near &&
      {
        at: pair(near.at),
        moves: near.moves,
        path: withPath ? [...near.path()].map(pair) : undefined,
      },
    visited: result.visited,
    expanded: result.expanded ?? result.visited,
    steps: result.steps,
    gaveUp: result.gaveUp,
    ms: { read: tenths(ms.read), solve: tenths(ms.solve), write: tenths(ms.write) },
    path: withPath && !way ? null : undefined,
  });
  if (!withPath || !way) return yield `${fields}\n`;
  // A path may have millions of points, so it is never held whole.
  let before = `${fields.slice(0, -1)},"path":[`;
  for (const point of way.path()) {
    yield `${before}[${pair(point)}]`;
    before = ",";
  }
  yield "]}\n";
}
