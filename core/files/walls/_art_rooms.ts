/** From a drawing in strokes to a sheet of rooms, doors and posts. @module */
import { EAST, EMPTY, Grid, hasDirection, SOUTH } from "../../grid/grid.ts";
import { gcd } from "../../util/numbers.ts";
import { boxOf, type Sheet, type TextPlace } from "../text/split/_sheet.ts";
import { ACROSS, DOWN } from "./_strokes.ts";

/** Where the posts are along one axis: from `first` to `last`, `pitch` characters apart. */
interface Axis {
  first: number;
  last: number;
  pitch: number;
}

/** A drawing, and the lattice that it is thought to keep to. */
interface ArtLayout {
  drawing: Sheet;
  /** The arms of each byte that is a stroke, else -1. */
  arms: Int8Array;
  /** An underscore is the floor of the room that it stands in, so a room needs no line of its own. */
  underscores: boolean;
  across: Axis;
  down: Axis;
}

const POST = 0x2b; // "+"
const UNDERSCORE = 0x5f;

/** The index in the drawing of something that does not keep to the lattice. */
export interface Misfit {
  misfit: number;
}

/** The sheet of rooms, if the `strokes` keep to a lattice. They are given with their arms. */
export function roomsOf(drawing: Sheet, strokes: ReadonlyMap<string, number>): Sheet | Misfit {
  const { grid, alphabet } = drawing;
  const underscores = grid.cells.includes(UNDERSCORE);
  const arms = Int8Array.from(
    { length: 256 },
    (_, byte) => strokes.get(alphabet.symbolOf(byte)) ?? -1,
  );
  const across = axisOf(
    grid,
    (at) => grid.columnOf(at),
    (byte) => arms[byte] >= 0 && arms[byte] !== ACROSS,
  );
  const down = axisOf(
    grid,
    (at) => grid.rowOf(at),
    (byte) => arms[byte] >= 0 && arms[byte] !== DOWN,
  );
  const uneven = { misfit: grid.index(0, 0) };
  if (!across || !down) return uneven;
  // Only box drawing shows whether two posts that are side by side are joined.
  const isBox = grid.cells.some((byte) => byte >= 0x80 && arms[byte] >= 0 && arms[byte] !== ACROSS);
  if (!isBox && (across.pitch < 2 || down.pitch < 2 && !underscores)) return uneven;
  const ink = boxOf(grid, (byte) => byte !== EMPTY && !(underscores && arms[byte] === ACROSS))!;
  const right = ink.left + ink.width - 1;
  const bottom = ink.top + ink.height - 1;
  if (ink.left < across.first || ink.top < down.first) {
    return { misfit: grid.index(ink.left, ink.top) };
  }
  if (right > across.last || bottom > down.last) return { misfit: grid.index(right, bottom) };

  const hasPostAtRight = Array.from(
    { length: grid.height },
    (_, row) => grid.index(across.last, row),
  )
    .some((at) => grid.cells[at] !== EMPTY && (grid.rowOf(at) - down.first) % down.pitch === 0);
  if (!underscores && !hasPostAtRight) return { misfit: grid.index(across.last, down.first + 1) };

  // Underscores have no posts, so their rooms may be narrower than the upright walls show.
  let result = fitted({ drawing, arms, underscores, across, down });
  for (let pitch = across.pitch - 1; underscores && pitch >= 2 && "misfit" in result; pitch--) {
    if (across.pitch % pitch > 0) continue;
    result = fitted({ drawing, arms, underscores, across: { ...across, pitch }, down });
  }
  return result;
}

/** The lattice that holds every stroke which `marksPost`. */
function axisOf(
  grid: Grid,
  placeOf: (at: number) => number,
  marksPost: (byte: number) => boolean,
): Axis | undefined {
  const places = new Set<number>();
  grid.cells.forEach((byte, at) => void (marksPost(byte) && places.add(placeOf(at))));
  const [first, ...rest] = [...places].sort((a, b) => a - b);
  const pitch = rest.reduce((divisor, place) => gcd(divisor, place - first), 0);
  return pitch > 0 ? { first, last: rest.at(-1)!, pitch } : undefined;
}

function fitted(layout: ArtLayout): Sheet | Misfit {
  const { drawing, across, down } = layout;
  const cellsAlong = ({ first, last, pitch }: Axis): number => 2 * (last - first) / pitch + 1;
  const grid = Grid.filled(cellsAlong(across), cellsAlong(down), EMPTY);
  for (let row = 0; row < grid.height; row++) {
    for (let column = 0; column < grid.width; column++) {
      const byte = byteAt(layout, column, row, row === grid.height - 1);
      if (byte === undefined) return { misfit: drawnAt(layout, column, row)[0] };
      grid.cells[grid.index(column, row)] = byte;
    }
  }
  const placeOf = (at: number): TextPlace => {
    const places = drawnAt(layout, grid.columnOf(at), grid.rowOf(at));
    return drawing.placeOf(
      places.find((place) => drawing.grid.cells[place] === grid.cells[at]) ?? places[0],
    );
  };
  return { grid, alphabet: drawing.alphabet, placeOf, notes: [] };
}

/** The characters that a cell is drawn with. An even column or row is one of posts. */
function drawnAt(
  { drawing, across, down, underscores }: ArtLayout,
  column: number,
  row: number,
): number[] {
  const span = ({ first, pitch }: Axis, cell: number, more: number): [from: number, to: number] => {
    const post = first + pitch * (cell >> 1);
    return cell % 2 === 0 ? [post, post] : [post + 1, post + pitch - 1 + more];
  };
  const [left, right] = span(across, column, 0);
  const [top, bottom] = span(down, row, underscores ? 1 : 0);
  const places: number[] = [];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) places.push(drawing.grid.index(x, y));
  }
  return places;
}

/** The symbol of a cell, or `undefined` if what is drawn there is no whole wall, gap or room. */
function byteAt(
  layout: ArtLayout,
  column: number,
  row: number,
  isLastRow: boolean,
): number | undefined {
  const { drawing: { grid: { cells } }, arms, underscores } = layout;
  const inPostRow = row % 2 === 0;
  const inPostColumn = column % 2 === 0;
  const bytes = drawnAt(layout, column, row).map((at) => cells[at]);
  const isFloorLine = (byte: number): boolean => underscores && !inPostRow && arms[byte] === ACROSS;
  const strokes = bytes.filter((byte) => arms[byte] >= 0 && !isFloorLine(byte)).length;
  const marks = bytes.filter((byte) => byte !== EMPTY && arms[byte] < 0);
  const content = marks.every((byte) => byte === marks[0]) ? marks[0] ?? EMPTY : undefined;

  if (inPostRow && inPostColumn) return marks.length === 0 || underscores ? POST : undefined;
  if (!inPostRow && !inPostColumn) return strokes === 0 ? content : undefined;
  if (bytes.length === 0) {
    const post = arms[cells[drawnAt(layout, column - column % 2, row - row % 2)[0]]];
    return post >= 0 && hasDirection(post, inPostRow ? EAST : SOUTH) ? POST : EMPTY;
  }
  if (underscores && inPostRow && marks.length > 0 && row > 0) {
    // A marker stands where the floor would be drawn.
    return strokes > 0 || isLastRow ? POST : bytes.includes(EMPTY) ? EMPTY : undefined;
  }
  return strokes === 0 ? content : strokes === bytes.length ? POST : undefined;
}
