/** A photo as pixels, by the browser's own decoders. @module */
import type { PicturePixels } from "../../mod.ts";
import type { DecodingRequest } from "../worker/page_decoding.ts";
import type { Product } from "../worker/products.ts";
import { blobOf } from "./files.ts";

/** iOS refuses a canvas of more than 16.7 megapixels, so a picture is read a strip at a time. */
const STRIP_PIXELS = 4_000_000;

export async function answerDecoding({ decode, mostPixels, port }: DecodingRequest): Promise<void> {
  try {
    const pixels = await pixelsOf(decode, mostPixels);
    port.postMessage(pixels, [pixels.data.buffer]);
  } catch (error) {
    port.postMessage((error as Error).message);
  }
}

async function pixelsOf(
  file: Product,
  mostPixels: number,
): Promise<PicturePixels & { data: Uint8Array<ArrayBuffer> }> {
  const image = await createImageBitmap(blobOf(file), { colorSpaceConversion: "none" }).catch(
    () => {
      throw new Error(
        "it is damaged, or a kind of picture that this browser cannot open\nTry a screenshot of it",
      );
    },
  );
  const { width, height } = image;
  if (width * height > mostPixels) {
    throw new Error(
      `${width}x${height} is past the limit of ${
        mostPixels / 1e6
      } megapixels\nTry a screenshot of it`,
    );
  }
  const rows = Math.min(height, Math.ceil(STRIP_PIXELS / width));
  const strip = new OffscreenCanvas(width, rows).getContext("2d", { willReadFrequently: true })!;
  const data = new Uint8Array(4 * width * height);
  for (let top = 0; top < height; top += rows) {
    strip.clearRect(0, 0, width, rows);
    strip.drawImage(image, 0, -top);
    data.set(strip.getImageData(0, 0, width, Math.min(rows, height - top)).data, 4 * width * top);
    // The page goes on answering between two strips.
    await new Promise((resolve) => setTimeout(resolve));
  }
  image.close();
  return { width, height, data };
}
