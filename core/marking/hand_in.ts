/** What a pupil handed in, before it is known which maze it answers. @module */
import type { FileOptions } from "../files/contents.ts";
import { SeveralMazesError } from "../files/faults.ts";
import { type FileInput, fileOf, type StoredFile } from "../files/input.ts";
import { parseLegend } from "../files/legend.ts";
import { readContents } from "../files/read.ts";
import { Source } from "../files/source.ts";
import { stored } from "../files/streamed.ts";
import { readOwnText } from "../files/text/own_text.ts";
import { type Grid, WALL } from "../grid/grid.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { PrintedText, type Repetition } from "./_find_drawing.ts";
import { countChanges, type Drawing } from "./drawing.ts";

/** A longer file is read only as a maze, since its text would take too much memory. */
const LONGEST_SEARCHED = 50_000_000;

/** With more than this share of its walls changed, it is another maze. */
const MOST_CHANGED = 0.1;

// deno-lint-ignore no-control-regex
const TERMINAL_CODES = /\x1b\[[\d;:?]*[A-Za-z]/g;

export class HandIn {
  /** Empty for a picture, and for a file that is only a maze. */
  readonly text: string;
  readonly #printed: PrintedText;
  readonly #options: FileOptions;
  /** Whether it had colours, which may have been all that showed its path. */
  readonly #hadCodes: boolean;
  #asRead?: Promise<Drawing | MazeFormatError>;

  constructor(text: string, options: FileOptions) {
    this.text = text.replace(TERMINAL_CODES, "");
    this.#printed = new PrintedText(this.text, parseLegend(options.legend));
    this.#options = options;
    this.#hadCodes = this.text.length < text.length;
  }

  /** Rejects with a `MazeFormatError` for what is neither a text nor a maze, such as an archive. */
  static async read(input: FileInput, options: FileOptions): Promise<HandIn> {
    const file = await stored(input);
    const own = await readOwnText(file);
    const isSearched = !own && file.size <= LONGEST_SEARCHED && options.level === undefined;
    const text = isSearched ? new Source(file, options).text() : undefined;
    const handIn = new HandIn(text ?? "", options);
    if (text === undefined) handIn.#asRead = Promise.resolve(own ?? await readLast(file, options));
    return handIn;
  }

  /** The maze that any command would read in it, or why there is none. */
  asRead(): Promise<Drawing | MazeFormatError> {
    this.#asRead ??= readText(this.text, this.#options);
    return this.#asRead;
  }

  /** Where it repeats `original`: with the very same walls, or if `mayDiffer` with nearly those. */
  async find(original: Grid, mayDiffer: boolean): Promise<Repetition | undefined> {
    const most = mayDiffer ? Math.floor(MOST_CHANGED * countWalls(original)) : 0;
    const printed = this.#printed.find(original, most);
    const mayHideMarks = this.#hadCodes;
    if (printed) return { ...printed, drawing: () => ({ ...printed.drawing(), mayHideMarks }) };
    const read = await this.asRead();
    if (read instanceof MazeFormatError) return undefined;
    const changes = countChanges(read.grid, original, most);
    return changes <= most ? { changes, drawing: () => read } : undefined;
  }
}

function countWalls({ cells }: Grid): number {
  let walls = 0;
  for (let at = 0; at < cells.length; at++) if (cells[at] === WALL) walls++;
  return walls;
}

/** In `+--+` art, the one symbol that is neither a wall nor a marker is the path. */
function withPathInArt(text: string): string {
  if (!/^\+-+\+/m.test(text)) return text;
  const rows = /^[+|].*/gm;
  const symbols = new Set(text.match(rows)!.join("").replace(/[-+| SG]/g, ""));
  const [symbol] = symbols;
  return symbols.size === 1 ? text.replace(rows, (row) => row.replaceAll(symbol, "P")) : text;
}

async function readText(given: string, options: FileOptions): Promise<Drawing | MazeFormatError> {
  try {
    const text = withPathInArt(given);
    const file = fileOf(new TextEncoder().encode(text));
    const drawing = await readLast(file, { ...options, encoding: undefined });
    // A reader takes dots for the floor where it sees no path.
    const hasLostDots = text.includes(".") && !drawing.grid.toString().includes(".");
    return { ...drawing, mayHideMarks: hasLostDots };
  } catch (error) {
    if (error instanceof MazeFormatError) return error;
    throw error;
  }
}

/** Of several mazes, the last. */
async function readLast(file: StoredFile, options: FileOptions): Promise<Drawing> {
  const contents = await readContents(file, options).catch((error) => {
    if (!(error instanceof SeveralMazesError)) throw error;
    return readContents(file, { ...options, level: error.count });
  });
  if (contents.kind === "picture" || contents.kind === "grid" && contents.hasOnlyWalls) {
    throw new MazeFormatError(
      "it is a picture, and a line that is drawn on one cannot be marked\n" +
        "Compare it by eye with the key that maze solve -o key.png draws",
    );
  }
  if (contents.kind !== "grid") {
    throw new MazeFormatError("it is no grid of cells, and only those can be marked");
  }
  const { grid, doubt, notes, leftOut } = contents;
  const wasMended = notes.some((note) => !note.startsWith("skipped"));
  return { grid, isDoubtful: doubt !== undefined || leftOut !== undefined || wasMended };
}
