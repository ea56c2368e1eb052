/** The answer to a picture that has to be traced. @module */
import { encodePixels } from "../../core/image/codecs/png_encode.ts";
import { reduced } from "../../core/image/resize.ts";
import { DoubtfulPictureError } from "../../core/trace/doubtful_picture_error.ts";
import { lookAt } from "../../core/trace/trace_picture.ts";
import type { PicturePixels } from "../../mod.ts";
import { floored, middle, parsePoint, type Spot } from "../state/points.ts";
import type { Opened, SolveInput } from "./opening.ts";
import { commandLine, type Product, product } from "./products.ts";
import { type Answer, SCREEN_SIDE, type Solution } from "./solution.ts";

export async function tracedAnswer(
  { settings, file }: SolveInput,
  { picture }: Opened & { kind: "picture" },
): Promise<Answer> {
  const [start, goal] = [settings.from, settings.to].map(parsePoint).map((at) => at && floored(at));
  const options = { start, goal, invert: settings.invert };
  const look = await lookAt(picture, options);
  const lines = [commandLine("trace", file.name, { ...options, output: "answer.png" })];
  const shared = {
    kind: "picture" as const,
    commands: { lines, inputs: [file] },
    swap: { isSwapped: settings.invert, patch: { invert: !settings.invert } },
  };
  const spotOf = ([x, y]: number[]): Spot => middle({ x, y });
  const traced = look.answer;
  const fileOf = async (): Promise<Product> => product("answer.png", [await traced.drawn()]);
  if (traced instanceof DoubtfulPictureError) {
    const { doubtAt, hasMaze } = look;
    const endsMayHelp = hasMaze && !doubtAt && !(start && goal);
    const solution: Solution = {
      ...shared,
      verdict: endsMayHelp ? "unsure" : "unreadable",
      detail: traced.message.replace(/,? near \d+,\d+$/, ", in the ring").replace("goal", "finish"),
      notes: [],
      drawing: await forScreen(look.seen()),
      start,
      goal,
      candidates: endsMayHelp ? traced.candidates.map(spotOf) : [],
      doubtAt,
    };
    return { solution, file: fileOf };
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
