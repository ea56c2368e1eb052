/** The third step of reading: from symbols to cells. @module */
import { flood } from "../../../grid/flood.ts";
import { EDGE, EMPTY, GOAL, type Grid, PATH, START, VISITED, WALL } from "../../../grid/grid.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { counted, printable, quoted } from "../../../messages/wording.ts";
import { replaceBytes } from "../../../util/byte_counts.ts";
import { costOfSymbols } from "../../costs.ts";
import { secondStart, suggesting } from "../../faults.ts";
import { formatLegend } from "../../legend.ts";
import type { Source } from "../../source.ts";
import { remedy, unknownSymbols } from "./advice.ts";
import { Census, type Tally } from "./census.ts";
import { chooseDialect, isOwn, usualDialect } from "./dialect.ts";
import { openEdges, padded } from "./edges.ts";
import type { Sheet } from "../split/sheet.ts";

/** What is known about a sheet besides its symbols. */
export interface Context {
  /** Whether its size was given, as in the product's own formats, where a dot is always a mark. */
  sized?: boolean;
  /** The symbols that are its walls. */
  walls?: string[];
}

/** Turns the sheet's own grid into the maze, and returns that or, with its open edges, a larger one. */
export function giveMeanings(sheet: Sheet, source: Source, { sized, walls }: Context = {}): Grid {
  const census = new Census(sheet);
  const { grid } = sheet;
  const { legend, options } = source;
  const asWritten = sized && !walls && isOwn(census) && legend.size === 0 && !options.invert;
  const dialect = asWritten ? usualDialect() : chooseDialect(census, source, walls);
  const cellOf = ({ symbol }: Tally): number | undefined =>
    dialect.cells.get(symbol) ?? (printable(symbol) === symbol ? dialect.otherwise : undefined);
  const holders = (...cells: number[]): Tally[] =>
    census.tallies.filter((tally) => cells.includes(cellOf(tally)!));

  // A floor that can be seen leaves blanks nothing to be but margin.
  const floorShows = holders(EMPTY, VISITED).some(({ symbol }) => symbol !== " ") &&
    holders(PATH).length === 0;
  if (sheet.short) {
    const hasNoBlankCells = dialect.cells.has("0") ||
      floorShows && !sized && grid.height > 2 && !hasInnerBlank(sheet);
    checkShortRow(sheet, hasNoBlankCells, source);
  }
  const unknown = census.tallies.filter((tally) => cellOf(tally) === undefined);
  if (unknown.length > 0) throw unknownSymbols(unknown, census, dialect, source);
  checkOneStart(sheet, holders(START));
  if (
    holders(WALL).length === census.tallies.length && !isOwn(census) && census.count("01") === 0
  ) {
    throw new MazeFormatError(
      `it has no open cell\n${remedy(census.tallies[0].symbol, source.spell)}`,
    );
  }

  const symbols = source.prices.size > 0 ? grid.clone() : undefined;
  const table = new Uint8Array(256).fill(EDGE);
  const { cells } = grid;
  // Without a header, dots are a solver's marks only beside a path.
  const hasMarks = sized || holders(PATH).length > 0 || [...legend.values()].includes(VISITED);
  for (const tally of census.tallies) {
    table[tally.byte] = cellOf(tally) === VISITED && !hasMarks ? EMPTY : cellOf(tally)!;
  }
  if (census.tallies.some(({ byte }) => table[byte] !== byte)) replaceBytes(cells, table);
  if (dialect.note) source.note(dialect.note);
  const foreign = holders(PATH).find(({ symbol }) => symbol !== "P" && !legend.has(symbol));
  if (foreign && !dialect.note) {
    source.note(`read ${quoted(foreign.symbol)} as a path, and so as open`);
  }

  if (source.prices.size > 0) noteUnpriced(holders(EMPTY), source);

  const [wall] = holders(WALL);
  const [floor] = holders(EMPTY, VISITED);
  const guessed = !walls && !options.invert &&
    ![...legend.values()].some((cell) => cell === WALL || cell === EMPTY) && !isOwn(census);
  if (guessed && wall && floor && census.frames(floor.symbol)) {
    checkPolarity(grid, wall, floor, source);
  }
  if ((dialect.corners || options.costs === "digits") && holders(START, GOAL).length === 0) {
    markCorners(grid, source);
  }
  const blanksAreMargin = floorShows && census.count(" ") === 0;
  const edges = sheet.blanks && openEdges(grid, sheet.blanks, source, blanksAreMargin);
  if (symbols) source.cost = costOfSymbols(padded(symbols, edges), sheet.alphabet, source.prices);
  return padded(grid, edges);
}

