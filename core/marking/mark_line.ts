/** Marking a line of a `.jsonl` file, as a model or a program wrote it. @module */
import { chooseOrigin } from "../grid/coordinates.ts";
import type { MarkedPath } from "../measure/answer.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { judgeExactPoints, judgeNoWay } from "./_judge_route.ts";
import type { Pair } from "./_route_text.ts";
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
  if (Array.isArray(path) && path.length > 0 && typeof path[0] !== "string") {
    const origin = typeof fields.origin === "string" ? fields.origin : question.task.origin;
    return judgeExactPoints(path.map(pairOf), chooseOrigin(origin), question);
  }
  if (isGiven(path)) return judgeField("path", path, question);
  if (isGiven(directions)) return judgeField("directions", directions, question);
  if (isGiven(rows)) {
    const handIn = new HandIn(textOf(rows, "\n"), {});
    const originals = new Originals([{ name: "its maze", load: () => Promise.resolve(question) }]);
    return (await markHandIn(handIn, "", originals)).marked;
  }
  if (path === null || directions === null) return judgeNoWay(question);
  throw new MazeFormatError('it has no "path", "directions" or "rows", or only an empty one');
}

function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null && String(value).trim() !== "";
}

function textOf(value: unknown, separator: string): string {
  return Array.isArray(value) ? value.join(separator) : String(value);
}

function judgeField(name: string, value: unknown, question: Question): MarkedPath {
  const verdict = judgeWords(textOf(value, ", "), question);
  if (verdict) return verdict;
  throw new MazeFormatError(`its "${name}" holds no route`);
}

function pairOf(point: unknown, index: number): Pair {
  const { x, y } = Object(point) as Record<string, unknown>;
  const pair = Array.isArray(point) ? point : [x, y];
  if (pair.length === 2 && pair.every(Number.isInteger)) return pair as Pair;
  throw new MazeFormatError(`point ${index + 1} of its "path" is not two whole numbers`);
}
