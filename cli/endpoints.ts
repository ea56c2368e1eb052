/** Endpoints as the user types and reads them. @module */
import { chooseOrigin, type Origin } from "../core/grid/coordinates.ts";
import {
  type ChosenEndpoints,
  endpointIndex,
  MissingEndpointError,
  type Role,
} from "../core/grid/endpoints.ts";
import { Point } from "../core/grid/point.ts";
import { gridOf, type Maze } from "../core/maze.ts";
import { quoted } from "../core/util/wording.ts";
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
  readonly #typed: Partial<Record<Role, Point>> = {};

  constructor(args: Arguments) {
    this.origin = chooseOrigin(args.text("origin"));
    for (const role of ["start", "goal"] as const) {
      const text = args.text(role);
      if (text !== undefined) this.#typed[role] = parsePoint(`--${role}`, text);
    }
  }

  /** Calls `search` with the endpoints. If the maze lacks one, a terminal is asked for it. */
  async apply<Result>(
    host: Host,
    maze: Maze,
    search: (endpoints: ChosenEndpoints) => Result | Promise<Result>,
  ): Promise<Result> {
    const chosen: ChosenEndpoints = { ...this.#typed, origin: this.origin };
    try {
      return await search(chosen);
    } catch (error) {
      if (!(error instanceof MissingEndpointError)) throw error;
      const lines = host.stdin.isTerminal && host.stderr.isTerminal && linesOf(host.stdin);
      for (const role of error.missing) {
        chosen[role] = lines && await this.#ask(host, lines, maze, role) || undefined;
        if (chosen[role]) continue;
        throw new Error(
          `it has no ${error.missing.join(" and no ")}\n` +
            "Give --start X,Y and --goal X,Y, or mark S and G if the file is text",
        );
      }
      return await search(chosen);
    }
  }

  async #ask(
    host: Host,
    lines: AsyncIterator<string, undefined>,
    maze: Maze,
    role: Role,
  ): Promise<Point | undefined> {
    const size = `${maze.width()}x${maze.height()}`;
    for (;;) {
      host.stderr.write(`Where is the ${role}? X,Y in ${size}, with 0,0 at the ${this.origin}: `);
      const { value: line } = await lines.next();
      if (line === undefined) return void host.stderr.write("\n");
      try {
        const point = parsePoint("That", line);
        endpointIndex(gridOf(maze), role, point, this.origin);
        return point;
      } catch (error) {
        report(host, error);
      }
    }
  }
}

/** Two whole numbers, as in `3,4`, `3 4` or `(3, 4)`. */
export function parsePair(text: string): [number, number] | undefined {
  const match = /^\s*\(?\s*(-?\d+)\s*[,\s]\s*(-?\d+)\s*\)?\s*$/.exec(text);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

function parsePoint(what: string, text: string): Point {
  const pair = parsePair(text);
  if (!pair) throw new Error(`${what} is ${quoted(text)}, expected X,Y such as 1,1`);
  return new Point(...pair);
}
