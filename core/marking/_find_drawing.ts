/**
 * Finding a known maze in what a program printed. The original's walls show which lines are the
 * maze and which symbol is the wall, so nothing has to be guessed from the text alone.
 *
 * @module
 */
import { EMPTY, GOAL, Grid, PATH, START, VISITED, WALL } from "../grid/grid.ts";
import { type Drawing, FIRST_OTHER } from "./drawing.ts";

/** A line as symbols, of which each cell takes `pitch`. */
type Row = ArrayLike<string>;

/** Where a maze may lie in a text. */
interface Window {
  rows: Row[];
  top: number;
  left: number;
  /** That of the first row, which may follow a prompt. */
  firstLeft: number;
  /** 2 where the cells are doubled, or have blanks between them. */
  pitch: number;
}

export interface Repetition {
  /** The cells that are a wall in only one of the answer and the original. */
  changes: number;
  drawing(): Drawing;
}

/** With fewer walls, any text might look like the maze. */
const FEWEST_WALLS = 8;

const USUAL_CELLS = new Map([[" ", EMPTY], ["P", PATH], ["S", START], ["G", GOAL]]);

/** A text's lines, split in each way that rows are printed. */
export class PrintedText {
  readonly #lines: string[];
  readonly #splits: Row[][];
  readonly #legend: Map<string, number>;

  constructor(text: string, legend: Map<string, number>) {
    this.#lines = text.split("\n").filter((line) => line !== "");
    this.#legend = legend;
    this.#splits = [this.#lines.map(charactersOf)];
    if (/[,;\t|]|\d \S*\d/.test(text)) this.#splits.push(this.#lines.map(valuesOf));
  }

  /** The last place where `original` is printed with no more than `most` changes to its walls. */
  find(original: Grid, most: number): Repetition | undefined {
    if (!hasWalls(original, FEWEST_WALLS)) return undefined;
    let best: { window: Window; changes: number } | undefined;
    for (let top = this.#lines.length - original.height; top >= 0; top--) {
      // A window that is a row or two off may be near enough too.
      if (best && (best.changes === 0 || top + original.height <= best.window.top)) break;
      for (const window of this.#windowsAt(top, original)) {
        const limit = best ? best.changes - 1 : most;
        const changes = changesIn(window, original, limit);
        if (changes <= limit) best = { window, changes };
      }
    }
    return best && { changes: best.changes, drawing: () => this.#drawingIn(best.window, original) };
  }

  /** The cells begin at the margin, after an indent or a quote, or after the row's number. */
  *#windowsAt(top: number, { width }: Grid): Generator<Window> {
    for (const rows of this.#splits) {
      const first = rows[top];
      let indent = 0;
      while (/^[\s"'>[]$/.test(first[indent] ?? "")) indent++;
      for (const pitch of [1, 2]) {
        const spare = first.length - pitch * width;
        for (const left of new Set([0, indent, spare, spare + pitch - 1])) {
          if (left >= 0) yield { rows, top, left, firstLeft: left, pitch };
          if (left > 0) yield { rows, top, left: 0, firstLeft: left, pitch };
        }
      }
    }
  }

  #drawingIn(window: Window, original: Grid): Drawing {
    const grid = Grid.filled(original.width, original.height, EMPTY);
    const wall = wallIn(window, original);
    const bytes = new Map([...USUAL_CELLS, ...this.#legend]);
    for (const [symbol, cell] of bytes) if (cell === WALL) bytes.delete(symbol);
    bytes.set(wall, WALL);
    const others: string[] = [];
    for (let row = 0; row < grid.height; row++) {
      const cells = grid.row(row);
      for (let column = 0; column < grid.width; column++) {
        const symbol = symbolAt(window, column, row);
        if (!bytes.has(symbol)) {
          bytes.set(symbol, Math.min(FIRST_OTHER + others.length, 255));
          others.push(symbol);
        }
        cells[column] = bytes.get(symbol)!;
      }
    }
    // Beside blanks, a dot is the brief's mark for a visited cell. Without them it may be the floor.
    const dot = bytes.get(".") ?? 0;
    if (dot >= FIRST_OTHER && grid.cells.includes(EMPTY)) {
      grid.cells.set(grid.cells.map((cell) => cell === dot ? VISITED : cell));
    }
    const words = this.#lines.toSpliced(window.top, original.height).join("\n");
    return { grid, others, words };
  }
}

function charactersOf(line: string): Row {
  const plain = line.replaceAll("\ufe0f", "").replaceAll("\xa0", " ");
  return /[\ud800-\udbff]/.test(plain) ? Array.from(plain) : plain;
}

function valuesOf(line: string): Row {
  const inner = line.replace(/^[ [({|]+|[\])}|]+[ ,;]*$/g, "");
  const values = /[,;\t|]/.test(inner) ? inner.split(/[,;\t|]/) : inner.trim().split(/ +/);
  return values.map((value) => value.trim().replace(/^(["'])(.*)\1$/, "$2") || " ");
}

function hasWalls({ cells }: Grid, count: number): boolean {
  let at = -1;
  for (let found = 0; found < count; found++) {
    at = cells.indexOf(WALL, at + 1);
    if (at < 0) return false;
  }
  return true;
}

/** A row may have lost the blanks at its end. */
function symbolAt(window: Window, column: number, row: number): string {
  const { rows, top, pitch } = window;
  const symbols = rows[top + row];
  const at = (row === 0 ? window.firstLeft : window.left) + pitch * column;
  const symbol = symbols[at] ?? " ";
  return symbol === " " && pitch === 2 ? symbols[at + 1] ?? " " : symbol;
}

function wallIn(window: Window, original: Grid): string {
  const first = original.cells.indexOf(WALL);
  return symbolAt(window, original.columnOf(first), original.rowOf(first));
}

/** It stops counting past `most`. A wall beside the window counts, since the maze is then wider. */
function changesIn(window: Window, original: Grid, most: number): number {
  const wall = wallIn(window, original);
  if (USUAL_CELLS.has(wall)) return Infinity;
  const { cells, width, height } = original;
  const isNumbered = /\d/.test(wall);
  let changes = 0;
  for (let row = 0; row < height && changes <= most; row++) {
    const first = original.index(0, row);
    for (let column = 0; column < width; column++) {
      const isWall = symbolAt(window, column, row) === wall;
      if (isWall !== (cells[first + column] === WALL)) changes++;
    }
    if (symbolAt(window, width, row) === wall) changes++;
    if (!isNumbered && symbolAt(window, -1, row) === wall) changes++;
  }
  return changes;
}
