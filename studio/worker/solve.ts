/** The jobs of the view Solve. @module */
import { puzzleMaker } from "../../core/api/generate_puzzle.ts";
import { counted } from "../../core/messages/wording.ts";
import type { RoutedGraph } from "../../core/rooms/room_graph.ts";
import { drawSeed } from "../../core/util/random.ts";
import { asLabel } from "../words.ts";
import { opened, type SolveInput } from "./opening.ts";
import { commandLine, type Product, remembering } from "./products.ts";
import type { Answer, AnswerFormat, Solution } from "./solution.ts";
import { cellsAnswer } from "./solve_cells.ts";
import { tracedAnswer } from "./solve_picture.ts";
import { svgOf, written } from "./written.ts";

/** A refusal of the library's, in the page's words. */
function plainly(message: string): string {
  return message.replace(/^Cannot solve: /, "")
    .replace(/^The legend/, asLabel("legend"))
    .replace(/^The costs have/, `${asLabel("costs")} has`)
    .replace("legend name", "kind of cell")
    .replace(/give (“.+?”) set to/, "set $1 to")
    .replace("set to latin1", "set to Western");
}

async function naming<Result>({ file }: SolveInput, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    (error as Error).message = `Cannot solve ${file.name}: ${plainly((error as Error).message)}`;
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
      isPlayable: Boolean(route),
      drawing: { svg: await svgOf(key) },
      commands: { lines, inputs: [file] },
    },
    file: () => written("answer.png", key, { format: "png" }),
  };
}
