/** Which character means which cell. @module */
import { EMPTY, GOAL, PATH, START, VISITED, WALL } from "../../grid.ts";
import type { Source } from "../source.ts";

/** The meaning of every character that a file may use. */
export interface Dialect {
  cells: Map<string, number>;
  /** What any other printable character is. Without it, such a character is an error. */
  otherwise?: number;
}

/** Tells the dialect from the walls at the beginning of a file. A legend has the last word. */
export function chooseDialect({ body, legend, notes }: Source): Dialect {
  const counts = new Uint32Array(256);
  for (let at = 0; at < body.bytes.length; at++) counts[body.bytes[at]]++;
  const count = (characters: string): number =>
    [...characters].reduce((sum, c) => sum + (legend.has(c) ? 0 : counts[c.charCodeAt(0)]), 0);
  // 0xe2 begins "█" in UTF-8.
  const usualWalls = count("#\xe2") > 0 || [...legend.values()].includes(WALL);
  const stars = count("*"), crosses = count("Xx");

  const cells = new Map<string, number>();
  const mean = (cell: number, characters: string): void => {
    for (const c of characters + characters.toLowerCase()) cells.set(c, cell);
  };
  const finish = (otherwise?: number): Dialect => ({
    cells: new Map([...cells, ...legend]),
    otherwise,
  });

  mean(EMPTY, " \xa0");
  if (!usualWalls && count("%") > stars + crosses) {
    notes.push('read as a Pacman layout: "%" is a wall, "P" the start and each "." a goal');
    mean(WALL, "%");
    mean(START, "P");
    mean(GOAL, ".");
    return finish(EMPTY);
  }
  mean(VISITED, ".");
  mean(START, "SA");
  mean(GOAL, "GEBF");
  mean(PATH, "P+*");
  if (usualWalls || stars + crosses === 0) mean(WALL, "#█");
  else if (stars >= crosses) mean(WALL, "*X");
  else {
    mean(WALL, "X");
    if (stars > 0) notes.push('read "X" as walls and "*" as a path');
  }
  return finish();
}
