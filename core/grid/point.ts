import { wrongKind } from "../messages/kinds.ts";

/** Anything with coordinates. `(0, 0)` is the bottom-left cell. */
export interface PointLike {
  /** The column, from the left. */
  readonly x: number;
  /** The row, from the bottom. */
  readonly y: number;
}

/**
 * An immutable place in a maze. `(0, 0)` is the bottom-left cell.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Point } from "mazekit";
 *
 * assertEquals(new Point(2, 5).getAdjacentPoints().join(" "), "(3, 5) (2, 6) (1, 5) (2, 4)");
 * ```
 */
export class Point implements PointLike {
  /** The column, from the left. */
  readonly x: number;
  /** The row, from the bottom. */
  readonly y: number;

  /** Makes the point `(x, y)`. */
  constructor(x: number, y: number) {
    if (typeof x !== "number") throw wrongKind("x", x, "a number");
    if (typeof y !== "number") throw wrongKind("y", y, "a number");
    this.x = x;
    this.y = y;
    Object.freeze(this);
  }

  /** The four neighbours: east, north, west, south. Some may be outside a maze. */
  getAdjacentPoints(): Point[] {
    const { x, y } = this;
    return [new Point(x + 1, y), new Point(x, y + 1), new Point(x - 1, y), new Point(x, y - 1)];
  }

  /** `(x, y)`. */
  toString(): string {
    return `(${this.x}, ${this.y})`;
  }
}

/** Thrown for a point that is not a cell of the maze. */
export class PointOutOfBoundsException extends RangeError {
  /** Names the point, given as such or as text, and the size of the maze where that is known. */
  constructor(point: PointLike | string, size?: { width: number; height: number }) {
    const place = typeof point === "string" ? point : `(${point?.x}, ${point?.y})`;
    super(
      size
        ? `Point ${place} is outside the ${size.width}x${size.height} maze: ` +
          `x runs from 0 to ${size.width - 1} and y from 0 to ${size.height - 1}` +
          (typeof point !== "string" && (point?.x % 1 || point?.y % 1) ? ", in whole numbers" : "")
        : `Point ${place} is outside the maze`,
    );
    this.name = "PointOutOfBoundsException";
  }
}
