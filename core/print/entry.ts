/** One puzzle of a book or of a class's sheets. @module */
import type { Subject } from "../drawing/figure.ts";
import type { Icons } from "../drawing/icons.ts";
import { puzzleSubject } from "../drawing/puzzle_subject.ts";
import { carvePuzzle, type Recipe } from "../generators/puzzle.ts";
import type { Spot } from "../raster/picture.ts";
import type { Layout } from "../rooms/layout.ts";
import type { RoomGraph } from "../rooms/room_graph.ts";

/** A pencil needs this many points from wall to wall, and the eye that follows a key this many. */
export const NARROWEST = 7.5;
export const NARROWEST_IN_KEY = 3.8;

export type DifficultyOf = (graph: RoomGraph, route: number[]) => number;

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
  backdrop?: Spot[][];
}

export function entryOf(recipe: Recipe, difficultyOf: DifficultyOf, layout?: Layout): Entry {
  const graph = carvePuzzle(recipe, layout);
  const route = graph.shortestRoute()!;
  return { recipe, graph, route, difficulty: difficultyOf(graph, route) };
}

export function hardestOf(tries: Entry[]): Entry {
  return tries.reduce((best, other) => other.difficulty > best.difficulty ? other : best);
}

/** The same for two puzzles only if they look the same. */
export function fingerprintOf({ graph }: Entry): string {
  return `${graph.grid} ${graph.tiling.columns} ${graph.start.room} ${graph.open.join()}`;
}

export function puzzleOn({ graph, story, backdrop, ends }: Entry): Subject {
  return puzzleSubject(graph, undefined, { icons: story?.icons, backdrop, isCompact: !!ends });
}

export function keyTo({ graph, route, ends }: Entry): Subject {
  return puzzleSubject(graph, route, { isSmall: true, isCompact: !!ends });
}
