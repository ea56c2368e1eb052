import { generateWithProgress } from "../../../core/generate.ts";
import { type GeneratorName, GENERATORS } from "../../../core/generators/table.ts";
import {
  type ChosenEndpoints,
  findEndpoints,
  placeEndpoints,
} from "../../../core/grid/endpoints.ts";
import { farthestPair } from "../../../core/grid/farthest.ts";
import { type Grid, sizeFault } from "../../../core/grid/grid.ts";
import { findMarks } from "../../../core/grid/marks.ts";
import { gridOf, type Maze } from "../../../core/maze.ts";
import type { Progress } from "../../../core/util/progress.ts";
import { quoted } from "../../../core/messages/wording.ts";
import type { Arguments } from "../../arguments.ts";
import type { Command } from "../../command.ts";
import { ENDPOINT_FLAGS, EndpointFlags } from "../../endpoints.ts";
import { DONE, failure } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { withStatus } from "../../terminal/status.ts";
import { checkRoom } from "../../write_options.ts";
import { destination, saveGrid, WRITING_FLAGS } from "../../writing.ts";
import { batchOf, mazeLine, membersOf, numbered, saveLines } from "./batch.ts";

export const command: Command = {
  summary: "make a new maze, or a puzzle of any shape",
  operands: ["SIZE"],
  flags: {
    algorithm: { alias: "a", value: "NAME", help: "the kind of maze (default: backtracker)" },
    seed: { value: "N", help: "0 to 4294967295: the same seed, the same maze" },
    braid: { value: "0..1", help: "the share of dead ends to open into loops" },
    entrances: { help: "open the border at the start and the goal" },
    start: { value: "X,Y", help: "start here, not at the bottom left" },
    goal: { value: "X,Y", help: "end here, not at the top right" },
    origin: ENDPOINT_FLAGS.origin,
    farthest: { help: "start and end at the ends of the longest route" },
    count: { value: "N", help: "make N mazes, into 'maze{n}.txt' or a .jsonl" },
    grid: { value: "NAME", help: "a puzzle: square, hex, triangle, polar, weave" },
    shape: { value: "NAME", help: "circle, diamond, heart, hexagon, star, triangle" },
    mask: { value: "FILE", help: "a picture or text whose dark parts get rooms" },
    text: { value: "WORD", help: "a word whose letters get rooms" },
    output: { alias: "o", value: "OUT", help: "write to this file, not to stdout" },
    ...WRITING_FLAGS,
  },
  lists: {
    Size: {
      WIDTHxHEIGHT: { summary: "in characters, walls included; for a puzzle, in rooms" },
      N: { summary: "a puzzle's rooms across, or the rings of a polar one" },
    },
    Algorithms: GENERATORS,
  },
  examples: [
    ["generate 41x21", "print a new maze"],
    ["generate 61x41 -a wilson --seed 7 --braid 0.3 -o loops.txt", "save one with loops"],
    ["generate 31x31 --count 30 -o 'maze{n}.txt'", "make one for each of a class"],
    ["generate 25 --grid hex --shape heart -o heart.pdf", "make a puzzle to print"],
  ],
  run,
};

async function run(args: Arguments, host: Host): Promise<number> {
  if (["grid", "shape", "mask", "text"].some((flag) => args.has(flag))) {
    return await (await import("./puzzle.ts")).generatePuzzles(args, host);
  }
  const [size] = args.operands;
  const [, width, height] = (/^(\d+)[x×](\d+)$/i.exec(size) ?? []).map(Number);
  if (width === undefined) {
    throw new Error(
      `The size is ${
        quoted(size)
      }, expected WIDTHxHEIGHT such as 41x21\nOne number is for a puzzle: add --grid square`,
    );
  }
  if (args.has("entrances")) args.refuse(["start", "goal", "farthest"], "with --entrances");
  if (args.has("farthest")) args.refuse(["start", "goal"], "with --farthest");
  const endpoints = new EndpointFlags(args);
  const batch = batchOf(args);
  const options = {
    width,
    height,
    algorithm: args.text("algorithm") as GeneratorName | undefined,
    braid: args.number("braid"),
    entrances: args.has("entrances"),
  };
  const make = (seed: number, onProgress?: Progress): Maze => {
    const maze = generateWithProgress({ ...options, seed }, onProgress);
    moveEnds(gridOf(maze), args, endpoints.typed);
    return maze;
  };

  if (batch.isLines) {
    await saveLines(host, batch, (seed) => mazeLine(make(seed), seed, endpoints.origin));
  } else {
    const target = await destination(args, host, batch.output);
    if (!sizeFault(width, height)) checkRoom(target, width, height);
    for (const { seed, number } of membersOf(batch)) {
      const maze = await withStatus(
        host,
        (status) =>
          make(
            seed,
            (done) => status(() => `Generating: ${Math.floor(100 * done / (width * height))}%`),
          ),
      );
      await saveGrid(host, gridOf(maze), numbered(target, number));
    }
  }
  if (!args.has("seed")) host.stderr.write(`Made with --seed ${batch.seed}\n`);
  return DONE;
}

function moveEnds(grid: Grid, args: Arguments, typed: ChosenEndpoints): void {
  if (!args.has("farthest") && !typed.start && !typed.goal) return;
  const marks = findMarks(grid);
  try {
    const [start, goal] = args.has("farthest")
      ? farthestPair(grid, (args.number("braid") ?? 0) > 0)
      : [];
    const ends = start && goal ? { start, goals: [goal] } : findEndpoints(grid, marks, typed);
    if (placeEndpoints(grid, marks, ends)) throw new Error("the start and the goal are one cell");
  } catch (error) {
    throw failure("generate", "the maze", error);
  }
}
