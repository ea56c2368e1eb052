import type { Shades } from "./picture.ts";
import { maskOf, piecesOf } from "./pieces.ts";
import { framed } from "./resize.ts";

/** A mask with all that it encloses. It gains a blank pixel all round. */
export function withoutHoles(mask: Shades): Shades {
  const wider = framed(mask, 1);
  const { labels } = piecesOf(maskOf(wider, (at) => wider.pixels[at] === 0), false);
  return maskOf(wider, (at) => labels[at] !== labels[0]);
}
