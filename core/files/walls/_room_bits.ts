/**
 * Walls that are given room by room, as four bits. Neighbours must agree about the wall between them,
 * and that tells which bit is which side. The frame tells whether a set bit is a wall or a door.
 *
 * @module
 */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { type FoundGrid, withNotes } from "../_found.ts";
import { checkSize } from "../faults.ts";
import type { Sheet } from "../text/split/_sheet.ts";
import { gridFromBits, MAX_MOUSE_CELLS, WALL_BITS } from "./_mouse_cells.ts";

/** Rooms in rows from the top. */
export interface RoomBits {
  columns: number;
  rows: number;
  bitsAt(column: number, row: number): number;
}

const BITS = [1, 2, 4, 8];
/** Numbers are rooms only if no more of their neighbours than this disagree. */
const MOST_DISAGREEING = 0.03;
/** A bit that is nearly always the same agrees by accident. */
const LEAST_VARIED = 0.05;
/** With fewer rooms or fewer values, tiles could agree by accident too. */
const FEWEST_ROOMS = 9;
const FEWEST_VALUES = 4;

/** The grid of a sheet whose symbols are such numbers, in decimal or as hex digits. */
export function roomsInSheet(
  { grid, alphabet }: Sheet,
  symbols: string[],
): FoundGrid | undefined {
  const areNumbers = symbols.every((symbol) => /^(\d{1,3}|[a-f])$/i.test(symbol));
  if (!areNumbers || symbols.length < FEWEST_VALUES || grid.width * grid.height < FEWEST_ROOMS) {
    return undefined;
  }
  const values = new Uint8Array(256).map((_, byte) => {
    const symbol = alphabet.symbolOf(byte) ?? "";
    return parseInt(symbol, symbol.length === 1 ? 16 : 10);
  });
  const bitsAt = (column: number, row: number): number =>
    values[grid.cells[grid.index(column, row)]] & 15;
  return gridOfRooms({ columns: grid.width, rows: grid.height, bitsAt }, false);
}

/** With `areSides`, the bits are known to be sides, in the order of `WALL_BITS` unless that does not agree. */
export function gridOfRooms(rooms: RoomBits, areSides: boolean): FoundGrid | undefined {
  const { columns, rows, bitsAt } = rooms;
  const across = facingBits(rooms, 1, 0, areSides);
  const down = facingBits(rooms, 0, 1, areSides);
  const fits = across.flatMap((one) => down.map((other) => ({ one, other })))
    .filter(({ one, other }) => (one.near | one.far | other.near | other.far) === 15);
  const [best] = fits.sort((a, b) => a.one.misfit + a.other.misfit - b.one.misfit - b.other.misfit);
  if (!best) return undefined;
  if (areSides && Math.max(best.one.misfit, best.other.misfit) > MOST_DISAGREEING) {
    throw new MazeFormatError(
      "many of its rooms have a wall where their neighbour has none\nGive each wall in both of its rooms",
    );
  }
  const { one: { near: east, far: west }, other: { near: south, far: north } } = best;

  const frame: number[] = [];
  for (let x = 0; x < columns; x++) frame.push(bitsAt(x, 0) & north, bitsAt(x, rows - 1) & south);
  for (let y = 0; y < rows; y++) frame.push(bitsAt(0, y) & west, bitsAt(columns - 1, y) & east);
  const isSetWall = 2 * frame.filter(Boolean).length >= frame.length;

  checkSize(2 * columns + 1, 2 * rows + 1, MAX_MOUSE_CELLS);
  const sides = Object.entries({ north, east, south, west }) as [keyof typeof WALL_BITS, number][];
  const wallsOf = Array.from(
    { length: 16 },
    (_, bits) =>
      sides.reduce(
        (sum, [side, bit]) => !!(bits & bit) === isSetWall ? sum + WALL_BITS[side] : sum,
        0,
      ),
  );
  const meaning = areSides
    ? "their sides"
    : sides.map(([side, bit]) => `${side} ${bit}`).join(", ");
  const note = `read it as rooms, with ${isSetWall ? "walls" : "doors"} given by ${meaning}`;
  return withNotes([note], gridFromBits(columns, rows, (x, y) => wallsOf[bitsAt(x, rows - 1 - y)]));
}

/** The pairs of bits that could be the two faces of the wall between a room and its neighbour. */
function facingBits(
  { columns, rows, bitsAt }: RoomBits,
  right: number,
  down: number,
  areSides: boolean,
): { near: number; far: number; misfit: number }[] {
  const counts = new Float64Array(256);
  for (let y = 0; y < rows - down; y++) {
    for (let x = 0; x < columns - right; x++) {
      counts[bitsAt(x, y) << 4 | bitsAt(x + right, y + down)]++;
    }
  }
  const shareOf = (test: (room: number, neighbour: number) => boolean): number =>
    counts.reduce((sum, count, pair) => test(pair >> 4, pair & 15) ? sum + count : sum, 0) /
    ((columns - right) * (rows - down) || 1);
  const [usualNear, usualFar] = right
    ? [WALL_BITS.east, WALL_BITS.west]
    : [WALL_BITS.south, WALL_BITS.north];
  return BITS.flatMap((near) =>
    BITS.flatMap((far) => {
      const misfit = shareOf((room, neighbour) => !(room & near) !== !(neighbour & far));
      const set = shareOf((room) => !!(room & near));
      if (areSides && near === usualNear && far === usualFar) {
        return { near, far, misfit: misfit - MOST_DISAGREEING };
      }
      const isVaried = Math.min(set, 1 - set) >= LEAST_VARIED;
      return isVaried && misfit <= MOST_DISAGREEING ? { near, far, misfit } : [];
    })
  );
}

/** Rooms from a table of the walls at their right, and one of the walls below them. Those may include the frame. */
export function roomsBetween(upright: number[][], level: number[][]): RoomBits | undefined {
  const rows = upright.length;
  const columns = level[0].length;
  const [left, top] = [upright[0].length - columns, level.length - rows];
  if (left !== top || Math.abs(left) > 1) return undefined;
  const shift = Math.max(0, left);
  const rightOf = (x: number, y: number): number => upright[y][x + shift] ?? 1;
  const below = (x: number, y: number): number => level[y + shift]?.[x] ?? 1;
  const { north, east, south, west } = WALL_BITS;
  const bitsAt = (x: number, y: number): number =>
    north * below(x, y - 1) + east * rightOf(x, y) + south * below(x, y) + west * rightOf(x - 1, y);
  return { columns, rows, bitsAt };
}
