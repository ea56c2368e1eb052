import { iconsOf, THEMES } from "../../../core/draw/themes.ts";
import { type GenerateOptions, gridKind } from "../../../core/generate/grid_kind.ts";
import { movedEnds } from "../../../core/generate/moved_ends.ts";
import { parseMoves } from "../../../core/generate/moves.ts";
import { GENERATORS } from "../../../core/generate/table.ts";
import type { Grid } from "../../../core/grid/grid.ts";
import { oneOf } from "../../../core/messages/names.ts";
import { parseSize } from "../../../core/messages/typed.ts";
import { quoted } from "../../../core/messages/wording.ts";
import { SHAPES } from "../../../core/rooms/shapes.ts";
import type { Arguments } from "../../arguments.ts";
import type { Command } from "../../command.ts";
import { WRITING_FLAGS } from "../../destination.ts";
import { ENDPOINT_FLAGS, typedEnds } from "../../endpoints.ts";
import { failure } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import type { Status } from "../../terminal/status.ts";
import { saveBatch } from "./batch.ts";

export const command: Command = {
  operands: ["[SIZE]"],
  flags: {
    algorithm: { alias: "a", value: "NAME", help: "the kind of maze (default: backtracker)" },
    seed: { value: "N", help: "0 to 4294967295: the same seed, the same maze" },
    braid: { value: "0..1", help: "the share of dead ends to open into loops" },
    halls: { value: "N", help: "open so many rectangular halls, as in a dungeon" },
    entrances: { help: "open the border at the start and the goal" },
    start: { value: "X,Y|WHERE", help: "start here, not at the bottom left" },
    goal: { value: "X,Y|WHERE", help: "end here, not at the top right" },
    origin: ENDPOINT_FLAGS.origin,
    farthest: { help: "start and end at the ends of the longest route" },
    ends: { value: "random", help: "start and end in any two rooms" },
    moves: { value: "MIN..MAX", help: "pass over seeds whose shortest path is not so long" },
    unsolvable: { help: "part the start from the goal by one wall" },
    count: { value: "N", help: "make N mazes, into 'maze{n}.txt' or a .jsonl" },
    unique: { help: "with --count, pass over a seed that repeats walls" },
    force: { help: "with --count and no --seed, replace files that exist" },
    grid: { value: "NAME", help: "square, hex, triangle, polar, weave, fitted, organic" },
    age: { value: "N", help: "a puzzle for a child of this age, in place of SIZE" },
    shape: { value: "NAME", help: "one of the shapes or icons below" },
    mask: { value: "FILE", help: "a picture or text whose dark parts get rooms" },
    "pdf-page": { value: "N", help: "the page of a mask that is a PDF" },
    text: { value: "WORD", help: "a word whose letters get rooms; \\n breaks it" },
    output: { alias: "o", value: "OUT", help: "write to this file, not to stdout" },
    ...WRITING_FLAGS,
  },
  lists: {
    Size: {
      WIDTHxHEIGHT: { summary: "in characters, walls included; for a puzzle, in rooms" },
      N: { summary: "a puzzle's rooms across, or the rings of a polar one" },
    },
    "Where a puzzle starts and ends": {
      "top, bottom, left, right": { summary: "an opening in that side" },
      "top-left, bottom-right...": { summary: "an opening in that corner" },
      "centre": { summary: "a room in the middle" },
      "X%,Y%": { summary: "so far from the top left" },
    },
    Algorithms: GENERATORS,
    "Shapes, and icons by theme": {
      shapes: { summary: Object.keys(SHAPES).join(", ") },
      ...Object.fromEntries(
        Object.entries(THEMES).map((
          [name, theme],
        ) => [name, { summary: iconsOf(theme).join(", ") }]),
      ),
    },
  },
  run,
};

async function run(args: Arguments, host: Host): Promise<number> {
  if (args.has("ends")) {
    oneOf("--ends", args.text("ends")!, ["random"]);
    args.refuse(["start", "goal", "farthest", "entrances"], "with --ends");
  }
  if (args.operands.length === 0 && !args.has("age")) {
    throw new Error(
      "maze generate needs SIZE, such as 41x21, or --age N\nSee: maze generate --help",
    );
  }
  if (["grid", "age", "shape", "mask", "text"].some((flag) => args.has(flag))) {
    return await (await import("./puzzle.ts")).generatePuzzles(args, host);
  }
  if (args.has("entrances")) args.refuse(["start", "goal", "farthest"], "with --entrances");
  if (args.has("farthest")) args.refuse(["start", "goal"], "with --farthest");
  if (args.has("unsolvable")) args.refuse(["moves"], "with --unsolvable, which leaves no path");
  const options = generateOptions(args);
  const ends = movedEnds({
    ...typedEnds(args),
    farthest: args.has("farthest"),
    random: args.has("ends"),
  });
  const kind = gridKind(options, ends);
  const cells = options.width * options.height;
  const make = (seed: number, status?: Status): Grid | undefined => {
    const show = (done: number): void =>
      status?.(() => `Generating: ${Math.floor(100 * done / cells)}%`);
    try {
      return kind.make(seed, show);
    } catch (error) {
      throw failure("generate", "the maze", error);
    }
  };
  return await saveBatch(args, host, {
    subject: options,
    make,
    demand: kind.demand,
    origin: ends.origin,
  });
}

function generateOptions(args: Arguments): GenerateOptions {
  const [typed] = args.operands;
  const { width, height } = parseSize(typed) ?? {};
  if (width === undefined || height === undefined) {
    throw new Error(
      `The size is ${quoted(typed)}, expected WIDTHxHEIGHT such as 41x21\n` +
        "One number is for a puzzle: add --grid square",
    );
  }
  return {
    width,
    height,
    algorithm: args.text("algorithm") as GenerateOptions["algorithm"],
    seed: args.number("seed"),
    braid: args.number("braid"),
    halls: args.number("halls"),
    entrances: args.has("entrances"),
    unsolvable: args.has("unsolvable"),
    moves: args.has("moves") ? parseMoves(args.text("moves")!) : undefined,
  };
}