/** Beside digits that are prices, one that is not may well be meant as a wall. */
function noteUnpriced(floors: Tally[], source: Source): void {
  if (![...source.prices.keys()].some((symbol) => /\d/.test(symbol))) return;
  for (const { symbol } of floors) {
    if (!/\d/.test(symbol) || source.legend.has(symbol)) continue;
    const asWall = source.spell("legend", `wall=${symbol}`);
    source.note(`${symbol} has no price, so it is open and costs 1 (${asWall} closes it)`);
  }
}

function hasInnerBlank({ grid: { cells } }: Sheet): boolean {
  return cells.some((byte, at) =>
    byte === EMPTY && cells[at + 1] !== EMPTY && cells[at + 1] !== EDGE
  );
}

/** Editors strip trailing spaces. But where no cell is a space, a short row has lost something else. */
function checkShortRow({ short, grid }: Sheet, isFault: boolean, source: Source): void {
  if (!short) return;
  if (!isFault) return source.note(paddingNote(grid.width, short.row));
  const used = grid.row(short.row).findLastIndex((byte) => byte !== EMPTY) + 1;
  throw new MazeFormatError(
    `has ${counted(used, "cell")}, but the longest row has ${grid.width}`,
    short.line,
  );
}

export function paddingNote(width: number, row: number): string {
  return `padded short rows with open cells to the width of ${width}, first row ${row + 1}`;
}

function checkOneStart({ grid: { cells }, placeOf }: Sheet, starts: Tally[]): void {
  const [first, second] = starts.flatMap(({ byte }) => {
    const at = cells.indexOf(byte);
    return [at, cells.indexOf(byte, at + 1)];
  }).filter((at) => at >= 0).sort((a, b) => a - b);
  if (second === undefined) return;
  const { line, column } = placeOf(second);
  throw secondStart(placeOf(first).line, line, column);
}

export function markCorners(grid: Grid, source: Source): void {
  const start = grid.index(0, 0);
  const goal = grid.index(grid.width - 1, grid.height - 1);
  if (start === goal || grid.cells[start] === WALL || grid.cells[goal] === WALL) return;
  grid.cells[start] = START;
  grid.cells[goal] = GOAL;
  source.note("put the start at the top left and the goal at the bottom right");
}

/** A floor that makes the frame, round walls that hang together as corridors do, is the wall. */
function checkPolarity(grid: Grid, wall: Tally, floor: Tally, source: Source): void {
  if (wall.count < 7 || 4 * wall.count < grid.width * grid.height) return;
  const unseen = grid.cells.slice();
  let reached = 0;
  flood(grid, unseen.indexOf(WALL), (next) => {
    if (![WALL, START, GOAL].includes(unseen[next])) return false;
    reached += +(unseen[next] === WALL);
    unseen[next] = EMPTY;
    return true;
  });
  if (reached < 0.8 * wall.count) return;
  const cause = `${
    quoted(floor.symbol)
  } makes its frame, so its walls and open cells seem to be swapped`;
  const keep = source.spell(
    "legend",
    formatLegend(new Map([...source.legend, [wall.symbol, WALL]])),
  );
  const error = suggesting(
    new MazeFormatError(`${cause} (if not, use ${keep})`),
    wall.symbol === "1" && floor.symbol === "0"
      ? { ...source.legend.size > 0 && { legend: formatLegend(source.legend) }, invert: true }
      : {
        legend: formatLegend(
          new Map([...source.legend, [floor.symbol, WALL], [wall.symbol, EMPTY]]),
        ),
      },
  );
  // A matrix that mazekit could have written must open.
  if (!source.body.lines.every((line) => /^([01SG],)+[01SG]?$/.test(line))) throw error;
  source.doubt = error;
}
