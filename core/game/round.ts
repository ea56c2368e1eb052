import { counted } from "../messages/wording.ts";
import { drawSeed, Random } from "../util/random.ts";
import { distance, FIRST_SIZE, type Heading, HEADINGS, type Position } from "./board.ts";
import { IllegalMoveException, WallException } from "./exceptions.ts";
import { boardOf, TrailMaze } from "./trail_maze.ts";

export type Turn = "forward" | "left" | "right";

/** Any cell of the first board but the player's. */
export function randomPrize(seed = drawSeed()): Position {
  const cell = 1 + new Random(seed).below(FIRST_SIZE ** 2 - 1);
  return { row: Math.floor(cell / FIRST_SIZE), column: cell % FIRST_SIZE };
}

/** One round of the trail game as a player meets it: complaints, hints and an ending. */
export class Round {
  readonly game: TrailMaze;
  #distanceAtHint: number;
  #hinted = false;

  constructor(prize?: Position) {
    this.game = new TrailMaze({ prize });
    this.#distanceAtHint = this.#distance();
  }

  /** Makes a move, and returns what went wrong with it, if anything did. */
  move(turn: Turn, steps: number): WallException | IllegalMoveException | undefined {
    try {
      this.game[turn](steps);
    } catch (error) {
      if (error instanceof WallException || error instanceof IllegalMoveException) return error;
      throw error;
    }
  }

  /** One step by the compass, as an arrow key asks for it. */
  step(heading: Heading): WallException | undefined {
    const leftTurns = (HEADINGS.indexOf(heading) - HEADINGS.indexOf(this.game.heading())) & 3;
    if (leftTurns !== 2) {
      return this.move(leftTurns ? leftTurns === 1 ? "left" : "right" : "forward", 1);
    }
    this.game.left(0);
    const wall = this.move("left", 1);
    if (wall) this.game.right(0);
    return wall;
  }

  /** Warmer or colder since the last hint, and whether the prize can still be reached. */
  hint(): string {
    const change = this.#distance() - this.#distanceAtHint;
    const then = this.#hinted ? "the last hint" : "the start";
    this.#distanceAtHint += change;
    this.#hinted = true;
    const warmth = change === 0 ? "Neither warmer nor colder" : change < 0 ? "Warmer" : "Colder";
    const reach = boardOf(this.game).canReachPrize() ? "can still" : "can no longer";
    return `${warmth} than at ${then}. The prize ${reach} be reached.`;
  }

  /** The steps taken, in words. Each one left a wall. */
  steps(): string {
    return counted(boardOf(this.game).visited.flat().filter(Boolean).length, "step");
  }

  /** How the round ended, once it has. */
  ending(): string | undefined {
    if (this.#distance() === 0) return `You found the prize in ${this.steps()}!`;
    if (this.game.isDeadEnd()) return `Dead end: your trail boxed you in after ${this.steps()}.`;
  }

  #distance(): number {
    const { player, prize } = boardOf(this.game);
    return distance(player, prize);
  }
}
