/** Races of solvers or of generators, recorded to be watched. @module */
import { requireMakeable } from "../generate/grid_maze.ts";
import { GENERATORS } from "../generate/table.ts";
import type { PricedGrid } from "../grid/prices.ts";
import { namesOf, oneOf } from "../messages/names.ts";
import { grouped } from "../messages/wording.ts";
import type { SetUpOptions } from "../solve/set_up.ts";
import { chooseSolver, type SolverName, SOLVERS } from "../solve/table.ts";
import { drawSeed } from "../util/random.ts";
import { replayGif } from "./_gif.ts";
import { replayPage } from "./_page.ts";
import { recordGenerators, recordSearches } from "./_recording.ts";
import type { Replay } from "./replay.ts";

/** Where a replay is watched. On a `screen`, a window follows the walker. */
export type Medium = "screen" | "html" | "gif";

const MOST_RACERS = 12;
/** A page or a GIF shows every cell. */
const LONGEST_SIDE = 501;
/** Recording takes about a second for a million cells. */
const MOST_CELLS = 2001 * 2001;

export function raceSolvers(
  contents: PricedGrid,
  medium: Medium,
  options: SetUpOptions,
  names: string[] = usualRacers(Boolean(contents.cost), options),
): Replay {
  const { grid, cost } = contents;
  checkRace(grid, medium, names);
  refuseAny(names, GENERATORS, "makes mazes, so it takes a size such as 41x41, and no file");
  const racers = names.map((algorithm) => chooseSolver({ ...options, algorithm, cost }));
  return recordSearches(grid, racers, { ...options, cost });
}

/** Two solvers that can do what is asked, and do it differently. */
export function usualRacers(hasPrices: boolean, { diagonal }: SetUpOptions): SolverName[] {
  if (hasPrices) return ["dijkstra", "astar"];
  return diagonal ? ["bfs", "astar"] : ["recursive", "bfs"];
}

export function raceGenerators(
  size: { width: number; height: number },
  medium: Medium,
  seed = drawSeed(),
  names = ["backtracker", "prim"],
): Replay & { seed: number } {
  checkRace(size, medium, names);
  refuseAny(names, SOLVERS, "solves mazes, so it takes a file, and no size");
  const racers = names.map((name) => oneOf("algorithm", name, namesOf(GENERATORS)));
  requireMakeable(size.width, size.height);
  return { ...recordGenerators(size.width, size.height, racers, seed), seed };
}

/** The bytes of a page or a GIF. `speed` is in steps a second. */
export async function replayFile(
  replay: Replay,
  medium: "html" | "gif",
  { title, speed }: { title: string; speed: number },
): Promise<Uint8Array> {
  if (medium === "gif") return await replayGif(replay, speed);
  return new TextEncoder().encode(replayPage(replay, title, speed));
}

function checkRace(
  { width, height }: { width: number; height: number },
  medium: Medium,
  names: string[],
): void {
  if (names.length > MOST_RACERS) {
    throw new RangeError(`A race has at most ${MOST_RACERS} algorithms`);
  }
  if (medium === "screen" && width * height > MOST_CELLS) {
    throw new RangeError(
      `Cannot replay a maze: ${width}x${height} is past the limit of ${grouped(MOST_CELLS)} cells`,
    );
  }
  if (medium !== "screen" && Math.max(width, height) > LONGEST_SIDE) {
    throw new RangeError(
      `a page or a GIF takes up to ${LONGEST_SIDE}x${LONGEST_SIDE} cells, not ${width}x${height}`,
    );
  }
}

function refuseAny(names: string[], table: object, why: string): void {
  const stray = names.find((name) => Object.hasOwn(table, name));
  if (stray) throw new RangeError(`${stray} ${why}`);
}
