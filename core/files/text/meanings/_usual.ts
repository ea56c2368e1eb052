/** What symbols usually mean. That is evidence for a reading, and never more. @module */
import { EMPTY, GOAL, PATH, START, WALL } from "../../../grid/grid.ts";

export const USUAL_WALL = /^([#█▓■⬛*X%@|W1]|-1|🧱)$/iu;
export const USUAL_FLOOR = /^[ .\-O0=_·⬜□◻◽▫░]$/i;

/** From the surest down. Some are the start in one language or game, and the goal in another. */
export const USUAL_START = ["S", "AP@M", "EIORBD12+>^"];
export const USUAL_GOAL = ["G", "EFB", "XT$", "SZCDO*!-=23459"];

/** How sure a symbol is in one of those lists: 1 in the first group, and less in each next. */
export function sureness(symbol: string, groups: string[]): number {
  const rank = groups.findIndex((group) => [...group].includes(symbol.toUpperCase()));
  return rank < 0 ? 0 : 0.7 ** rank;
}

/** Other programs mark a path with these, but may as well mean an obstacle by them. */
export const PATH_LIKE = /^[+*]$/;

const FAMILIAR: [RegExp, number][] = [
  [/^[#█]$/, WALL],
  [/^[ .·0]$/, EMPTY],
  [/^[SA]$/i, START],
  [/^[GEFB]$/i, GOAL],
  [/^P$/i, PATH],
];

/** The cell that any reader would take a symbol for. That meaning needs no note and no legend. */
export function familiarCell(symbol: string): number | undefined {
  return FAMILIAR.find(([symbols]) => symbols.test(symbol))?.[1];
}

/** A well-known kind of file. */
export interface Dialect {
  legend: string;
  /** Such a file has a symbol of each of these. */
  needs?: string[];
  /** Whether it is a game's level, which has one player, and in which all other symbols are open. */
  isGame?: boolean;
  /** Whether it runs from the top left to the bottom right, where it has no markers. */
  hasCorners?: boolean;
  note?: string;
}

export const DIALECTS: Dialect[] = [
  {
    legend: "wall=%,start=P,goal=.",
    needs: ["%", "P"],
    isGame: true,
    note: 'read as a Pacman layout: "%" is a wall, "P" the start and each "." a goal',
  },
  {
    legend: "wall=1,open=0,start=P,goal=E",
    needs: ["1", "P", "E"],
    isGame: true,
    note: 'read as a so_long map: "1" is a wall, "P" the start, "E" the goal and all else open',
  },
  { legend: "wall=#█,open= .", needs: ["#█"] },
  { legend: "wall=1,open=0" },
  { legend: "wall=X,open=*", needs: ["X", "*"], hasCorners: true },
  { legend: "wall=@,open=-", needs: ["@", "-"], hasCorners: true },
];
