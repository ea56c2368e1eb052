/** What a book says of itself. Each sentence comes from what it has, so that it is true. @module */
import { counted } from "../messages/wording.ts";
import type { GridName } from "../rooms/tiling.ts";
import type { Book } from "./_pagination.ts";

/** "50 mazes · easy to hard" */
export function boastOf({ entries, range }: Book): string {
  return `${counted(entries.length, "maze")} · ${range.name}`;
}

export function summaryOf(book: Book): string {
  return `${boastOf(book)} · with ${book.entries.length > 1 ? "answers" : "its answer"}`;
}

/** How to begin, by what marks the ends. */
export function adviceOf({ entries, drawing: { markers = "arrows" } }: Book): string {
  if (entries.every(({ story }) => story?.icons.start && story.icons.goal)) {
    return "Draw a line from one picture to the other. Do not cross a wall!";
  }
  return {
    arrows: "Go in at one arrow. Find the way to the other, or to the dot.",
    labels: "Find the way from the start to the finish.",
    dots: "Find the way from the dot to the diamond.",
    none: "Go in at one gap. Find the way to the other, or to the centre.",
  }[markers];
}

const HEADLINES = [
  "Can you find the way?",
  "Pick up a pencil and get lost",
  "There is always a way through",
  "Left, right, or back again?",
  "Every turn is a choice",
  "Watch out for dead ends!",
  "Which way will you go?",
];

export function headlineOf(seed: number): string {
  return HEADLINES[seed % HEADLINES.length];
}

const KINDS: [GridName, string][] = [
  ["square", "squares"],
  ["hex", "honeycombs"],
  ["triangle", "triangles"],
  ["polar", "rings"],
  ["weave", "bridges"],
];

/** The back's text, where the seller gives none. */
export function usualBlurb({ entries, range, pagination, drawing }: Book): string {
  const isOne = entries.length === 1;
  const kinds = KINDS.filter(([grid]) => entries.some(({ graph }) => graph.grid === grid))
    .map(([, name]) => name);
  if (entries.some(({ shape, mask }) => shape ?? mask)) kinds.unshift("shapes");
  const variety = `With ${kinds.slice(0, -1).join(", ")} and ${kinds.at(-1)}`;
  const hasPictures = entries.every(({ story }) => story?.icons.start ?? story?.icons.goal);
  const { contents } = pagination;
  const hasBlankBacks = contents.every(({ kind }, at) =>
    kind !== "puzzles" || at % 2 === 0 && contents[at + 1].kind === "blank"
  );
  return [
    `${counted(entries.length, "maze")}, ${
      range.levels && range.name !== "kids" ? "" : "for "
    }${range.name}`,
    entries.at(-1)!.difficulty > entries[0].difficulty ? "They get harder as you go" : [],
    hasPictures ? `With pictures ${drawing.mono ? "from start to finish" : "in full colour"}` : [],
    !hasPictures && !isOne && kinds.length > 1 ? variety : [],
    hasBlankBacks && !isOne ? "Each maze has a blank page behind it" : [],
    isOne ? "The answer is at the back" : "Every answer is at the back",
  ].flat().join("\n");
}
