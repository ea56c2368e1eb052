/** One puzzle of a book or of a class's sheets. @module */
import type { Item, Subject } from "../draw/figure.ts";
import type { Icons } from "../draw/icons.ts";
import { puzzleSubject } from "../draw/puzzle_subject.ts";
import { carvePuzzle, type Recipe } from "../generate/carve_puzzle.ts";
import { hardnessOf } from "../measure/hardness.ts";
import { surveyOf } from "../measure/survey.ts";
import type { Layout } from "../rooms/layout.ts";
import type { RoomGraph } from "../rooms/room_graph.ts";

/** A pencil needs this many points from wall to wall. */
export const NARROWEST = 7.5;

/** What stands round a puzzle on its page. */
export interface Story {
  icons: Icons;
  caption?: string;
}

export interface Entry {
  recipe: Recipe;
  graph: RoomGraph;
  route: number[];
  difficulty: number;
  shape?: string;
  /** Which of the given masks it fills, from 1. */
  mask?: number;
  /** The places that were chosen for its ends. */
  ends?: { start: string; goal: string };
  story?: Story;
  /** The picture that lies under its walls in colour. */
  tint?: Item[];
  hasSmallIcons?: boolean;
}

export function entryOf(recipe: Recipe, layout: Layout): Entry {
  const graph = carvePuzzle(recipe, layout);
  const route = graph.shortestRoute()!;
  const { difficulty } = hardnessOf(surveyOf(graph), () => route);
  return { recipe, graph, route, difficulty: difficulty! };
}

export function hardestOf(tries: Entry[]): Entry {
  return tries.reduce((best, other) => other.difficulty > best.difficulty ? other : best);
}

/** The same for two puzzles only if they look the same. */
export function fingerprintOf({ graph }: Entry): string {
  return `${graph.grid} ${graph.tiling.columns} ${graph.start.room} ${graph.open.join()}`;
}

function isWord({ outline }: Recipe): boolean {
  return outline?.bridges !== undefined;
}

export function puzzleOn({ graph, story, recipe, tint = [], hasSmallIcons }: Entry): Subject {
  const trimmings = { icons: story?.icons, tint, isWord: isWord(recipe), hasSmallIcons };
  return puzzleSubject(graph, undefined, trimmings);
}

export function keyTo({ graph, route, recipe, tint }: Entry): Subject {
  const letters = isWord(recipe) && { tint, isWord: true };
  return puzzleSubject(graph, route, { isSmall: true, ...letters });
}
