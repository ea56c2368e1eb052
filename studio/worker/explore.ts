/** The jobs of the view Explore. @module */
import type { GridContents } from "../../core/files/contents.ts";
import { fileOf } from "../../core/files/input.ts";
import { readContents } from "../../core/files/read.ts";
import { raceGenerators, raceSolvers, replayFile, usualRacers } from "../../core/replay/race.ts";
import { usualSpeed } from "../../core/replay/replay.ts";
import { type Attempt, compareSolvers } from "../../core/solve/compare.ts";
import { SOLVERS } from "../../core/solve/table.ts";
import type { GeneratorName, SolverName } from "../../mod.ts";
import type { Spot } from "../state/points.ts";
import { GROUND, PRICES } from "../state/settings.ts";
import { bytesOf, commandLine, type Commands, type Product, product } from "./products.ts";

export interface FieldInput {
  /** With the start and the goal in them. */
  rows: string[];
  solvers: SolverName[];
  diagonal?: boolean;
}

function fieldFile(rows: string[], name = "field.txt"): Product {
  return product(name, [`${rows[0].length} ${rows.length}\n${rows.join("\n")}\n`]);
}

const isDear = (symbol: string): boolean => symbol === GROUND.sand || symbol === GROUND.water;

async function read(
  rows: string[],
): Promise<{ contents: GridContents; file: Product; costs?: string }> {
  const costs = rows.some((row) => [...row].some(isDear))
    ? `${GROUND.sand}=${PRICES.sand},${GROUND.water}=${PRICES.water}`
    : undefined;
  const file = fieldFile(rows);
  const contents = await readContents(fileOf(bytesOf(file)), { costs }) as GridContents;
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
  { rows, solvers, diagonal = false }: FieldInput,
): Promise<{ runs: Run[]; hasPrices: boolean; commands: Commands }> {
  const { contents, file, costs } = await read(rows);
  const attempts = compareSolvers(contents, solvers, diagonal);
  const level = (row: string): string => row.replace(/./g, (at) => isDear(at) ? GROUND.floor : at);
  const flat = costs && attempts.some(({ tookPrices }) => !tookPrices)
    ? fieldFile(rows.map(level), "flat.txt")
    : undefined;
  const lines = attempts.map(({ name, tookPrices, tookDiagonals }) =>
    commandLine("solve", (tookPrices ? file : flat ?? file).name, {
      algorithm: name,
      costs: tookPrices && costs,
      diagonal: tookDiagonals,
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
  /** The solvers that cannot take the field's prices, or cannot step diagonally. */
  leftOut: SolverName[];
  hasPrices: boolean;
  commands: Commands;
}

export async function race(input: RaceInput): Promise<Race> {
  const pageOf = async (replay: Parameters<typeof usualSpeed>[0], title: string): Promise<string> =>
    new TextDecoder().decode(
      await replayFile(replay, "html", { title, speed: usualSpeed(replay) }),
    );
  const output = "race.html";
  if (("makers" in input ? input.makers : input.solvers).length === 0) {
    throw new Error("Nobody is in the race\nTick at least one");
  }
  if ("makers" in input) {
    const { size, seed, makers } = input;
    const replay = raceGenerators({ width: size, height: size }, "html", seed, makers);
    const lines = [commandLine("replay", `${size}x${size}`, { algorithm: makers, seed, output })];
    const page = await pageOf(replay, `${size}x${size}, seed ${seed}`);
    return { page, leftOut: [], hasPrices: false, commands: { lines, inputs: [] } };
  }
  const { contents, file, costs } = await read(input.rows);
  const { diagonal } = input;
  const leftOut = input.solvers.filter((name) =>
    costs && !SOLVERS[name].prices || diagonal && !SOLVERS[name].diagonal
  );
  const able = input.solvers.filter((name) => !leftOut.includes(name));
  const needsStandIns = costs ? leftOut.length > 0 : able.length === 0;
  const standIns = needsStandIns ? usualRacers(contents, { diagonal }) : [];
  const algorithm = [...new Set([...able, ...standIns])];
  const page = await pageOf(raceSolvers(contents, "html", { diagonal }, algorithm), file.name);
  const lines = [commandLine("replay", file.name, { algorithm, costs, diagonal, output })];
  return { page, leftOut, hasPrices: Boolean(costs), commands: { lines, inputs: [file] } };
}
