/** A reading spelled out: a cell for each symbol, and which of those a user would have to be told. @module */
import { EMPTY, GOAL, PATH, START, WALL } from "../../../grid/grid.ts";
import type { Suggestion } from "../../../messages/maze_format_error.ts";
import { canBeNamed, formatLegend } from "../../legend.ts";
import { type Census, RARE, type Tally } from "./_census.ts";
import { hasSameWalls, type Meanings, type Reading } from "./_readings.ts";
import { leadsFromEndToEnd } from "./_terrain.ts";
import {
  familiarCell,
  PATH_LIKE,
  sureness,
  USUAL_FLOOR,
  USUAL_GOAL,
  USUAL_START,
  USUAL_WALL,
} from "./_usual.ts";

export class Interpretation {
  readonly reading: Reading;
  readonly census: Census;
  readonly meanings: Meanings;
  /** The symbols whose meanings were neither given nor are usual. */
  readonly unknown: Tally[];

  constructor(reading: Reading, census: Census) {
    this.reading = reading;
    this.census = census;
    this.meanings = new Map(census.tallies.map((tally) => [tally.symbol, this.#cellOf(tally)]));
    const marks = reading.extras.filter((tally) =>
      PATH_LIKE.test(tally.symbol) && !reading.walls.includes(tally)
    );
    if (marks.length > 0 && leadsFromEndToEnd(census, marks, reading)) {
      for (const { symbol } of marks) this.meanings.set(symbol, PATH);
    }
    this.unknown = census.tallies.filter((tally) => !this.#isKnown(tally));
  }

  /** Whether the part of an unknown symbol may as well be a slip of the pen. */
  get hasSlip(): boolean {
    const { walls, floor, start, goal } = this.reading;
    return this.unknown.some((tally) => {
      if (tally === floor) return tally.count <= RARE || walls.length === 0;
      if (tally === walls[0]) return tally.count <= RARE || !floor;
      if (tally !== start && tally !== goal) return this.meanings.get(tally.symbol) !== PATH;
      // Two odd symbols make a pair of ends. One alone, or beside a usual end, does not.
      const other = tally === start ? goal : start;
      const isOdd = sureness(tally.symbol, [...USUAL_START, ...USUAL_GOAL]) === 0;
      return !other || isOdd && !this.unknown.includes(other);
    });
  }

  /** The user's legend with the unknown symbols added, if it can name them. It names all the walls, or none. */
  legend(users: Meanings, needsWalls = false): string | undefined {
    const { reading: { walls, floor, fixed, dialect }, meanings, unknown } = this;
    const chosen = dialect ? walls : walls.filter(({ symbol }) => !fixed.has(symbol));
    const deciding = walls.length > 0 || !floor ? chosen : [floor];
    const isWall = ({ symbol }: Tally): boolean => meanings.get(symbol) === WALL;
    const named = needsWalls || unknown.some(isWall) ? [...deciding, ...unknown] : unknown;
    if (named.length === 0 || !named.every(({ symbol }) => canBeNamed(symbol))) return undefined;
    return formatLegend(
      new Map([...users, ...named.map(({ symbol }) => [symbol, meanings.get(symbol)!] as const)]),
    );
  }

  /** The options that choose this reading over the `other`. */
  suggestion(users: Meanings, other?: Interpretation): Suggestion | undefined {
    const { reading } = this;
    const isInverse = other?.reading.dialect && other.unknown.length === 0 &&
      reading.walls.length <= 1 && reading.walls[0] === other.reading.floor;
    if (isInverse) return { invert: true };
    const legend = this.legend(users, other && !hasSameWalls(reading, other.reading));
    return legend ? { legend } : undefined;
  }

  #cellOf(tally: Tally): number {
    const { fixed, start, goal, walls, floor } = this.reading;
    const given = fixed.get(tally.symbol);
    if (given !== undefined) return given;
    if (tally === start) return START;
    if (tally === goal) return GOAL;
    if (walls.includes(tally)) return WALL;
    const familiar = familiarCell(tally.symbol);
    if (familiar === PATH || this.#isAlso(familiar, tally)) return familiar!;
    const isPartOfFrame = tally.count <= RARE && tally.onFrame === tally.count &&
      this.census.frames(walls[0]);
    return isPartOfFrame && tally !== floor && familiar !== EMPTY ? WALL : EMPTY;
  }

  /** A familiar marker keeps its part beside one that was given, or beside its other letter case. */
  #isAlso(familiar: number | undefined, { symbol }: Tally): boolean {
    const { fixed, start, goal } = this.reading;
    const end = familiar === START ? start : familiar === GOAL ? goal : undefined;
    return !!end &&
      (fixed.has(end.symbol) && familiarCell(end.symbol) === undefined ||
        end.symbol.toUpperCase() === symbol.toUpperCase());
  }

  #isKnown(tally: Tally): boolean {
    const { fixed, walls, floor } = this.reading;
    const { symbol } = tally;
    const cell = this.meanings.get(symbol);
    // Where 0 is the floor, a blank is a value that was left out.
    if (symbol === " " && this.meanings.get("0") === EMPTY) return fixed.has(symbol);
    if (fixed.has(symbol) || familiarCell(symbol) === cell) return true;
    return tally === walls[0]
      ? USUAL_WALL.test(symbol)
      : tally === floor && USUAL_FLOOR.test(symbol);
  }
}
