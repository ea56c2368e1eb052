/** Endpoints as the user types and reads them. @module */
import type { GridContents } from "../core/files/contents.ts";
import { endsMissing, marginFault, suggestEnds } from "../core/files/ends.ts";
import { chooseOrigin } from "../core/grid/coordinates.ts";
import { type ChosenEndpoints, endpointIndex, type Role } from "../core/grid/endpoints.ts";
import type { PointLike } from "../core/grid/point.ts";
import { parsePair } from "../core/messages/typed.ts";
import { quoted } from "../core/messages/wording.ts";
import type { Arguments } from "./arguments.ts";
import { report } from "./errors.ts";
import type { Flag } from "./flags.ts";
import type { Host } from "./host/host.ts";
import { asFlags } from "./spelling.ts";
import { linesFrom } from "./terminal/input.ts";

export const ENDPOINT_FLAGS: Record<string, Flag> = {
  start: { value: "X,Y", help: "start here, in place of the file's S" },
  goal: { value: "X,Y", help: "end here, in place of the file's G" },
  origin: { value: "CORNER", help: "where 0,0 is: bottom-left (default) or top-left" },
};

/** What the endpoint flags say. */
export function typedEnds(args: Arguments): ChosenEndpoints {
  const origin = chooseOrigin(args.text("origin"));
  const [start, goal] = ["start", "goal"].map((flag) => {
    const text = args.text(flag);
    return text === undefined ? undefined : parsePoint(`--${flag}`, text);
  });
  return { origin, start, goal };
}

/** `typed`, and the ends that the maze still lacks, for which a terminal is asked. */
export async function completeEnds(
  host: Host,
  contents: GridContents,
  typed: ChosenEndpoints,
): Promise<ChosenEndpoints> {
  const fault = marginFault(contents, typed);
  if (fault) throw new Error(`${fault}\nTry: --keep-margin`);
  const chosen = { ...typed };
  const missing = endsMissing(contents, typed);
  const lines = host.stdin.isTerminal && host.stderr.isTerminal && linesFrom(host.stdin);
  for (const role of missing) {
    if (lines) chosen[role] = await ask(host, lines, contents, role, chosen);
    if (chosen[role]) continue;
    const suggestion = await suggestEnds(contents, chosen);
    const advice = suggestion ? `\nTry: ${asFlags(suggestion)}` : "";
    throw new Error(
      `it has no ${missing.join(" and no ")}: give --start X,Y and --goal X,Y${advice}`,
    );
  }
  return chosen;
}

async function ask(
  host: Host,
  lines: AsyncIterator<string, undefined>,
  { grid }: GridContents,
  role: Role,
  { origin }: ChosenEndpoints,
): Promise<PointLike | undefined> {
  const size = `${grid.width}x${grid.height}`;
  for (;;) {
    host.stderr.write(`Where is the ${role}? X,Y in ${size}, with 0,0 at the ${origin}: `);
    const { value: line } = await lines.next();
    if (line === undefined) return void host.stderr.write("\n");
    try {
      const point = parsePoint("That", line);
      endpointIndex(grid, role, point, origin);
      return point;
    } catch (error) {
      report(host, error);
    }
  }
}

function parsePoint(what: string, text: string): PointLike {
  const pair = parsePair(text);
  if (!pair) throw new Error(`${what} is ${quoted(text)}, expected X,Y such as 1,1`);
  return { x: pair[0], y: pair[1] };
}
