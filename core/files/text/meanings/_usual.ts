/** What symbols usually mean. That counts for something, but is only evidence. @module */

export const USUAL_WALL = /^([#█▓■⬛*X%@|W1]|-1|🧱)$/iu;
export const USUAL_FLOOR = /^[ .\-O0=_·⬜□◻◽▫░]$/i;

/** From the surest down. Some are the start in one language or game, and the goal in another. */
export const USUAL_START = ["S", "AP@M", "EIORBD12+>^"];
export const USUAL_GOAL = ["G", "EF", "BXT$", "SZCDO*!-=23459"];

/** How sure a symbol is in one of those lists: 1 in the first group, and less in each next. */
export function sureness(symbol: string, groups: string[]): number {
  const rank = groups.findIndex((group) => [...group].includes(symbol.toUpperCase()));
  return rank < 0 ? 0 : 0.7 ** rank;
}
