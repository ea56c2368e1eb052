import type { Shades } from "./picture.ts";

/**
 * A picture without its dark details: all that a square of this side does not fit into. Steps in
 * brightness stay sharp. Whatever meets the edge is taken to go on beyond it.
 */
export function closed({ width, height, pixels: original }: Shades, side: number): Shades {
  const wider = width + 2 * side;
  const padded = new Uint8Array(wider * (height + 2 * side));
  for (let y = 0; y < height + 2 * side; y++) {
    const first = width * Math.max(0, Math.min(height - 1, y - side));
    const row = padded.subarray(y * wider, (y + 1) * wider);
    row.fill(original[first], 0, side).fill(original[first + width - 1], side + width);
    row.set(original.subarray(first, first + width), side);
  }
  // Each pixel gets the brightest of the square that begins at it, then the darkest of the squares that hold it.
  for (const pass of [brightenFrom, darkenFrom]) {
    for (const reach of reachesFor(side)) {
      pass(padded, reach);
      pass(padded, reach * wider);
    }
  }
  const pixels = new Uint8Array(original.length);
  for (let y = 0; y < height; y++) {
    const first = (y + side) * wider + side;
    pixels.set(padded.subarray(first, first + width), y * width);
  }
  return { width, height, pixels };
}

/** A window grows to this length by doubling. */
function* reachesFor(length: number): Generator<number> {
  for (let covered = 1; covered < length; covered *= 2) yield Math.min(covered, length - covered);
}

/** With no branch, which noise would make the processor guess wrongly. */
function brightenFrom(pixels: Uint8Array, ahead: number): void {
  for (let at = 0; at < pixels.length - ahead; at++) {
    const lead = pixels[at] - pixels[at + ahead];
    pixels[at] -= lead & lead >> 31;
  }
}

function darkenFrom(pixels: Uint8Array, behind: number): void {
  for (let at = pixels.length - 1; at >= behind; at--) {
    const lead = pixels[at - behind] - pixels[at];
    pixels[at] += lead & lead >> 31;
  }
}
