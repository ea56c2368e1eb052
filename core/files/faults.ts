/** Faults and notes that several formats have in common. @module */
import { sizeFault } from "../grid/grid.ts";
import { MazeFormatError, type Suggestion } from "../messages/maze_format_error.ts";
import { grouped } from "../messages/wording.ts";

export const TWO_MAZES = "begins a second maze";

/** The refusal of a file in which one of several mazes has to be picked. */
export class SeveralMazesError extends MazeFormatError {
  readonly count: number;

  constructor(count: number, message: string, line?: number) {
    super(message, line);
    this.count = count;
  }
}

/** Refuses a size that is impossible or past a format's limit. Call it before taking memory. */
export function checkSize(width: number, height: number, limit: number, line?: number): void {
  const fault = width * height > limit
    ? `${width}x${height} is past this format's limit of ${grouped(limit)} cells`
    : sizeFault(width, height);
  if (fault) throw new MazeFormatError(line ? `gives a size that fails: ${fault}` : fault, line);
}

/** Padding short rows must not make a huge grid out of a small file. */
export function checkPadding(width: number, height: number, cellsGiven: number): void {
  if (width * height <= Math.max(2 ** 24, 64 * cellsGiven)) return;
  throw new MazeFormatError(
    `its rows fill hardly any of ${width}x${height} cells\nCheck that this file is a maze`,
  );
}

/** Gives `error` the options that would probably mend it. */
export function suggesting(error: MazeFormatError, suggestion?: Suggestion): MazeFormatError {
  return Object.assign(error, { suggestion });
}

/** A string cannot be much longer. */
const MOST_BYTES = 500_000_000;

/** Refuses a file, or a part of one, that has to be in memory whole and is too long for that. */
export function checkFileSize(bytes: number, what = "it"): void {
  if (bytes <= MOST_BYTES) return;
  throw new MazeFormatError(`${what} is past this format's limit of ${grouped(MOST_BYTES)} bytes`);
}

/** The refusal of a caller that needs a grid, for a file that holds something else. */
export function notAGrid(
  contents: { kind: "puzzle" | "scenarios" } | { kind: "picture"; type: string },
): MazeFormatError {
  switch (contents.kind) {
    case "picture":
      return new MazeFormatError(
        `it is ${
          contents.type === "SVG" ? "an" : "a"
        } ${contents.type} picture, which can be traced but is not read as a grid`,
      );
    case "puzzle":
      return new MazeFormatError(
        "it is a puzzle of rooms, and no grid\nRead its JSON with Puzzle.fromJSON",
      );
    case "scenarios":
      return new MazeFormatError("it is a Moving AI scenario file, which goes with a map");
  }
}
