import { sizeFault } from "../../../grid/grid.ts";
import type { Size } from "../../../image/picture.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { counted, grouped } from "../../../messages/wording.ts";
import { type Header, swapNote } from "../unwrap/_header.ts";

export function blankInside(line: number): MazeFormatError {
  return new MazeFormatError(
    "is blank, inside the maze\n" +
      'Remove it, or put a "width height" line on top if it is a row of open cells',
    line,
  );
}

/** The size of a text maze: what its rows show, held against its header if it has one. */
export class Shape {
  readonly #header?: Size & { line: number };
  /** Lines so far, then up to the last one that is not blank, and blank ones before the first. */
  #lines = 0;
  #rows = 0;
  #leadingBlanks = 0;
  #widest = 0;
  #lastRowLine = 0;
  /** The first contradiction of the header, kept for as long as `height width` may still fit. */
  #fault?: MazeFormatError;

  constructor(header?: Header) {
    const [width, height = width] = header?.size ?? [];
    this.#header = header && { width, height, line: header.line };
  }

  /** Whether the header promises more lines than there have been. */
  get lacksRows(): boolean {
    const { width = 0, height = 0 } = this.#header ?? {};
    return this.#lines < (this.#fault ? width : height);
  }

  #check(width: number, line: number): void {
    if (width === 0) return;
    const header = this.#header;
    const rows = this.#lines + 1 - this.#leadingBlanks;
    this.#widest = Math.max(this.#widest, width);
    if (!header) {
      if (this.#rows < this.#lines && this.#rows > 0) throw blankInside(this.#lastRowLine + 1);
      const fault = sizeFault(this.#widest, rows);
      if (fault) throw new MazeFormatError(`makes the maze too large: ${fault}`, line);
      return;
    }
    if (rows > header.height) {
      this.#fault ??= this.#contradiction(`is a row beyond the ${grouped(header.height)}`, line);
    } else if (width > header.width) {
      const what = `is a cell beyond the width of ${grouped(header.width)}`;
      this.#fault ??= this.#contradiction(what, line, header.width + 1);
    }
    if (this.#fault && (this.#widest > header.height || rows > header.width)) throw this.#fault;
  }

  /** Counts a row that has `width` cells before its trailing blanks. */
  add(width: number, line: number): void {
    this.#check(width, line);
    this.#lines++;
    if (width > 0) {
      this.#rows = this.#lines;
      this.#lastRowLine = line;
    } else if (this.#rows === 0) this.#leadingBlanks++;
  }

  /** The size at the end of the file, and how many blank lines to skip before the first row. */
  finish(): { width: number; height: number; skip: number; notes: string[] } {
    const header = this.#header;
    if (!header) {
      if (this.#rows === 0) throw new MazeFormatError("the maze is empty");
      const skip = this.#leadingBlanks;
      return { width: this.#widest, height: this.#rows - skip, skip, notes: [] };
    }
    const [width, height] = this.#fault
      ? [header.height, header.width]
      : [header.width, header.height];
    if (this.lacksRows) {
      throw this.#fault ?? new MazeFormatError(
        `is a header that promises ${counted(height, "row")}, but the file has ` +
          `${grouped(this.#lines)}\nThe file may have been cut short. If not, correct the header`,
        header.line,
      );
    }
    const skip = Math.max(0, this.#rows - height);
    const notes = this.#fault ? [swapNote([header.width, header.height])] : [];
    if (skip > 0) notes.push(`skipped ${counted(skip, "blank line")} above the first row`);
    return { width, height, skip, notes };
  }

  #contradiction(what: string, line: number, column?: number): MazeFormatError {
    const message = `${what} that the header gives\nCorrect the row or the "width height" header`;
    return new MazeFormatError(message, line, column);
  }
}
