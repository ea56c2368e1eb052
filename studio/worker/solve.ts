/** The jobs of the view Solve. @module */
import { encodePixels } from "../../core/image/codecs/png_encode.ts";
import { reduced } from "../../core/image/resize.ts";
import { puzzleMaker } from "../../core/api/generate_puzzle.ts";
import { endsMissing, standingDoubt } from "../../core/files/ends.ts";
import { counted } from "../../core/messages/wording.ts";
import type { RoutedGraph } from "../../core/rooms/room_graph.ts";
import { loadSearch } from "../../core/solve/load_search.ts";
import { DoubtfulPictureError } from "../../core/trace/doubtful_picture_error.ts";
import { lookAt } from "../../core/trace/trace_picture.ts";
import { drawSeed } from "../../core/util/random.ts";
import type { PicturePixels } from "../../mod.ts";
import { floored, middle, parsePoint, type Spot } from "../state/points.ts";
import { asLabel } from "../words.ts";
import { type Opened, opened, readOptions, type SolveInput } from "./opening.ts";
import { commandLine, type Commands, type Product, product, remembering } from "./products.ts";
import { svgOf, written } from "./written.ts";

export interface Solution {
  kind: Opened["kind"];
  verdict: "solved" | "no way" | "unsure";
  /** How long the way is, or why it is unsure. */
  detail: string;
  notes: string[];
  /** A puzzle's drawing, or else a picture of so many pixels or cells, on which the spots lie. */
  drawing: { svg: string } | { image: Product; width: number; height: number };
  start?: Spot;
  goal?: Spot;
  route?: Spot[];
  /** What could be ends. */
  candidates?: Spot[];
  commands: Commands;
}

export type AnswerFormat = "png" | "text";

interface Answer {
  solution: Solution;
  file(format: AnswerFormat): Promise<Product>;
}

/** The longer side of a picture for the screen. A maze of more cells is saved at that size too. */
const SCREEN_SIDE = 2000;

async function naming<Result>({ file }: SolveInput, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    (error as Error).message = `Cannot solve ${file.name}: ${(error as Error).message}`;
    throw error;
  }
}

const answered = remembering((input: SolveInput): Promise<Answer> =>
  naming(input, async () => {
    const found = await opened(input);
    if (found.kind === "puzzle") return await puzzleAnswer(input, found.puzzle);
    return await (found.kind === "cells" ? cellsAnswer(input, found) : tracedAnswer(input, found));
  })
);

/** Refuses a file that holds no maze and no picture, without the work of solving it. */
export async function check(input: SolveInput): Promise<void> {
  await naming(input, () => opened(input));
}

export async function solution(input: SolveInput): Promise<Solution> {
  return (await answered(input)).solution;
}

export async function answerFile(
  { format, ...input }: SolveInput & { format: AnswerFormat },
): Promise<Product> {
  return await (await answered(input)).file(format);
}

/** A new maze as SVG, which has to be traced like any drawing. */
export async function example(): Promise<string> {
  const { make } = await puzzleMaker({ grid: "polar", width: 9 }, asLabel);
  return await svgOf(make(drawSeed()), { markers: "none" });
}

async function puzzleAnswer({ file }: SolveInput, { graph }: RoutedGraph): Promise<Answer> {
  const route = graph.shortestRoute();
  const key = { graph, route };
  const lines = [commandLine("solve", file.name, { output: "answer.png" })];
  return {
    solution: {
      kind: "puzzle",
      verdict: route ? "solved" : "no way",
      detail: route ? counted(route.length - 1, "move") : "",
      notes: [],
      drawing: { svg: await svgOf(key) },
      commands: { lines, inputs: [file] },
    },
    file: () => written("answer.png", key, { format: "png" }),
  };
}

async function cellsAnswer(
  { settings, file }: SolveInput,
  { contents, ends }: Opened & { kind: "cells" },
): Promise<Answer> {
  const { grid, notes } = contents;
  const { width, height } = grid;
  const doubt = standingDoubt(contents, ends);
  const isUnsure = doubt !== undefined || endsMissing(contents, ends).length > 0;
  const search = isUnsure ? undefined : await loadSearch(contents, { ...ends, shortest: true });
  const found = search?.();
  const { start, goal } = found ?? ends;
  const fit = Math.max(width, height) > SCREEN_SIDE ? SCREEN_SIDE : undefined;
  const flags = { ...readOptions(settings), ...(ends.start || ends.goal) && ends, shortest: true };
  const picture = await written("answer.png", grid, { format: "png", fit });
  return {
    solution: {
      kind: "cells",
      verdict: !found ? "unsure" : found.way ? "solved" : "no way",
      detail: found?.way
        ? counted(found.way.moves, "move")
        : doubt?.message.split("\n")[0] ?? (found ? "" : "it does not show both of its ends"),
      notes,
      drawing: { image: picture, width, height },
      start: start && middle(start),
      goal: goal && middle(goal),
      commands: {
        lines: [
          commandLine("solve", file.name, { ...flags, fit, output: "answer.png" }),
          commandLine("solve", file.name, { ...flags, output: "answer.txt" }),
        ],
        inputs: [file],
      },
    },
    file: (format) => format === "png" ? Promise.resolve(picture) : written("answer.txt", grid, {}),
  };
}

async function tracedAnswer(
  { settings, file }: SolveInput,
  { picture }: Opened & { kind: "picture" },
): Promise<Answer> {
  const [start, goal] = [settings.from, settings.to].map(parsePoint).map((at) => at && floored(at));
  const options = { start, goal, invert: settings.invert };
  const look = await lookAt(picture, options);
  const lines = [commandLine("trace", file.name, { ...options, output: "answer.png" })];
  const shared = { kind: "picture" as const, commands: { lines, inputs: [file] } };
  const spotOf = ([x, y]: number[]): Spot => middle({ x, y });
  const traced = look.answer;
  const fileOf = async (): Promise<Product> => product("answer.png", [await traced.drawn()]);
  if (traced instanceof DoubtfulPictureError) {
    const candidates = traced.candidates.map(spotOf);
    const drawing = await forScreen(look.seen());
    const detail = traced.message;
    return {
      solution: {
        ...shared,
        verdict: "unsure",
        detail,
        notes: [],
        drawing,
        start,
        goal,
        candidates,
      },
      file: fileOf,
    };
  }
  const { width, height, solved, notes } = traced;
  return {
    solution: {
      ...shared,
      verdict: solved ? "solved" : "no way",
      detail: "",
      notes,
      drawing: settings.walls || !solved
        ? await forScreen(look.seen())
        : { image: file, width, height },
      start: spotOf(traced.start),
      goal: spotOf(traced.goal),
      route: traced.route?.map(spotOf),
    },
    file: fileOf,
  };
}

async function forScreen({ width, height, data }: PicturePixels): Promise<Solution["drawing"]> {
  const colours = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const factor = Math.ceil(Math.max(width, height) / SCREEN_SIDE);
  const small = reduced({ width, height, colours }, factor, { x: 0, y: 0, width, height });
  return { image: product("seen.png", [await encodePixels(small)]), width, height };
}
