/** A picture or a painting as the mask that the library gets. @module */
import { filledMask } from "../../core/print/puzzle_fitting.ts";
import type { Kept } from "../state/kept.ts";
import { unpacked } from "../state/rows.ts";
import { PAINT } from "../state/settings.ts";
import { bytesOf, type Product, product, remembering } from "./products.ts";

interface Shape {
  picture?: Kept;
  painting?: string;
  /** What its lines enclose stays empty. */
  hollow: boolean;
}

export const maskOf = remembering(
  async ({ picture, painting = "", hollow }: Shape): Promise<Product | undefined> => {
    const rows = unpacked(painting, PAINT.ink + PAINT.blank);
    const drawn = picture
      ? { name: "shape.png", type: picture.type, buffer: picture.buffer }
      : rows && product("shape.txt", [rows.join("\n")]);
    return !drawn || hollow ? drawn : product("shape.txt", [await filledMask(bytesOf(drawn))]);
  },
);
