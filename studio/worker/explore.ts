/** The jobs of the view Explore. @module */
import type { GridContents } from "../../core/files/contents.ts";
import { fileOf } from "../../core/files/input.ts";
import { readContents } from "../../core/files/read.ts";
import type { ChosenEndpoints } from "../../core/grid/endpoints.ts";
import { raceGenerators, raceSolvers, replayFile } from "../../core/replay/race.ts";
import { usualSpeed } from "../../core/replay/replay.ts";
import { type Attempt, compareSolvers } from "../../core/solve/compare.ts";
import type { GeneratorName, SolverName } from "../../mod.ts";
import type { Spot } from "../state/points.ts";
import { isDear, levelled } from "../state/ground.ts";
import { GROUND, PRICES } from "../state/settings.ts";
import { bytesOf, commandLine, type Commands, type Product, product } from "./products.ts";

export interface FieldInput {
  /** With the start and the goal in them, but for those in `ends`. */
  rows: string[];
  /** The ends on sand or water, where a letter would take the place of the price. */
  ends?: { start?: Spot; goal?: Spot };
  solvers: SolverName[];
  diagonal?: boolean;
}

/** Water's symbol in a file, where a row of tildes would be taken for a fence round the maze. */
const WATER = "w";

/** A file that lacks an end's letter does not show what its other symbols mean. */
const LEGEND = "wall=#,start=S,goal=G";

function fieldFile(rows: string[], name = "field.txt"): Product {
  const cells = rows.join("\n").replaceAll(GROUND.water, WATER);
  return product(name, [`${rows[0].length} ${rows.length}\n${cells}\n`]);
}

/** The ends as options, of the library and of the command. */
function endOptions({ ends = {} }: FieldInput): ChosenEndpoints & { legend?: string } {
  return ends.start || ends.goal ? { ...ends, origin: "top-left", legend: LEGEND } : {};
}

async function read(
  input: FieldInput,
): Promise<{ contents: GridContents; file: Product; costs?: string }> {
  const { rows } = input;
  const costs = rows.some((row) => [...row].some(isDear))
    ? `${GROUND.sand}=${PRICES.sand},${WATER}=${PRICES.water}`
    : undefined;
  const file = fieldFile(rows);
  const options = { costs, legend: endOptions(input).legend };
  const contents = await readContents(fileOf(bytesOf(file)), options) as GridContents;
  return { contents, file, costs };
}

export interface Run extends Pick<Attempt, "name" | "visited" | "cost" | "gaveUp"> {
  path: Spot[];
  /** The field with the search's marks. */
  marked: string[];
  /** What the field has that this solver cannot take. */
  ignored: string[];
}

export async function compare(
  input: FieldInput,
): Promise<{ runs: Run[]; hasPrices: boolean; commands: Commands }> {
  const { rows, ends, solvers, diagonal = false } = input;
  const { contents, file, costs } = await read(input);
  const attempts = compareSolvers(contents, solvers, diagonal, ends);
  const flat = costs && attempts.some(({ tookPrices }) => !tookPrices)
    ? fieldFile(levelled(rows), "flat.txt")
    : undefined;
  const lines = attempts.map(({ name, tookPrices, tookDiagonals }) =>
    commandLine("solve", (tookPrices ? file : flat ?? file).name, {
      algorithm: name,
      costs: tookPrices && costs,
      diagonal: tookDiagonals,
      ...endOptions(input),
    })
  );
  const runs = attempts.map((
    { name, visited, cost, gaveUp, path, grid, tookPrices, tookDiagonals },
  ) => ({
    name,
    visited,
    cost,
    gaveUp,
    path: path.map(({ x, y }) => ({ x, y })),
    marked: grid.toString().split("\n"),
    ignored: [
      ...costs && !tookPrices ? ["prices"] : [],
      ...diagonal && !tookDiagonals ? ["diagonals"] : [],
    ],
  }));
  return {
    runs,
    hasPrices: Boolean(costs),
    commands: { lines, inputs: flat ? [file, flat] : [file] },
  };
}

export type RaceInput = FieldInput | { size: number; seed: number; makers: GeneratorName[] };

export interface Race {
  page: string;
  commands: Commands;
}

export async function race(input: RaceInput): Promise<Race> {
  const pageOf = async (replay: Parameters<typeof usualSpeed>[0], title: string): Promise<string> =>
    new TextDecoder().decode(
      await replayFile(replay, "html", { title, speed: usualSpeed(replay) }),
    );
  const output = "race.html";
  if ("makers" in input) {
    const { size, seed, makers } = input;
    const replay = raceGenerators({ width: size, height: size }, "html", seed, makers);
    const lines = [commandLine("replay", `${size}x${size}`, { algorithm: makers, seed, output })];
    const page = await pageOf(replay, `${size}x${size}, seed ${seed}`);
    return { page, commands: { lines, inputs: [] } };
  }
  const { contents, file, costs } = await read(input);
  const algorithm = input.solvers;
  const options = { diagonal: input.diagonal, ...endOptions(input) };
  const page = await pageOf(raceSolvers(contents, "html", options, algorithm), file.name);
  const lines = [commandLine("replay", file.name, { algorithm, costs, ...options, output })];
  return { page, commands: { lines, inputs: [file] } };
}
