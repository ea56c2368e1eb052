/** Endpoints as the user types and reads them. @module */
import type { GridContents } from "../core/contents.ts";
import { chooseOrigin, indexAt, type Origin, pointAt } from "../core/grid/coordinates.ts";
import {
  type ChosenEndpoints,
  endpointIndex,
  MissingEndpointError,
  type Role,
} from "../core/grid/endpoints.ts";
import type { Grid } from "../core/grid/grid.ts";
import { Point } from "../core/grid/point.ts";
import type { Cost } from "../core/grid/prices.ts";
import type { MazeFormatError } from "../core/messages/maze_format_error.ts";
import { quoted } from "../core/messages/wording.ts";
import type { Arguments } from "./arguments.ts";
import type { Flag } from "./command.ts";
import { report } from "./errors.ts";
import type { Host } from "./host/host.ts";
import { linesOf } from "./terminal/input.ts";

export const ENDPOINT_FLAGS: Record<string, Flag> = {
  start: { value: "X,Y", help: "start here, in place of the file's S" },
  goal: { value: "X,Y", help: "end here, in place of the file's G" },
  origin: { value: "CORNER", help: "where 0,0 is: bottom-left (default) or top-left" },
};

/** What the endpoint flags say. */
export class EndpointFlags {
  readonly origin: Origin;
  readonly typed: ChosenEndpoints;

  constructor(args: Arguments) {
    this.origin = chooseOrigin(args.text("origin"));
    this.typed = { origin: this.origin };
    for (const role of ["start", "goal"] as const) {
      const text = args.text(role);
      if (text !== undefined) this.typed[role] = parsePoint(`--${role}`, text);
    }
  }

  /** Whether a doubt about a file still stands: one with no remedy is about its endpoints. */
  readonly leaves = (doubt: MazeFormatError): boolean =>
    doubt.suggestion !== undefined || !this.typed.start || !this.typed.goal;

  /** Calls `search` with the endpoints. If the maze lacks one, `orElse` is called, or a terminal asked. */
  async apply<Result>(
    host: Host,
    reading: GridContents,
    search: (endpoints: ChosenEndpoints) => Result | Promise<Result>,
    orElse?: () => Result,
  ): Promise<Result> {
    const chosen: ChosenEndpoints = { ...this.typed };
    try {
      return await search(chosen);
    } catch (error) {
      if (!(error instanceof MissingEndpointError)) throw error;
      if (orElse) return orElse();
      const lines = host.stdin.isTerminal && host.stderr.isTerminal && linesOf(host.stdin);
      for (const role of error.missing) {
        chosen[role] = lines && await this.#ask(host, lines, reading.grid, role) || undefined;
        if (chosen[role]) continue;
        throw new Error(
          `it has no ${error.missing.join(" and no ")}: give --start X,Y and --goal X,Y` +
            await advice(reading, chosen),
        );
      }
      return await search(chosen);
    }
  }

  async #ask(
    host: Host,
    lines: AsyncIterator<string, undefined>,
    grid: Grid,
    role: Role,
  ): Promise<Point | undefined> {
    const size = `${grid.width}x${grid.height}`;
    for (;;) {
      host.stderr.write(`Where is the ${role}? X,Y in ${size}, with 0,0 at the ${this.origin}: `);
      const { value: line } = await lines.next();
      if (line === undefined) return void host.stderr.write("\n");
      try {
        const point = parsePoint("That", line);
        endpointIndex(grid, role, point, this.origin);
        return point;
      } catch (error) {
        report(host, error);
      }
    }
  }
}

/** A last line with the flags that are likely to give a maze its endpoints. */
async function advice(
  { grid, invertible }: GridContents,
  chosen: ChosenEndpoints,
): Promise<string> {
  const { hasGapsIfSwapped, likelyEnds } = await import("../core/grid/likely_ends.ts");
  if (invertible && hasGapsIfSwapped(grid)) return "\nTry: --invert";
  const ends = likelyEnds(grid, chosen);
  if (!ends) return "";
  const [start, goal] = [ends.start, ends.goal].map((at) => pointAt(grid, at, chosen.origin));
  return `\nTry: --start ${start.x},${start.y} --goal ${goal.x},${goal.y}`;
}

/** Two whole numbers, as in `3,4`, `3 4` or `(3, 4)`. */
export function parsePair(text: string): [number, number] | undefined {
  const match = /^\s*\(?\s*(-?\d+)\s*[,\s]\s*(-?\d+)\s*\)?\s*$/.exec(text);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

export function parsePoint(what: string, text: string): Point {
  const pair = parsePair(text);
  if (!pair) throw new Error(`${what} is ${quoted(text)}, expected X,Y such as 1,1`);
  return new Point(...pair);
}

/** A file's prices, for points from the chosen origin. Its own count their rows from the bottom. */
export function pricesFrom(
  { grid, cost }: GridContents,
  { origin }: ChosenEndpoints,
): Cost | undefined {
  return cost && (({ x, y }) => cost(pointAt(grid, indexAt(grid, { x, y }, origin))));
}
