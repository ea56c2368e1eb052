/** Pictures and paintings as the masks that the library gets. @module */
import { filledMask, invertedMask } from "../../core/print/puzzle_fitting.ts";
import type { Kept } from "../state/kept.ts";
import { unpacked } from "../state/rows.ts";
import { PAINT } from "../state/settings.ts";
import { bytesOf, type Product, product, remembering } from "./products.ts";

interface Shape {
  picture?: Kept;
  painting?: string;
  /** What its lines enclose stays empty. */
  hollow: boolean;
  /** The picture's ground becomes the maze. */
  inverted: boolean;
}

async function maskOf(shape: Shape, stem: string): Promise<Product | undefined> {
  const { picture, painting = "", hollow, inverted } = shape;
  const asText = (text: string): Product => product(`${stem}.txt`, [text]);
  if (picture && inverted) return asText(await invertedMask(bytesOf(picture), !hollow));
  const rows = unpacked(painting, PAINT.ink + PAINT.blank);
  const drawn = picture
    ? { name: `${stem}.png`, type: picture.type, buffer: picture.buffer }
    : rows && asText(rows.join("\n"));
  return !drawn || hollow ? drawn : asText(await filledMask(bytesOf(drawn)));
}

/** A shape with neither a picture nor a painting has none. */
export const masksOf = remembering(async (shapes: Shape[]): Promise<Product[]> => {
  const masks = await Promise.all(
    shapes.map((shape, at) => maskOf(shape, shapes.length > 1 ? `shape-${at + 1}` : "shape")),
  );
  return masks.filter((mask) => mask !== undefined);
});
