/** Files on their way into the page, and out of it. @module */
import { type Kept, named } from "../state/kept.ts";
import type { Product } from "../worker/products.ts";

const MOST_MEGABYTES = 200;

/** The longer side of a picture that becomes a shape, and of an SVG that is to be solved. */
export const SHAPE_SIDE = 600;
export const DRAWING_SIDE = 2000;

export function blobOf({ buffer, type }: Product): Blob {
  return new Blob([buffer], { type });
}

/** Hands a file to the browser, and says so. */
export function download(file: Product): string {
  const { name } = file;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blobOf(file));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return `Saved ${name}`;
}

/** Some browsers copy only within the click itself, so they get a promise of what is to come. */
export async function copy(type: "text/plain" | "image/png", blob: Promise<Blob>): Promise<string> {
  const typed = blob.then((made) => new Blob([made], { type }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: typed })]);
  } catch {
    await typed;
    throw new Error("This browser would not copy it\nSave it, or select it by hand");
  }
  return "Copied";
}

/** A copy, since the file on the disk may change or go. */
export async function taken(file: File): Promise<Kept> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Error(
      `${file.name} is past this page's limit of ${MOST_MEGABYTES} MB\nChoose a smaller file`,
    );
  }
  return named(file.name, file.type, await file.arrayBuffer());
}

/** Any picture that the browser can show, as a PNG on `ground` whose longer side is `side`. */
export async function redrawn(
  file: File,
  side: number,
  { ground = "white", mayEnlarge = true } = {},
): Promise<Kept> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } catch {
    throw new Error(
      `${file.name} is not a picture that this browser can open\nChoose a PNG, JPEG, WebP, GIF or SVG`,
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const zoom = Math.min(side / Math.max(image.width, image.height), mayEnlarge ? Infinity : 1);
  const [width, height] = [image.width, image.height].map((length) => Math.ceil(zoom * length));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d")!;
  context.fillStyle = ground;
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  const png = await canvas.convertToBlob();
  return named(file.name.replace(/(\.\w+)?$/, ".png"), png.type, await png.arrayBuffer());
}
