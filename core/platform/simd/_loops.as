// The loops that handle sixteen bytes at a time, in AssemblyScript. `deno task simd` builds them.
//
// A `usize` is a place in the module's memory. A loop may read and write up to `SLACK` bytes past
// the end of a row (see simd.ts), which spares it a tail that goes byte by byte.

const WALL: i8 = 0x23;
const EMPTY: i8 = 0x20;

// A room's byte, as core/grid/packed/room_byte.ts explains it.
const EAST_DOOR: i8 = 1;
const NORTH_DOOR: i8 = 2;
const WEST_DOOR: i8 = 4;
const SOUTH_DOOR: i8 = 8;
const SOLID: i8 = 2 << 4;

// What `pack` reports.
const OPEN_POST = 1;
const MARKED_MIDDLE = 2;
const MARKED_BELOW = 4;

/** Of 32 bytes, the first, the third and so on. */
function everyOther(at: usize): v128 {
  const low = v128.load(at);
  const high = v128.load(at, 16);
  return i8x16.shuffle(low, high, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
}

function firstHalves(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function secondHalves(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Writes 32 bytes, from `a` and `b` by turns. */
function storeByTurns(at: usize, a: v128, b: v128): void {
  v128.store(at, firstHalves(a, b));
  v128.store(at, secondHalves(a, b), 16);
}

function walls(cells: v128): v128 {
  return i8x16.eq(cells, i8x16.splat(WALL));
}

function plain(cells: v128): v128 {
  return v128.or(walls(cells), i8x16.eq(cells, i8x16.splat(EMPTY)));
}

function bitIfOpen(cells: v128, bit: i8): v128 {
  return v128.andnot(i8x16.splat(bit), walls(cells));
}

/**
 * Makes `count` rooms from three rows of cells, in each of which a room's column comes first.
 * It checks the posts of the row below, and looks for marks there and in the middle.
 */
export function pack(above: usize, middle: usize, below: usize, rooms: usize, count: usize): i32 {
  let posts = i8x16.splat(-1);
  let plainMiddle = posts;
  let plainBelow = posts;
  for (let room: usize = 0; room < count; room += 16) {
    const at = 2 * room;
    const own = everyOther(middle + at);
    const east = everyOther(middle + at + 1);
    const south = everyOther(below + at);
    let bytes = v128.and(i8x16.splat(SOLID), walls(own));
    bytes = v128.or(bytes, bitIfOpen(east, EAST_DOOR));
    bytes = v128.or(bytes, bitIfOpen(everyOther(above + at), NORTH_DOOR));
    bytes = v128.or(bytes, bitIfOpen(everyOther(middle + at - 1), WEST_DOOR));
    bytes = v128.or(bytes, bitIfOpen(south, SOUTH_DOOR));
    v128.store(rooms + room, bytes);
    posts = v128.and(posts, walls(everyOther(below + at + 1)));
    plainMiddle = v128.and(plainMiddle, v128.and(plain(own), plain(east)));
    plainBelow = v128.and(plainBelow, plain(south));
  }
  return (i8x16.all_true(posts) ? 0 : OPEN_POST) |
    (i8x16.all_true(plainMiddle) ? 0 : MARKED_MIDDLE) |
    (i8x16.all_true(plainBelow) ? 0 : MARKED_BELOW);
}

/** Looks up each room's mark among sixteen letters. */
function lettersOf(rooms: v128, letters: v128): v128 {
  return i8x16.swizzle(letters, i8x16.shr_u(rooms, 4));
}

/** An open door shows the higher of the letters that its two rooms give it: "P" over "." over " ". */
function doorCells(rooms: v128, door: i8, near: v128, far: v128): v128 {
  const isShut = i8x16.eq(v128.and(rooms, i8x16.splat(door)), i8x16.splat(0));
  return v128.bitselect(i8x16.splat(WALL), i8x16.max_u(near, far), isShut);
}

/** The cells of a row of rooms. `letters` has sixteen for each side, and then sixteen for the room. */
export function unpackRooms(rooms: usize, letters: usize, cells: usize, count: usize): void {
  const east = v128.load(letters);
  const west = v128.load(letters, 32);
  const own = v128.load(letters, 64);
  for (let room: usize = 0; room < count; room += 16) {
    const here = v128.load(rooms + room);
    const next = v128.load(rooms + room, 1);
    const doors = doorCells(here, EAST_DOOR, lettersOf(here, east), lettersOf(next, west));
    storeByTurns(cells + 2 * room, lettersOf(here, own), doors);
  }
}

/** The cells between a row of rooms and the next, which follows it in memory. */
export function unpackDoors(rooms: usize, letters: usize, cells: usize, count: usize): void {
  const north = v128.load(letters, 16);
  const south = v128.load(letters, 48);
  for (let room: usize = 0; room < count; room += 16) {
    const here = v128.load(rooms + room);
    const next = v128.load(rooms + count + room);
    const doors = doorCells(here, SOUTH_DOOR, lettersOf(here, south), lettersOf(next, north));
    storeByTurns(cells + 2 * room, doors, i8x16.splat(WALL));
  }
}

/** Deals sixteen lines of sixteen bytes, as cards are shuffled. Four times over, that transposes them. */
function riffle(from: usize, fromStep: usize, to: usize, toStep: usize): void {
  for (let line: usize = 0; line < 8; line++) {
    const upper = v128.load(from + line * fromStep);
    const lower = v128.load(from + (line + 8) * fromStep);
    v128.store(to + 2 * line * toStep, firstHalves(upper, lower));
    v128.store(to + (2 * line + 1) * toStep, secondHalves(upper, lower));
  }
}

/** `spare` is room for 512 bytes. */
function transpose(from: usize, fromStep: usize, to: usize, toStep: usize, spare: usize): void {
  riffle(from, fromStep, spare, 16);
  riffle(spare, 16, spare + 256, 16);
  riffle(spare + 256, 16, spare, 16);
  riffle(spare, 16, to, toStep);
}

/** Copies sixteen rows of this length column by column. */
export function rowsToColumns(from: usize, to: usize, length: usize, spare: usize): void {
  for (let column: usize = 0; column < length; column += 16) {
    transpose(from + column, length, to + 16 * column, 16, spare);
  }
}

/** Undoes that. It goes from the right, since the last block may spill into the rows' beginnings. */
export function columnsToRows(from: usize, to: usize, length: usize, spare: usize): void {
  for (let column = <isize> (length - 1 & ~15); column >= 0; column -= 16) {
    transpose(from + 16 * column, 16, to + column, length, spare);
  }
}

/** How many of the bytes have this value. `length` is a multiple of 16. */
export function count(bytes: usize, length: usize, value: i8): i32 {
  let total = 0;
  for (let at: usize = 0; at < length; at += 16) {
    total += popcnt(i8x16.bitmask(i8x16.eq(v128.load(bytes + at), i8x16.splat(value))));
  }
  return total;
}

/**
 * Flips the bits of each byte that its entry in `flips` has. One lookup covers sixteen entries, and
 * `parts` has a bit for each such part of the table that is not all zeros.
 */
export function flip(bytes: usize, length: usize, flips: usize, parts: i32): void {
  for (let at: usize = 0; at < length; at += 16) {
    const old = v128.load(bytes + at);
    let flipped = old;
    for (let left = parts; left != 0; left &= left - 1) {
      const first = ctz(left) << 4;
      const within = i8x16.sub(old, i8x16.splat(<i8> first));
      flipped = v128.xor(flipped, i8x16.swizzle(v128.load(flips + first), within));
    }
    v128.store(bytes + at, flipped);
  }
}
