/** The first frame of a GIF. @module */
import type { Decoded } from "../../platform/decoders.ts";
import { omggif } from "../../platform/libraries.ts";
import { viewOf } from "../../util/bytes.ts";
import type { Size } from "../picture.ts";

export function gifSize(file: Uint8Array): Size | undefined {
  return file.length < 14
    ? undefined
    : { width: viewOf(file).getUint16(6, true), height: viewOf(file).getUint16(8, true) };
}

/** The function that it gives throws for a damaged file. */
export async function gifDecoder(
  { width, height }: Size,
): Promise<(file: ArrayBuffer) => Decoded & { frames: number }> {
  const { GifReader } = await omggif();
  return (buffer) => {
    const file = new Uint8Array(buffer);
    const reader = new GifReader(file);
    const frame = reader.frameInfo(0);
    const fits = frame.x + frame.width <= width && frame.y + frame.height <= height;
    if (!fits || pixelsIn(file, frame.data_offset) !== frame.width * frame.height) {
      throw new RangeError("The frame does not fit its size");
    }
    const data = new Uint8Array(4 * width * height);
    reader.decodeAndBlitFrameRGBA(0, data);
    return { width, height, data, frames: reader.numFrames() };
  };
}

const MOST_CODES = 4096;

/**
 * How many pixels a frame's LZW codes stand for, or -1 if one stands for nothing. omggif does not
 * check: on such a code it runs for ever, and on a wrong count it prints a warning and carries on.
 */
function pixelsIn(file: Uint8Array, offset: number): number {
  const firstBits = file[offset] + 1;
  if (firstBits < 2 || firstBits > 12) return -1;
  const clear = 1 << firstBits - 1;
  const lengths = new Int32Array(MOST_CODES).fill(1);
  let nextCode = clear + 2;
  let codeBits = firstBits;
  let lastLength = 0;
  let pixels = 0;
  let waiting = 0;
  let waitingBits = 0;
  for (let block = offset + 1; file[block] > 0; block += file[block] + 1) {
    for (const byte of file.subarray(block + 1, block + 1 + file[block])) {
      waiting |= byte << waitingBits;
      waitingBits += 8;
      while (waitingBits >= codeBits) {
        const code = waiting & (1 << codeBits) - 1;
        waiting >>= codeBits;
        waitingBits -= codeBits;
        if (code === clear + 1) return pixels;
        if (code === clear) {
          nextCode = clear + 2;
          codeBits = firstBits;
          lastLength = 0;
          continue;
        }
        if (lastLength > 0 && nextCode < MOST_CODES) lengths[nextCode++] = lastLength + 1;
        if (code >= nextCode) return -1;
        if (lastLength > 0 && nextCode >= 1 << codeBits && nextCode < MOST_CODES) codeBits++;
        lastLength = lengths[code];
        pixels += lastLength;
      }
    }
  }
  return pixels;
}
