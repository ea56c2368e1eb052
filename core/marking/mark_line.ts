/** Marking a line of a `.jsonl` file, as a model or a program wrote it. @module */
import { chooseOrigin } from "../grid/coordinates.ts";
import type { MarkedPath } from "../measure/answer.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { judgeExactPoints, judgeNoWay } from "./_judge_route.ts";
import type { Pair } from "./_route_tokens.ts";
import { undecided } from "./_verdicts.ts";
import { HandIn } from "./hand_in.ts";
import { judgeWords, markHandIn } from "./mark.ts";
import { Originals } from "./originals.ts";
import type { Question } from "./question.ts";

/** Rejects with a `MazeFormatError` for a line that has no answer in it. `seed` is the maze's own. */
export async function markLine(
  fields: Record<string, unknown>,
  question: Question,
  seed?: number,
): Promise<MarkedPath> {
  const { path, directions, rows } = fields;
  if (seed !== undefined && fields.seed !== undefined && fields.seed !== seed) {
    const seeds = [fields.seed, seed].map((value) => JSON.stringify(value));
    return undecided(`its seed is ${seeds[0]}, but its maze's is ${seeds[1]}`);
  }
  const verdicts: MarkedPath[] = [];
  if (Array.isArray(path) && path.length > 0 && typeof path[0] !== "string") {
    const origin = typeof fields.origin === "string" ? fields.origin : question.task.origin;
    verdicts.push(judgeExactPoints(path.map(pointIn), chooseOrigin(origin), question));
  } else if (isGiven(path)) verdicts.push(await judgeReply(textOf(path, ", "), question));
  if (isGiven(directions)) verdicts.push(await judgeReply(textOf(directions, ", "), question));
  if (new Set(verdicts.map(({ valid }) => valid)).size > 1) {
    return undecided('its "path" and its "directions" do not agree');
  }
  if (verdicts.length > 0) return verdicts[0];
  if (isGiven(rows)) return await judgeText(textOf(rows, "\n"), question);
  if (path === null || directions === null) return judgeNoWay(question);
  throw new MazeFormatError('it has no "path", "directions" or "rows", or only an empty one');
}

function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null && String(value).trim() !== "";
}

function textOf(value: unknown, separator: string): string {
  return Array.isArray(value) ? value.join(separator) : String(value);
}

/** Nearly every reply is a route, which is quicker to find than a maze. */
async function judgeReply(text: string, question: Question): Promise<MarkedPath> {
  const verdict = text.includes("##") ? undefined : judgeWords(text, question);
  return verdict ?? await judgeText(text, question);
}

async function judgeText(text: string, question: Question): Promise<MarkedPath> {
  const originals = new Originals([{ name: "its maze", load: () => Promise.resolve(question) }]);
  return (await markHandIn(new HandIn(text, {}), "", originals)).marked;
}

function pointIn(point: unknown, index: number): Pair {
  const { x, y } = Object(point) as Record<string, unknown>;
  const pair = Array.isArray(point) ? point : [x, y];
  if (pair.length === 2 && pair.every(Number.isInteger)) return pair as Pair;
  throw new MazeFormatError(`point ${index + 1} of its "path" is not two whole numbers`);
}
