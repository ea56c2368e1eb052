import type { PointLike } from "../grid/point.ts";

/** A rectangle of characters, addressed by points. `(0, 0)` is the bottom-left cell. */
export interface TextMaze {
  /** The character at `point`. Throws a `PointOutOfBoundsException` outside the maze. */
  get(point: PointLike): string;
  /** Changes the character at `point`. Throws a `PointOutOfBoundsException` outside the maze. */
  set(point: PointLike, character: string): void;
  /** The number of columns. */
  width(): number;
  /** The number of rows. */
  height(): number;
  /** Whether `point` is a cell of the maze. */
  inBounds(point: PointLike): boolean;
}

/** The six characters that a maze can hold. */
export const TextMaze: {
  readonly WALL: "#";
  readonly EMPTY: " ";
  readonly START: "S";
  readonly GOAL: "G";
  readonly PATH: "P";
  readonly VISITED: ".";
} = Object.freeze({ WALL: "#", EMPTY: " ", START: "S", GOAL: "G", PATH: "P", VISITED: "." });
