/** The text chunk by which a PNG that mazekit wrote is known. @module */

/** The keyword of our own text chunk. */
export const PNG_KEYWORD = "mazekit";

/** Its text, in a picture that shows only a part of a maze, or shows it reduced. */
export const VIEW_LABEL = "view";

/** A number that changes when a pixel does (FNV-1a, a pixel at a time). */
export function fingerprint(colours: Uint32Array): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < colours.length; at++) {
    hash = Math.imul(hash ^ colours[at], 0x01000193) ^ hash >>> 15;
  }
  return hash >>> 0;
}
