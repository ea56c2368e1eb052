/** Which character means which cell. @module */
import { EMPTY, GOAL, type Grid, PATH, START, VISITED, WALL } from "../../grid/grid.ts";
import { findMarks } from "../../grid/marks.ts";
import { clearMarks } from "../../grid/sweeps.ts";
import type { Source } from "../source.ts";

/** The meaning of every character that a file may use. */
export interface Dialect {
  cells: Map<string, number>;
  /** What any other printable character is. Without it, such a character is an error. */
  otherwise?: number;
}

/**
 * Tells the dialect from the walls in `sample`, the beginning of a maze. A legend has the last
 * word.
 */
export function chooseDialect(sample: Uint8Array, { legend, notes }: Source): Dialect {
  const counts = new Uint32Array(256);
  for (let at = 0; at < sample.length; at++) counts[sample[at]]++;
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

/** The cell for each character, in the dialect of `sample`. */
export function cellsOfDialect(
  sample: Uint8Array,
  source: Source,
): (character: string) => number | undefined {
  const { cells, otherwise } = chooseDialect(sample, source);
  return (character) => cells.get(character) ?? (character.length === 1 ? otherwise : undefined);
}

/** For a maze without a header: dots are a solver's marks only beside a path, else open cells. */
export function dropLoneDots(grid: Grid, { legend }: Source): void {
  if ([...legend.values()].includes(VISITED)) return;
  const { visited, path } = findMarks(grid);
  if (visited > 0 && path === 0) clearMarks(grid);
}
