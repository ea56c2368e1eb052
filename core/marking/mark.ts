/** Marking one answer: pairing it with its maze, and judging it in whatever form it has. @module */
import type { MarkedPath } from "../measure/answer.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { counted } from "../messages/wording.ts";
import { claimsNoWay, conclusionOf } from "./_conclusion.ts";
import { judgeNoWay, judgeRoute } from "./_judge_route.ts";
import { findRoute } from "./_route_text.ts";
import { undecided, UNMARKED, wrong } from "./_verdicts.ts";
import type { Drawing } from "./drawing.ts";
import type { HandIn } from "./hand_in.ts";
import { judgeDrawing } from "./judge_drawing.ts";
import type { Named, Original, Originals } from "./originals.ts";
import type { Question } from "./question.ts";

export interface Mark {
  marked: MarkedPath;
  /** The maze that it answers, where that is known. */
  question?: Question;
  original?: string;
}

/** Without this, words are no maze, and why they cannot be read as one would only confuse. */
const LIKE_A_FRAME = /(\S)(?:\W{0,3}\1){4}/u;

/** Rejects where the answer, or the original that it needs, cannot be read. */
export async function markHandIn(handIn: HandIn, path: string, set: Originals): Promise<Mark> {
  const named = set.namedBy(path);
  return await markByWalls(handIn, named, set) ??
    await markRoute(handIn.text, named) ??
    await markOtherMaze(handIn, named, set);
}

/** For an answer that repeats one of the originals, with at most a few walls changed. */
async function markByWalls(
  handIn: HandIn,
  { possible, stated }: Named,
  { all }: Originals,
): Promise<Mark | undefined> {
  const inOrder = [...new Set([...possible, ...all])];
  for (const original of inOrder) {
    const question = await unlessUnreadable(original);
    if (!question || !await handIn.find(question.grid, false)) continue;
    if (stated.length > 0 && !stated.includes(original)) {
      const reason = `its walls are those of ${original.name}, but its name says ${stated[0].name}`;
      return { marked: undecided(reason) };
    }
    // A later maze in it may differ a little, and the last one counts.
    const last = (await handIn.find(question.grid, true))!;
    return { marked: judgeAnswer(last.drawing(), question), question, original: original.name };
  }
  for (const original of inOrder) {
    const question = await unlessUnreadable(original);
    const near = question && await handIn.find(question.grid, true);
    if (!near) continue;
    return { marked: judgeDrawing(near.drawing(), question), question, original: original.name };
  }
}

/** An original that is damaged must not hold up the answers to the others. */
function unlessUnreadable(original: Original): Promise<Question | undefined> {
  return original.load().catch(() => undefined);
}

/** A program may print the maze as it was, and then its route. */
function judgeAnswer(drawing: Drawing, question: Question): MarkedPath {
  const verdict = judgeDrawing(drawing, question);
  const isUnmarked = verdict.reason === UNMARKED || verdict.valid && verdict.moves === 0;
  const route = isUnmarked ? findRoute(drawing.words ?? "") : undefined;
  return route && !route.isSlight ? judgeRoute(route, question) : verdict;
}

/** The verdict on a text as a route, unless it holds none. */
export function judgeWords(text: string, question: Question): MarkedPath | undefined {
  if (claimsNoWay(text)) return judgeNoWay(question);
  const route = findRoute(conclusionOf(text));
  if (route && !route.isSlight) return judgeRoute(route, question);
  const verdict = route && judgeRoute(route, question);
  return verdict?.valid ? verdict : undefined;
}

/** An answer with no walls belongs to the maze that its name says. */
async function markRoute(text: string, { possible, stated }: Named): Promise<Mark | undefined> {
  const candidates = stated.length > 0 ? stated : possible;
  if (candidates.length === 0) {
    const hasRoute = findRoute(text)?.isSlight === false || claimsNoWay(text);
    const reason = "it has no walls, and its name has the number of no original";
    return hasRoute ? { marked: undecided(reason) } : undefined;
  }
  const marks: Mark[] = [];
  for (const original of candidates) {
    const question = await original.load();
    const marked = judgeWords(text, question);
    if (marked) marks.push({ marked, question, original: original.name });
  }
  // "No path" is right for any maze without one, so it does not show which maze is meant.
  const fitting = marks.find(({ marked }) => marked.valid && marked.moves > 0);
  if (fitting || marks.length === 0 || stated.length === 1) return fitting ?? marks[0];
  const names = candidates.map(({ name }) => name).join(" or ");
  return { marked: undecided(`it is no route through ${names}, and its name may mean another`) };
}

/** For an answer that is neither a route nor like any original. */
async function markOtherMaze(handIn: HandIn, { stated }: Named, { all }: Originals): Promise<Mark> {
  const drawing = await handIn.asRead();
  const isProse = /[a-z]{3}/.test(handIn.text) && !LIKE_A_FRAME.test(handIn.text);
  if (isProse) throw new MazeFormatError("it holds no maze and no route");
  if (drawing instanceof MazeFormatError) throw drawing;
  if (stated.length > 0) {
    const question = await stated[0].load();
    return { marked: judgeDrawing(drawing, question), question, original: stated[0].name };
  }
  for (const original of all) await original.load();
  const reason = `its walls are those of none of the ${counted(all.length, "original")}`;
  return { marked: (drawing.isDoubtful ? undecided : wrong)(reason) };
}
