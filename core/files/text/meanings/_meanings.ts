/** The third step of reading: from symbols to cells. @module */
import { EDGE, EMPTY, GOAL, type Grid, PATH, START, VISITED, WALL } from "../../../grid/grid.ts";
import { MazeFormatError } from "../../../messages/maze_format_error.ts";
import { counted, quoted } from "../../../messages/wording.ts";
import { replaceBytes } from "../../../util/byte_counts.ts";
import { costOfSymbols } from "../../_costs.ts";
import type { Source } from "../../source.ts";
import { roomsInSheet } from "../../walls/_room_bits.ts";
import { faultAt, padded, type Sheet } from "../split/_sheet.ts";
import { Census, type Tally, UNDECODED } from "./_census.ts";
import { byConvention, type Given, isOwn, type Meanings, ownMeanings } from "./_conventions.ts";
import { chooseMeanings } from "./_decide.ts";
import { openEdges } from "./_edges.ts";
import { refusal, remedy } from "./_refusal.ts";
import { placeStatedEnds, sensesOf, type Stated, statedInWords } from "./_stated_ends.ts";

/** What is known about a sheet besides its symbols. */
export interface Context {
  /** Whether its size was given, as in the product's own formats, where a dot is always a mark. */
  sized?: boolean;
  /** The symbols that are its walls. */
  walls?: string[];
  /** The points that it has above or below its rows. */
  stated?: Stated;
}

/** Turns the sheet's own grid into the maze, and returns that, or a larger one for open edges or rooms. */
export function giveMeanings(sheet: Sheet, source: Source, context: Context = {}): Grid {
  const census = new Census(sheet);
  const stated = context.stated ?? statedInWords(source);
  const symbols = census.tallies.map(({ symbol }) => symbol);
  const rooms = source.legend.size === 0 && roomsInSheet(sheet, symbols, source);
  const grid = rooms ||
    cellsOf(census, meaningsOf(census, source, { ...context, stated }), source, context);
  placeStatedEnds(grid, stated && { ...stated, inRooms: stated.inRooms || !!rooms }, source);
  return grid;
}

/** The refusal of the first rows of a maze, if a few cells of them are symbols that nothing explains. */
export function strayIn(sheet: Sheet, source: Source): MazeFormatError | undefined {
  const census = new Census(sheet);
  const { cells } = byConvention(census, givenBy(source, census));
  const unknown = census.tallies.filter(({ symbol }) => !cells.has(symbol));
  const count = unknown.reduce((sum, { count }) => sum + count, 0);
  const { width, height } = sheet.grid;
  const mayBeEnds = count === 2 && unknown.length === 2;
  const isStray = count > 0 && 4 * count < width * height && !mayBeEnds;
  return isStray ? refusal(census, unknown, remedy(unknown, source.spell)) : undefined;
}

function givenBy({ legend, options, head }: Source, census: Census, walls?: string[]): Given {
  const isGarbled = census.count(UNDECODED) > 0 &&
    new Set(head.filter((byte) => byte > 0x7f)).size > 1;
  return { legend, invert: options.invert, walls, isGarbled };
}

function meaningsOf(census: Census, source: Source, { sized, walls, stated }: Context): Meanings {
  const given = givenBy(source, census, walls);
  const isAsWritten = sized && !walls && isOwn(census) && given.legend.size === 0 && !given.invert;
  if (isAsWritten) return ownMeanings();
  const pairs = sensesOf(census.sheet.grid, stated).map(({ ends }) => ends).filter((ends) =>
    ends.length === 2
  );
  // A row that has lost a cell is a likelier cause than any symbol, and no option would mend it.
  if (
    census.sheet.short && !sized && census.sheet.grid.height > 2 && !hasInnerBlank(census.sheet)
  ) {
    const { cells } = byConvention(census, given);
    if (
      census.tallies.some(({ symbol }) => !cells.has(symbol)) && census.tallies[1].symbol !== " "
    ) {
      checkShortRow(census.sheet, true, source);
    }
  }
  return chooseMeanings(census, given, pairs, source);
}

/** Puts each symbol's cell in its place. */
function cellsOf(census: Census, meanings: Meanings, source: Source, { sized }: Context): Grid {
  const { sheet, tallies } = census;
  const { grid } = sheet;
  const { legend, options } = source;
  const holders = (...cells: number[]): Tally[] =>
    tallies.filter(({ symbol }) => cells.includes(meanings.cells.get(symbol)!));

  // A floor that can be seen leaves blanks nothing to be but margin.
  const floorShows = holders(EMPTY, VISITED).some(({ symbol }) => symbol !== " ") &&
    holders(PATH).length === 0;
  if (sheet.short) {
    const hasNoBlankCells = meanings.cells.has("0") ||
      floorShows && !sized && grid.height > 2 && !hasInnerBlank(sheet);
    checkShortRow(sheet, hasNoBlankCells, source);
  }
  checkOneStart(sheet, holders(START));
  if (holders(WALL).length === tallies.length && !isOwn(census) && census.count("01") === 0) {
    throw new MazeFormatError(`it has no open cell\n${remedy(tallies, source.spell)}`);
  }

  const symbols = source.prices.size > 0 ? grid.clone() : undefined;
  const table = new Uint8Array(256).fill(EDGE);
  // Without a header, dots are a solver's marks only beside a path.
  const hasMarks = sized || holders(PATH).length > 0 || [...legend.values()].includes(VISITED);
  for (const { symbol, byte } of tallies) {
    const cell = meanings.cells.get(symbol)!;
    table[byte] = cell === VISITED && !hasMarks ? EMPTY : cell;
  }
  if (tallies.some(({ byte }) => table[byte] !== byte)) replaceBytes(grid.cells, table);

  const foreign = holders(PATH).find(({ symbol }) => symbol !== "P" && !legend.has(symbol));
  if (meanings.note) source.note(meanings.note);
  else if (foreign) source.note(`read ${quoted(foreign.symbol)} as a path, and so as open`);
  if (symbols) noteUnpriced(holders(EMPTY), source);
  if ((meanings.corners || options.costs === "digits") && holders(START, GOAL).length === 0) {
    markCorners(grid, source);
  }
  const blanksAreMargin = floorShows && census.count(" ") === 0;
  const edges = sheet.blanks && openEdges(grid, sheet.blanks, source, blanksAreMargin);
  const present = edges ? [...tallies, { byte: EMPTY, symbol: " " }] : tallies;
  if (symbols) source.cost = costOfSymbols(padded(symbols, edges), present, source.prices);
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

function paddingNote(width: number, row: number): string {
  return `padded short rows with open cells to the width of ${width}, first row ${row + 1}`;
}

function checkOneStart({ grid: { cells }, placeOf }: Sheet, starts: Tally[]): void {
  if (starts.reduce((sum, { count }) => sum + count, 0) < 2) return;
  const [first, second] = starts.flatMap(({ byte }) => {
    const at = cells.indexOf(byte);
    return [at, cells.indexOf(byte, at + 1)];
  }).filter((at) => at >= 0).sort((a, b) => a - b);
  const { line, within } = placeOf(first);
  const message = `has a second start, after the one in ${within ? "row" : "line"} ${line}`;
  throw faultAt(placeOf(second), `${message}\nKeep one of them`);
}

function markCorners(grid: Grid, source: Source): void {
  const start = grid.index(0, 0);
  const goal = grid.index(grid.width - 1, grid.height - 1);
  if (start === goal || grid.cells[start] === WALL || grid.cells[goal] === WALL) return;
  grid.cells[start] = START;
  grid.cells[goal] = GOAL;
  source.note("put the start at the top left and the goal at the bottom right");
}
