/** The third step of reading: from symbols to cells. @module */
import { contains, indexAt } from "../../../grid/coordinates.ts";
import { EDGE, EMPTY, GOAL, type Grid, START, WALL } from "../../../grid/grid.ts";
import { counted } from "../../../messages/wording.ts";
import { replaceBytes, sameBytes } from "../../../platform/simd/byte_counts.ts";
import { costOfSymbols } from "../../_costs.ts";
import { type FoundGrid, withNotes } from "../../_found.ts";
import type { Source } from "../../source.ts";
import { roomsInSheet } from "../../walls/_room_bits.ts";
import { padded, paddedSize, type Sheet, withBlanks } from "../split/_sheet.ts";
import { Census, RARE } from "./_census.ts";
import { openEdges, refuseCutRow } from "./_edges.ts";
import { checkOneStart, explain } from "./_explain.ts";
import type { Meanings } from "./_readings.ts";
import { sensesOf, type Stated, withStatedEnds } from "./_stated_ends.ts";
import { USUAL_FLOOR, USUAL_WALL } from "./_usual.ts";

/** What is known about a sheet besides its symbols. */
export interface SheetContext {
  /** Whether its size was given, as in the product's own formats, where a dot is always a mark. */
  sized?: boolean;
  /** The symbols that are its walls. */
  walls?: string[];
  /** The points that it has beside its rows. */
  stated?: Stated;
}

/** Turns the sheet's own grid into the maze, and returns that, or a larger one for open edges or rooms. */
export function giveMeanings(given: Sheet, source: Source, context: SheetContext = {}): FoundGrid {
  const { stated } = context;
  const sheet = source.options.keepMargin ? withBlanks(given) : given;
  const census = new Census(sheet);
  const symbols = census.tallies.map(({ symbol }) => symbol);
  const rooms = source.legend.size === 0 ? roomsInSheet(sheet, symbols) : undefined;
  const found = rooms ?? cellsOf(census, source, context);
  return withNotes(
    sheet.notes,
    withStatedEnds(found, stated && rooms ? { ...stated, inRooms: true } : stated),
  );
}

function cellsOf(census: Census, source: Source, context: SheetContext): FoundGrid {
  const { sheet } = census;
  const { grid, blanks } = sheet;
  const ends = endsNamed(census, source, context.stated);
  const hasBlankFloor = couldFloorBeBlank(census, context);
  if (!hasBlankFloor) refuseCutRow(sheet, false, []);
  const { meanings, dialect, notes, doubt } = explain(census, source, context, ends);
  checkOneStart(census, meanings);

  const symbols = source.prices.size > 0 ? grid.clone() : undefined;
  translate(census, meanings);
  if (sheet.short && !source.options.keepMargin) refuseCutRow(sheet, true, ends.flat());
  if (sheet.short) notes.push(`padded short rows with open cells, to the width of ${grid.width}`);
  const wantsCorners = dialect?.hasCorners || source.options.costs === "digits";
  if (wantsCorners && !hasMarkers(census, meanings) && markCorners(grid)) {
    notes.push("put the start at the top left and the goal at the bottom right");
  }

  const open = blanks && hasBlankFloor ? openEdges(sheet, blanks) : [];
  if (open.length > 0) {
    notes.push("took the blanks at its edge for open cells, since no wall runs along them");
  }
  if (blanks?.left && !open.includes("left")) {
    notes.push(`dropped an indent of ${counted(blanks.left, "column")}`);
  }
  const present = [...census.tallies, { byte: EMPTY, symbol: " " }];
  const cost = symbols && costOfSymbols(padded(symbols, blanks, open), present, source.prices);
  return {
    grid: padded(grid, blanks, open),
    notes,
    doubt,
    meanings,
    cost,
    uncropped: paddedSize(grid, blanks),
  };
}

/** The pairs of cells that the user's ends, or else the file's numbers, could mean. */
function endsNamed(census: Census, source: Source, stated?: Stated): number[][] {
  const { grid } = census.sheet;
  const { start, goal, origin } = source.options.ends ?? {};
  const chosen = [start, goal].filter((end) => end && contains(grid, end)).map((end) =>
    indexAt(grid, end!, origin)
  );
  if (chosen.length < 2) {
    return sensesOf(grid, stated).map(({ ends }) => ends).filter(({ length }) => length === 2);
  }
  // An end on a frame of usual walls is a mistake, and says nothing of the symbols.
  const frame = census.tallies.find((tally) =>
    USUAL_WALL.test(tally.symbol) && census.frames(tally)
  );
  const isOnFrame = (at: number): boolean =>
    grid.cells[at] === frame?.byte && grid.steps.some((step) => grid.cells[at + step] === EDGE);
  return chosen.some(isOnFrame) ? [] : [chosen];
}

/** A floor that can be seen leaves the blanks at an edge nothing to be but margin. */
function couldFloorBeBlank(census: Census, { sized, walls }: SheetContext): boolean {
  const { grid } = census.sheet;
  const inks = census.tallies.filter(({ symbol }) => !/^[ SAGEFBP]$/i.test(symbol));
  if (census.count("0") > 0 && census.count("1") > 0) return false;
  if (sized || walls || inks.length < 2 || census.count("P") > 1) return true;
  const [, second] = inks;
  const couldBeFloor = inks.some(({ symbol }) => USUAL_FLOOR.test(symbol)) || second.count > RARE;
  return !couldBeFloor || census.count(" ") > 0 && hasInnerBlank(grid);
}

function hasInnerBlank({ cells }: Grid): boolean {
  return cells.some((byte, at) =>
    byte === EMPTY && cells[at + 1] !== EMPTY && cells[at + 1] !== EDGE
  );
}

function translate({ sheet, tallies }: Census, meanings: Meanings): void {
  const table = sameBytes();
  for (const { symbol, byte } of tallies) table[byte] = meanings.get(symbol)!;
  if (tallies.some(({ byte }) => table[byte] !== byte)) replaceBytes(sheet.grid.cells, table);
}

function hasMarkers({ tallies }: Census, meanings: Meanings): boolean {
  return tallies.some(({ symbol }) => [START, GOAL].includes(meanings.get(symbol)!));
}

/** Returns whether it could: both corners are open. */
function markCorners(grid: Grid): boolean {
  const { cells } = grid;
  const start = grid.index(0, 0);
  const goal = grid.index(grid.width - 1, grid.height - 1);
  if (start === goal || cells[start] === WALL || cells[goal] === WALL) return false;
  cells[start] = START;
  cells[goal] = GOAL;
  return true;
}
