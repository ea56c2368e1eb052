import { fileOf, type StoredFile } from "../files/input.ts";
import { Source } from "../files/source.ts";
import { writeText } from "../files/text/own_text.ts";
import { readText } from "../files/text/read_rows.ts";
import { contains, indexAt } from "../grid/coordinates.ts";
import { requireOneStart } from "../grid/endpoints.ts";
import { gridFromRows } from "../grid/from_rows.ts";
import { EMPTY, Grid } from "../grid/grid.ts";
import { findMarks } from "../grid/marks.ts";
import type { PointLike } from "../grid/point.ts";
import { requireKind, requireNoOptions, requirePath } from "../messages/kinds.ts";
import { quoted } from "../messages/wording.ts";
import { withFile, writeFileChunks } from "../platform/node_files.ts";
import { gridOf, MAZE_GRIDS } from "./maze_grids.ts";
import { TextMaze } from "./text_maze.ts";

const CHARACTERS: readonly string[] = Object.values(TextMaze);

/** A maze around an existing grid, without a copy. Not exported by `mod.ts`. */
export let mazeOf: (grid: Grid) => Maze;

/**
 * A maze, at one byte a cell. `(0, 0)` is the bottom-left cell.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Maze, TextMaze } from "mazekit";
 *
 * const maze = new Maze(3, 2);
 * maze.set({ x: 0, y: 0 }, TextMaze.START);
 * maze.set({ x: 2, y: 1 }, TextMaze.GOAL);
 * assertEquals(maze.toString(), "  G\nS  ");
 * ```
 */
export class Maze implements TextMaze {
  #grid: Grid;

  static {
    mazeOf = (grid) => {
      const maze = new Maze(1, 1);
      maze.#grid = grid;
      MAZE_GRIDS.set(maze, grid);
      return maze;
    };
  }

  /** Makes a maze whose cells are all `EMPTY`. Throws a `RangeError` for an impossible size. */
  constructor(width: number, height: number) {
    requireKind("the width", width, "number");
    requireKind("the height", height, "number");
    this.#grid = Grid.filled(width, height, EMPTY);
    MAZE_GRIDS.set(this, this.#grid);
  }

  /** Reads the `text` or `plain` format from a string. Throws a `MazeFormatError`. */
  static parse(source: string): Maze {
    requireKind("the text to parse (readMaze takes bytes)", source, "string");
    requireNoOptions(arguments[1]);
    return mazeIn(fileOf(new TextEncoder().encode(source)));
  }

  /**
   * Makes a maze from arrays or strings, top row first. An open `"S"` or `"G"` is a marker.
   * Without `isWall`, `1`, `true` and `"#"` are walls, and `0`, `false` and the other characters of
   * `TextMaze` are open. Throws a `RangeError` for any other cell, and for rows of unequal length.
   */
  static from<Cell = string>(
    rows: ArrayLike<ArrayLike<Cell>>,
    isWall?: (cell: Cell) => boolean,
  ): Maze {
    return mazeOf(gridFromRows(rows, isWall));
  }

  /** Reads a `text` or `plain` file. Throws a `MazeFormatError`, or the file system's error. */
  static loadMaze(path: string | URL): Maze {
    requirePath(path);
    requireNoOptions(arguments[1]);
    return withFile(path, (opened) => {
      const file = opened instanceof Uint8Array ? fileOf(opened) : opened;
      return mazeIn(file);
    });
  }

  /** Writes a `text` file. If that fails, an older file at `path` is left whole. */
  static saveMaze(path: string | URL, maze: Maze): void {
    const grid = gridOf(maze);
    requireOneStart(grid, findMarks(grid), "save");
    requirePath(path);
    requireNoOptions(arguments[2]);
    writeFileChunks(path, writeText(grid));
  }

  /** The character at `point`. Throws a `PointOutOfBoundsException` outside the maze. */
  get(point: PointLike): string {
    return String.fromCharCode(this.#grid.cells[indexAt(this.#grid, point)]);
  }

  /**
   * Changes the character at `point`. Throws a `PointOutOfBoundsException` outside the maze, and a
   * `RangeError` for a character that is not one of the `TextMaze` constants.
   */
  set(point: PointLike, character: string): void {
    const index = indexAt(this.#grid, point);
    requireKind("the character", character, "string");
    if (!CHARACTERS.includes(character)) {
      throw new RangeError(
        `Cannot set a cell to ${quoted(character)}: ` +
          `expected one of ${CHARACTERS.map(quoted).join(", ")}`,
      );
    }
    this.#grid.cells[index] = character.charCodeAt(0);
  }

  /** The number of columns. */
  width(): number {
    return this.#grid.width;
  }

  /** The number of rows. */
  height(): number {
    return this.#grid.height;
  }

  /** Whether `point` is a cell of the maze. */
  inBounds(point: PointLike): boolean {
    return contains(this.#grid, point);
  }

  /** A copy that shares nothing with this maze. */
  clone(): Maze {
    return mazeOf(this.#grid.clone());
  }

  /** The rows, top first, with no header and no final newline. */
  toString(): string {
    return this.#grid.toString();
  }
}

function mazeIn(file: StoredFile): Maze {
  const { grid, doubt } = readText(new Source(file, {}));
  if (doubt?.suggestion) throw doubt;
  return mazeOf(grid);
}
