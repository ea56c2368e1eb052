import { requireKind, requireOptions } from "../messages/kinds.ts";
import { counted } from "../messages/wording.ts";
import { beside, Board, distance, type Heading, HEADINGS, type Position } from "./board.ts";
import { IllegalMoveException, WallException } from "./exceptions.ts";

/** Options of {@linkcode TrailMaze}. */
export interface TrailMazeOptions {
  /** Where the prize is at first: row 8, column 8 by default. It may be beyond the board. */
  prize?: Position;
}

export const MAX_STEPS = 5;

/** The board inside a game, prize and all. For hints: not exported by `mod.ts`. */
export let boardOf: (game: TrailMaze) => Board;

/**
 * The trail game: find a hidden prize, while every cell that you leave becomes a wall. The board is
 * 15 by 15 at first and grows past any edge. The player starts at the top left, facing east.
 *
 * A move stops on the prize and returns true, else it returns false. It throws an
 * `IllegalMoveException` unless it is 0 to 5 whole steps, and a `WallException` at a wall. A move
 * that is blocked at its very first step changes nothing, not even the heading.
 *
 * @example
 * ```ts
 * import { assert, assertEquals } from "@std/assert";
 * import { TrailMaze } from "mazekit";
 *
 * const game = new TrailMaze({ prize: { row: 2, column: 3 } });
 * game.forward(3);
 * assert(game.right(5));
 * assertEquals(game.position(), { row: 2, column: 3 });
 * ```
 */
export class TrailMaze {
  readonly #board: Board;
  #heading: Heading = "east";
  /** The directions in which the player has run into a wall from the present cell. */
  readonly #tried = new Set<Heading>();

  static {
    boardOf = (game) => game.#board;
  }

  /** Starts a game. Throws a `RangeError` for a prize on the first cell, above it or left of it. */
  constructor(options: TrailMazeOptions = {}) {
    requireOptions(options, { prize: "object" });
    const { row, column } = options.prize ?? { row: 8, column: 8 };
    requireKind("the prize's row", row, "number");
    requireKind("the prize's column", column, "number");
    if (![row, column].every((n) => Number.isSafeInteger(n) && n >= 0) || row + column === 0) {
      throw new RangeError(
        `Cannot hide the prize at row ${row}, column ${column}: ` +
          "expected whole numbers from 0 up, and not the player's own cell",
      );
    }
    this.#board = new Board({ row, column });
  }

  /** Walks straight on. */
  forward(steps: number): boolean {
    return this.#move(0, steps);
  }

  /** Turns left, then walks. */
  left(steps: number): boolean {
    return this.#move(1, steps);
  }

  /** Turns right, then walks. */
  right(steps: number): boolean {
    return this.#move(3, steps);
  }

  /** The way that the player faces. */
  heading(): Heading {
    return this.#heading;
  }

  /** Where the player is, on the board as it is printed now. */
  position(): Position {
    return { ...this.#board.player };
  }

  /** Whether the player is boxed in, and has run into the walls in three directions from here. */
  isDeadEnd(): boolean {
    const board = this.#board;
    return this.#tried.size >= 3 && HEADINGS.every((to) => board.isWall(beside(board.player, to)));
  }

  /** The board: `_` unvisited, `*` visited and `@` the player. The prize is never shown. */
  toString(): string {
    const { visited, player } = this.#board;
    const rows = visited.map((cells) => cells.map((wall): string => wall ? "*" : "_"));
    rows[player.row][player.column] = "@";
    return rows.map((cells) => cells.join(" ")).join("\n");
  }

  #move(leftTurns: number, steps: number): boolean {
    requireKind("the steps", steps, "number");
    if (!Number.isInteger(steps) || steps < 0 || steps > MAX_STEPS) {
      throw new IllegalMoveException(
        `Illegal move: ${steps} steps, expected a whole number from 0 to ${MAX_STEPS}`,
      );
    }
    const board = this.#board;
    const heading = HEADINGS[(HEADINGS.indexOf(this.#heading) + leftTurns) % 4];
    if (steps === 0) this.#heading = heading;
    for (let taken = 0; taken < steps; taken++) {
      if (board.isWall(beside(board.player, heading))) {
        this.#tried.add(heading);
        const after = taken > 0 ? ` after ${counted(taken, "step")}` : "";
        throw new WallException(`You ran into a wall to the ${heading}${after}`);
      }
      this.#heading = heading;
      this.#tried.clear();
      board.step(heading);
      if (distance(board.player, board.prize) === 0) break;
    }
    return distance(board.player, board.prize) === 0;
  }
}
