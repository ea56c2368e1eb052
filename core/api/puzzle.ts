import { puzzleFromJson, type PuzzleJson, puzzleToJson } from "../files/json/puzzle.ts";
import { parseJson } from "../files/json/syntax.ts";
import { requireKind, requireNoOptions, wrongKind } from "../messages/kinds.ts";
import type { RoomGraph } from "../rooms/room_graph.ts";

/** A puzzle's route. */
export interface SolvedPuzzle {
  /** There is a way. */
  solved: true;
  /** The number of passages on it. */
  moves: number;
  /** Its rooms, by their places in the JSON's `rooms`. */
  route: number[];
  /** A copy of the puzzle that carries the route, and is drawn as the answer key. */
  puzzle: Puzzle;
}

/** The graph and the route inside a puzzle, and a puzzle round those. Not exported by `mod.ts`. */
export let partsOf: (puzzle: Puzzle) => { graph: RoomGraph; route?: number[] };
export let puzzleOf: (graph: RoomGraph, route?: number[]) => Puzzle;

/**
 * A maze of rooms of any shape, with two ends. It never changes.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { generatePuzzle, Puzzle } from "mazekit";
 *
 * const puzzle = await generatePuzzle({ grid: "hex", shape: "heart", width: 21, seed: 1 });
 * assertEquals(Puzzle.fromJSON(JSON.stringify(puzzle)).solve().solved, true);
 * ```
 */
export class Puzzle {
  readonly #graph: RoomGraph;
  readonly #route?: number[];

  static {
    partsOf = (puzzle) => {
      if (#graph in Object(puzzle)) return { graph: puzzle.#graph, route: puzzle.#route };
      throw wrongKind(
        "the puzzle",
        puzzle,
        "a Puzzle, as made by generatePuzzle or Puzzle.fromJSON,",
      );
    };
    puzzleOf = (graph, route) => new Puzzle(graph, route);
  }

  private constructor(graph: RoomGraph, route?: number[]) {
    this.#graph = graph;
    this.#route = route;
  }

  /** From what `toJSON` gave, or the text of that. Throws a `MazeFormatError` if it is damaged. */
  static fromJSON(json: unknown): Puzzle {
    requireKind("the puzzle's JSON", json, "object", "string");
    const { graph, route } = puzzleFromJson(typeof json === "string" ? parseJson(json, 1) : json);
    return new Puzzle(graph, route);
  }

  /** Finds a shortest route. */
  solve(): SolvedPuzzle | { solved: false } {
    requireNoOptions(arguments[0]);
    const route = this.#graph.shortestRoute();
    return route
      ? {
        solved: true,
        moves: route.length - 1,
        route: [...route],
        puzzle: new Puzzle(this.#graph, route),
      }
      : { solved: false };
  }

  /** All that it takes to draw it again. */
  toJSON(): PuzzleJson {
    return puzzleToJson(this.#graph, this.#route);
  }
}
