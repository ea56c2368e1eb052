/** What the cells of other people's JSON or tables are: symbols, or rooms with four sides. @module */
import { FLOOR, symbolOf, valuesOf } from "../text/split/_values.ts";
import { WALL_BITS } from "../walls/_mouse_cells.ts";

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const COLUMN = /^(x|col|column|c|j)[ _]?(coord|coordinate|pos|index)?$/i;
const ROW = /^(y|row|r|i)[ _]?(coord|coordinate|pos|index)?$/i;
/** What a generator or a solver left behind. */
const LEFT_OVER = /visit|seen|explored|^(id|index|[fgh])$|dist|parent|solution/i;

/** The first number under a key that matches. */
export function numberIn(fields: Fields, key: RegExp): number | undefined {
  const found = Object.keys(fields).find((name) =>
    key.test(name) && Number.isInteger(fields[name])
  );
  return found === undefined ? undefined : fields[found] as number;
}

/** The place that a record gives itself, perhaps in a field of its own. */
export function placeInRecord(record: unknown): { x: number; y: number } | undefined {
  if (!isFields(record)) return undefined;
  for (const fields of [record, ...Object.values(record).filter(isFields)]) {
    const [x, y] = [numberIn(fields, COLUMN), numberIn(fields, ROW)];
    if (x !== undefined && y !== undefined) return { x, y };
  }
}

/** A cell that is an object is the symbol made of its true flags, or else its one value. */
export function symbolOfCell(cell: unknown): string {
  if (!isFields(cell)) return cell === null ? "null" : symbolOf(String(cell));
  const entries = Object.entries(cell).filter(([key]) =>
    !sideNamed(key) && ![COLUMN, ROW, LEFT_OVER].some((name) => name.test(key))
  );
  const wordOf = (key: string): string => symbolOf(key.replace(/^is_?/i, ""));
  const isFlag = (key: string, value: unknown): boolean =>
    typeof value === "boolean" || (value === 0 || value === 1) && wordOf(key).length <= 1;
  const words = entries.flatMap(([key, value]) => {
    if (isFlag(key, value)) return value ? wordOf(key) : [];
    return typeof value === "string" || typeof value === "number" ? symbolOf(String(value)) : [];
  });
  const known = ["S", "G", "#", FLOOR].find((symbol) => words.includes(symbol));
  // Where a flag says that a cell is open, one without it is a wall.
  const isClosed = words.length === 0 &&
    entries.some(([key, value]) => isFlag(key, value) && wordOf(key) === FLOOR) &&
    !entries.some(([key]) => wordOf(key) === "#");
  return known ?? (isClosed ? "#" : words.join("+"));
}

/** Whether a record has a flag or a word for wall or floor, so that a field of them is truly open. */
export function saysWhatItIs(record: Fields): boolean {
  const words = Object.entries(record).flatMap(([key, value]) =>
    typeof value === "object" ? [] : [key.replace(/^is_?/i, ""), String(value)]
  );
  return words.some((word) => ["#", FLOOR].includes(symbolOf(word)));
}

const SIDES: [RegExp, number][] = [
  [/^(n|t|u|north|top|up)$/, WALL_BITS.north],
  [/^(e|r|east|right)$/, WALL_BITS.east],
  [/^(s|b|d|south|bottom|down)$/, WALL_BITS.south],
  [/^(w|l|west|left)$/, WALL_BITS.west],
];

/** The bit for a name such as `top`, `N` or `hasLeftWall`, or 0. */
export function sideNamed(name: string): number {
  const bare = name.toLowerCase().replace(/walls?|has|^is|open|door|border|can|go|[\W_]/g, "");
  return SIDES.find(([names]) => names.test(bare))?.[1] ?? 0;
}

/** Whether a line is a heading with a column for each side. */
export function namesSides(line: string): boolean {
  return line.length < 200 && new Set(valuesOf(line).map(sideNamed).filter(Boolean)).size === 4;
}

/** The sides that a room says are set: by their names, as a list of names, or as four flags. */
export function sidesOf(cell: unknown): number | undefined {
  const isFlag = (value: unknown): boolean =>
    typeof value === "boolean" || value === 0 || value === 1;
  if (Array.isArray(cell)) {
    if (cell.length === 4 && cell.every(isFlag)) {
      return cell.reduce((sum, flag, at) => sum + (+flag << at), 0);
    }
    const bits = cell.map((name) => typeof name === "string" ? sideNamed(name) : 0);
    return cell.length <= 4 && !bits.includes(0)
      ? bits.reduce((sum, bit) => sum | bit, 0)
      : undefined;
  }
  if (!isFields(cell)) return undefined;
  const named = Object.keys(cell).filter((key) => sideNamed(key) && isFlag(cell[key]));
  if (new Set(named.map(sideNamed)).size === 4) {
    return named.reduce((sum, key) => cell[key] ? sum | sideNamed(key) : sum, 0);
  }
  return Object.values(cell).filter((value) => typeof value === "object").map(sidesOf).find((
    bits,
  ) => bits !== undefined);
}
