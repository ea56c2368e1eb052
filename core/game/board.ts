/** A place on the game's board as it is printed, counted from 0 at the top left. */
export interface Position {
  /** From the top. */
  readonly row: number;
  /** From the left. */
  readonly column: number;
}

/** The way that the player faces. */
export type Heading = "east" | "north" | "west" | "south";

/** Anticlockwise, so that a left turn adds 1. */
export const HEADINGS: readonly Heading[] = ["east", "north", "west", "south"];

export const FIRST_SIZE = 15;

export function beside({ row, column }: Position, heading: Heading): Position {
  if (heading === "east") return { row, column: column + 1 };
  if (heading === "west") return { row, column: column - 1 };
  return { row: heading === "north" ? row - 1 : row + 1, column };
}

/** The number of steps between two places, if no wall were in the way. */
export function distance(a: Position, b: Position): number {
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

/** The cells that the player has left, on a board that grows at all four edges. */
export class Board {
  /** Row-major. */
  readonly visited: boolean[][] = Array.from({ length: FIRST_SIZE }, () => emptyRow(FIRST_SIZE));
  player: Position = { row: 0, column: 0 };
  prize: Position;

  constructor(prize: Position) {
    this.prize = prize;
  }

  /** Beyond the edge there are no walls. */
  isWall({ row, column }: Position): boolean {
    return this.visited[row]?.[column] ?? false;
  }

  /** Moves the player one cell, leaves a wall behind, and grows the board if that was its edge. */
  step(heading: Heading): void {
    const { visited } = this;
    const columns = visited[0].length;
    visited[this.player.row][this.player.column] = true;
    this.player = beside(this.player, heading);
    const { row, column } = this.player;
    if (row === visited.length) visited.push(emptyRow(columns));
    else if (column === columns) visited.forEach((cells) => cells.push(false));
    else if (row < 0) {
      visited.unshift(emptyRow(columns));
      this.#shift("south");
    } else if (column < 0) {
      visited.forEach((cells) => cells.unshift(false));
      this.#shift("east");
    }
  }

  /** Whether the trail has not yet cut the player off from the prize. */
  canReachPrize(): boolean {
    // One ring of cells around the board stands for all the open ground beyond it.
    const rows = this.visited.length;
    const columns = this.visited[0].length;
    const key = ({ row, column }: Position): number =>
      (Math.min(Math.max(row, -1), rows) + 1) * (columns + 2) +
      Math.min(Math.max(column, -1), columns) + 1;
    const seen = new Set([key(this.player)]);
    const reached = [this.player];
    for (const position of reached) {
      for (const next of HEADINGS.map((heading) => beside(position, heading))) {
        if (this.isWall(next) || seen.has(key(next))) continue;
        seen.add(key(next));
        reached.push(next);
      }
    }
    return seen.has(key(this.prize));
  }

  /** A new first row or column renumbers the cells, so the player and the prize keep theirs. */
  #shift(heading: Heading): void {
    this.player = beside(this.player, heading);
    this.prize = beside(this.prize, heading);
  }
}

function emptyRow(columns: number): boolean[] {
  return new Array<boolean>(columns).fill(false);
}
