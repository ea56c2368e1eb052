/** The built pictures' paths, as a figure has them. @module */
import { colourOf, greyOf } from "../../image/colours.ts";
import { svgPath } from "../../platform/libraries.ts";
import type { Item, Stroke } from "../figure.ts";
import { strokesOf } from "../_svg_strokes.ts";
import { loadPaints } from "./paints.ts";

export type Fill = Extract<Item, { kind: "fill" }>;

export async function strokesIn(path: string): Promise<Stroke[]> {
  return strokesOf((await svgPath())(path));
}

export async function fillsOf(name: string): Promise<Fill[]> {
  const [paints, parse] = await Promise.all([loadPaints(), svgPath()]);
  return paints[name].map(({ fill, path, evenOdd }) => ({
    kind: "fill",
    colour: [1, 3, 5].map((at) => parseInt(fill.slice(at, at + 2), 16)),
    outlines: strokesOf(parse(path)),
    evenOdd,
  }));
}

export function lightnessOf({ colour: [red, green, blue] }: Fill): number {
  return greyOf(colourOf(red, green, blue));
}
