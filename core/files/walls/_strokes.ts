/** The characters that walls are drawn with, and the directions in which each reaches. @module */
import { EAST, NORTH, SOUTH, WEST } from "../../grid/grid.ts";

/** By their arms, as bits: east 1, north 2, west 4, south 8. The first is a post by itself. */
export const BOX = [..."∙╶╵└╴─┘┴╷┌│├┐┬┤┼"];

const STYLES = [BOX, [..."∙╺╹┗╸━┛┻╻┏┃┣┓┳┫╋"], [..."∙╶╵╚╴═╝╩╷╔║╠╗╦╣╬"], [..."∙╶╵╰╴─╯┴╷╭│├╮┬┤┼"]];

export const ACROSS = 1 << EAST | 1 << WEST;
export const DOWN = 1 << NORTH | 1 << SOUTH;

export const ARMS: ReadonlyMap<string, number> = new Map([
  ...STYLES.flatMap((style) => style.map((stroke, arms) => [stroke, arms] as const)),
  ["-", ACROSS],
  ["_", ACROSS],
  ["—", ACROSS],
  ["|", DOWN],
  ["+", ACROSS | DOWN],
]);
