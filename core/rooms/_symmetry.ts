/** Giving a symmetric outline symmetric rooms. @module */
import { type Box, boxAround, type Spot } from "../image/picture.ts";
import { bridgePieces } from "./_pieces.ts";
import type { Tiling } from "./cells.ts";
import type { Outline } from "./shapes.ts";
import { type GridName, PITCHES, tilingOf } from "./tiling.ts";

/** Less than this is an error of rounding. */
const HAIR = 1e-6;

export function isSymmetric({ tiling, chosen }: Choice, outline: Outline): boolean {
  const cells = cellsIn(chosen);
  const box = boxAround(cells.map((cell) => ({ x: tiling.x(cell), y: tiling.y(cell) })));
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return cells.every((cell) =>
    imagesOf(tiling, cell, centre, outline).every((image) => chosen[image] === 1)
  );
}

/** The rooms about a centre where the tiling is symmetric too. Of those that have `fewest`, the one with the smoothest edge. */
export function mirrored(
  grid: GridName,
  outline: Outline,
  lopsided: Choice,
  fewest: number,
): Choice {
  const { columns, rows } = lopsided.tiling;
  const [across, down] = PITCHES[grid];
  const about = (tiling: Tiling, centre: Spot, most: number): Choice => {
    const width = Math.min(most, lopsided.box.width, lopsided.box.height / outline.aspect + 0.5);
    const height = Math.min(lopsided.box.height, width * outline.aspect) - 10 * HAIR;
    return choiceAbout(tiling, centre, outline, width, height);
  };
  if (grid !== "hex" && grid !== "triangle") {
    const { tiling } = lopsided;
    return about(tiling, { x: tiling.width / 2, y: tiling.height / 2 }, columns);
  }
  const tiling = tilingOf(grid, columns + 3, rows + 2);
  const row = Math.floor(tiling.rows / 2);
  const middle = row * tiling.columns + Math.ceil(columns / 2);
  // Hexagons are mirrored in the middle of a row, and triangles between two rows.
  const choices = grid === "hex"
    ? [0, 1].map((more) => {
      const width = columns + more;
      const x = tiling.x(middle) + (width % 2 === 0 ? 0.5 : 0);
      return [about(tiling, { x, y: tiling.y(middle) }, width)];
    })
    : [0, 2].map((more) => {
      const width = across * (((columns - 1) | 1) + 1 + more);
      const isLevel = outline.mirrors === "both" || rows % 2 === 0;
      const y = down * (isLevel ? row : row + 0.5);
      return [0, 1].map((shift) => about(tiling, { x: tiling.x(middle + shift), y }, width));
    });
  const smoothest = choices.map((some) => some.sort((a, b) => roughnessOf(a) - roughnessOf(b))[0]);
  return smoothest.find(({ chosen }) => cellsIn(chosen).length >= fewest) ?? smoothest[0];
}

function choiceAbout(
  tiling: Tiling,
  centre: Spot,
  outline: Outline,
  width: number,
  height: number,
): Choice {
  const chosen = new Uint8Array(tiling.count).map((_, cell) => {
    const aside = Math.abs(tiling.x(cell) - centre.x) - HAIR;
    const below = tiling.y(cell) - centre.y;
    return outline.holds(0.5 + aside / width, 0.5 + below / height) ? 1 : 0;
  });
  bridgePieces(tiling, chosen);
  for (const cell of cellsIn(chosen)) {
    for (const image of imagesOf(tiling, cell, centre, outline)) chosen[image] = 1;
  }
  const box = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
  return { tiling, chosen, box };
}

/** A cell's mirror images. One that is no cell is -1. */
function imagesOf(tiling: Tiling, cell: number, centre: Spot, { mirrors }: Outline): number[] {
  const x = tiling.x(cell);
  const y = tiling.y(cell);
  const otherX = 2 * centre.x - x;
  const otherY = 2 * centre.y - y;
  const spots = mirrors === "both" ? [[otherX, y], [x, otherY], [otherX, otherY]] : [[otherX, y]];
  return spots.map(([x, y]) => {
    const image = tiling.cellAt(x, y);
    return image >= 0 && Math.hypot(tiling.x(image) - x, tiling.y(image) - y) < 0.01 ? image : -1;
  });
}

/** The square of the edge's length over the area, which a saw-toothed edge makes large. */
function roughnessOf({ tiling, chosen }: Choice): number {
  const cells = cellsIn(chosen);
  let edge = 0;
  for (const cell of cells) {
    for (let side = 0; side < tiling.sides; side++) if (!chosen[tiling.beside(cell, side)]) edge++;
  }
  return edge ** 2 / Math.max(1, cells.length);
}

function cellsIn(chosen: Uint8Array): number[] {
  return [...chosen.keys()].filter((cell) => chosen[cell] === 1);
}

/** The cells that are rooms are 1 in `chosen`. `box` is where the outline lies. */
export interface Choice {
  tiling: Tiling;
  chosen: Uint8Array;
  box: Box;
}
