/** Mazes for tests: fixed ones, and fast-check arbitraries of rows of characters. */
import * as fc from "fast-check";
import { generate, Maze } from "mazekit";
import { Random } from "../../core/util/random.ts";

export const SMALL = ["#######", "#S    #", "# ### #", "#   #G#", "#######"];

export const seeded = (numRuns = 300) => ({ seed: 20261225, numRuns });

export function textOf(rows: string[]) {
  return `${rows[0].length} ${rows.length}\n${rows.join("\n")}\n`;
}

/** Built cell by cell, so that it owes nothing to a reader. */
export function mazeFrom(rows: string[]) {
  const maze = new Maze(rows[0].length, rows.length);
  rows.forEach((row, at) =>
    [...row].forEach((c, x) => maze.set({ x, y: rows.length - 1 - at }, c))
  );
  return maze;
}

export const linesOf = (maze: Maze) => maze.toString().split("\n");

/** Borderless grids of the given characters, one cell wide too. Repeat one to make it likelier. */
export function grids(characters: string, most = 14) {
  const side = fc.integer({ min: 1, max: most });
  const cell = fc.noBias(fc.constantFrom(...characters));
  return fc.tuple(side, side).chain(([width, height]) =>
    fc.array(fc.string({ unit: cell, minLength: width, maxLength: width }), {
      minLength: height,
      maxLength: height,
    })
  );
}

export function mapCells(rows: string[], change: (cell: string, x: number, row: number) => string) {
  return rows.map((row, at) => {
    let changed = "";
    let x = 0;
    for (const cell of row) changed += change(cell, x++, at);
    return changed;
  });
}

/** Puts one start and up to three goals on cells that `allowed` accepts. */
export function withEndpoints(
  source: fc.Arbitrary<string[]>,
  allowed = (_x: number, _row: number) => true,
) {
  const picks = fc.array(fc.nat(9999), { minLength: 2, maxLength: 4 });
  return fc.tuple(source, picks).map(([rows, picks]) => {
    const cells = rows.map((row) => [...row]);
    const places = cells.flatMap((row, y) => row.flatMap((_, x) => allowed(x, y) ? [[x, y]] : []));
    picks.forEach((pick, at) => {
      const [x, y] = places.splice(pick % places.length, 1)[0] ?? [];
      if (x !== undefined) cells[y][x] = at === 0 ? "S" : "G";
    });
    return cells.map((row) => row.join(""));
  }).filter((rows) => rows.join("").includes("G"));
}

/** Posts at every other cell, but otherwise random: with loops, blocked rooms and open borders. */
const lattices = fc.tuple(fc.nat(1), fc.nat(1)).chain(([px, py]) =>
  withEndpoints(
    grids("     #", 19).map((rows) =>
      mapCells(rows, (cell, x, y) => x % 2 === px && y % 2 === py ? "#" : cell)
    ),
    (x, y) => x % 2 !== px && y % 2 !== py,
  )
);

export const puzzles = fc.oneof(
  withEndpoints(grids("  #")),
  withEndpoints(grids("      #")),
  lattices,
);

/** One corridor that winds through the whole maze. With `shift`, it is off the lattice. */
export function serpentine(side: number, shift = 0) {
  const rows = Array.from({ length: side }, (_, row) => {
    const wall = "#".repeat(side - 1);
    return row % 2 === 0 ? " ".repeat(side) : row % 4 === 1 ? `${wall} ` : ` ${wall}`;
  });
  rows[0] = `${" ".repeat(shift)}S`.padEnd(side);
  rows[side - 1] = "G".padStart(side);
  return Maze.parse(textOf(rows));
}

/** Open ground with single walls strewn over a `share` of it. */
export function scattered(width: number, height: number, share: number, seed = 1) {
  const random = new Random(seed);
  return Array.from(
    { length: height },
    () => Array.from({ length: width }, () => random.fraction() < share ? "#" : " ").join(""),
  );
}

/** Puzzles whose searches take many slices of a hot loop, on the lattice and off it. */
export function largePuzzles() {
  const random = new Random(5);
  const braided = (braid: number) => linesOf(generate({ width: 241, height: 201, seed: 2, braid }));
  const ground = mapCells(scattered(230, 200, 0.25), (cell, x, row) => {
    const corner = Math.min(x + row, 428 - x - row);
    return corner === 0 ? x === 0 ? "S" : "G" : corner < 8 ? " " : cell;
  });
  const holed = mapCells(braided(0), (cell) => cell === "#" && random.below(40) === 0 ? " " : cell);
  const sealed = mapCells(braided(1), (cell, x) => x === 236 ? "#" : cell);
  return [braided(0), braided(0.1), braided(1), ground, holed, sealed];
}
