/** Options for `readMaze` under which a refused file is likely to be read. */
export interface Suggestion {
  /** What its symbols probably mean, such as `start=2,goal=3`. */
  legend?: string;
  /** Its digits are probably prices. */
  costs?: string;
  /** Its walls and open cells are probably swapped. */
  invert?: boolean;
  /** The blanks at its edge may be open cells. */
  keepMargin?: boolean;
  /** It holds several mazes, of which this is the first. */
  level?: number;
  /** It is an editor's map, and this layer is the likeliest to be its walls. */
  layer?: string;
  /** For `tracePicture`: it is a PDF of several pages, of which this is the first. */
  pdfPage?: number;
}

/**
 * A file that cannot be read as a maze, or a maze that a format cannot hold. The message gives the
 * place and the cause, and may have a remedy on a second line.
 */
export class MazeFormatError extends Error {
  /** The line of the fault, from 1, where there is one. */
  readonly line?: number;
  /** The column of the fault, in characters from 1, where there is one. */
  readonly column?: number;
  /** The options to try, where there is a likely reading. */
  readonly suggestion?: Suggestion;
  /** For a picture in doubt: the places that could be ends, as `[x, y]` in pixels from the top left. */
  declare readonly candidates?: [number, number][];

  /** With a `line`, the place is put before `message`: `line 7, column 12 has ...`. */
  constructor(message: string, line?: number, column?: number) {
    const place = column === undefined ? `line ${line}` : `line ${line}, column ${column}`;
    super(line === undefined ? message : `${place} ${message}`);
    this.name = "MazeFormatError";
    this.line = line;
    this.column = column;
  }
}
