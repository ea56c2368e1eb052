/** The field that Explore's settings describe. @module */
import { generateBetween } from "../../core/generate/grid_maze.ts";
import { distanceOf } from "../../core/rooms/plane.ts";
import { clamped, floored, parsePoint, pointText, type Spot } from "./points.ts";
import { packed, resized, SHORTEST_SIDE, unpacked, withCells } from "./rows.ts";
import { GROUND, type Settings } from "./settings.ts";

/** A maze with this share of its dead ends opened has routes to choose between. */
const LOOPS = 0.6;

export interface Field {
  rows: string[];
  /** With what a smaller size has put out of sight. */
  whole: string[];
  from: Spot;
  to: Spot;
}

export const isDear = (symbol: string): boolean =>
  symbol === GROUND.sand || symbol === GROUND.water;

const isSame = (one: Spot, other: Spot): boolean => one.x === other.x && one.y === other.y;

function drawingOf({ field, size, seed }: Settings["explore"]): string[] {
  const drawn = unpacked(field, Object.values(GROUND).join(""));
  if (drawn) return drawn;
  const maze = generateBetween({ width: size, height: size, seed, braid: LOOPS });
  return maze.toString().replace(/[SG]/g, GROUND.floor).split("\n");
}

/** Where the ends are meant to be, which may be out of sight. */
function endsOf({ from, to }: Settings["explore"], drawnSide: number): Spot[] {
  const inner = drawnSide - 2;
  return [from || `1,${inner}`, to || `${inner},1`].map((text) => floored(parsePoint(text)!));
}

export function fieldOf(settings: Settings["explore"]): Field {
  const drawing = drawingOf(settings);
  const side = Math.max(SHORTEST_SIDE, settings.side || drawing.length);
  const rows = resized(drawing, side, GROUND.floor);
  const whole = resized(drawing, Math.max(side, drawing.length), GROUND.floor);
  const [start, goal] = endsOf(settings, drawing.length);
  const from = placeFor(rows, start);
  return { rows, whole, from, to: placeFor(rows, goal, from) };
}

/** An end that is out of sight, or on the other end, stands on the nearest open cell. */
function placeFor(rows: string[], wanted: Spot, taken?: Spot): Spot {
  const isVacant = (cell: Spot): boolean => !taken || !isSame(cell, taken);
  if (rows[wanted.y]?.[wanted.x] && isVacant(wanted)) return wanted;
  const cells = rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y }))).filter(isVacant);
  const open = cells.filter(({ x, y }) => rows[y][x] !== GROUND.wall);
  return (open.length > 0 ? open : cells).reduce((best, cell) =>
    distanceOf(cell, wanted) < distanceOf(best, wanted) ? cell : best
  );
}

/** The settings that show the drawing at another size, with its ends where they are. */
export function resizing(
  settings: Settings["explore"],
  side: number,
): Partial<Settings["explore"]> {
  const [from, to] = endsOf(settings, drawingOf(settings).length).map(pointText);
  return { side, from, to };
}

/** The cell at a spot, or the nearest to one beyond the edge. */
export function within({ x, y }: Spot, side: number): Spot {
  return floored({ x: clamped(x, 0, side - 1), y: clamped(y, 0, side - 1) });
}

function isEnd({ from, to }: Field, cell: Spot): boolean {
  return isSame(cell, from) || isSame(cell, to);
}

export function isFree(field: Field, cell: Spot): boolean {
  return field.rows[cell.y][cell.x] !== GROUND.wall && !isEnd(field, cell);
}

/** The drawing with more of one ground, as a setting. Any but a wall may lie under an end. */
export function painted(field: Field, cells: Spot[], ground: string): string {
  const covered = cells.filter((cell) => ground !== GROUND.wall || !isEnd(field, cell));
  return packed(withCells(field.whole, covered, ground));
}

/** The field for a solver. An end on sand or water is given as a point, to keep its price. */
export function problemOf(
  { rows, from, to }: Field,
): { rows: string[]; ends: { start?: Spot; goal?: Spot } } {
  const [start, goal] = [from, to].map((end) => isDear(rows[end.y][end.x]) ? end : undefined);
  const started = withCells(rows, start ? [] : [from], "S");
  return { rows: withCells(started, goal ? [] : [to], "G"), ends: { start, goal } };
}

/** The field with plain floor for its sand and water. */
export function levelled(rows: string[]): string[] {
  return rows.map((row) => row.replace(/./g, (symbol) => isDear(symbol) ? GROUND.floor : symbol));
}
