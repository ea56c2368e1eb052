/** Turning a picture as its EXIF data says. A JPEG's decoder does that itself. @module */
import { startsWith, viewOf } from "../../util/bytes.ts";
import type { Picture } from "../picture.ts";

const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;

/** From 1, for upright, to 8. */
function orientationIn(exif: Uint8Array): number {
  const tiff = startsWith(exif, "Exif") ? exif.subarray(6) : exif;
  if (tiff.length < 8) return 1;
  const view = viewOf(tiff);
  const isLittle = startsWith(tiff, "II");
  const first = view.getUint32(4, isLittle) + 2;
  const count = first <= tiff.length ? view.getUint16(first - 2, isLittle) : 0;
  const end = Math.min(tiff.length, first + count * ENTRY_BYTES);
  for (let at = first; at + ENTRY_BYTES <= end; at += ENTRY_BYTES) {
    if (view.getUint16(at, isLittle) === ORIENTATION_TAG) return view.getUint16(at + 8, isLittle);
  }
  return 1;
}

export function upright(picture: Picture, exif?: Uint8Array): Picture {
  const orientation = exif ? orientationIn(exif) : 1;
  if (orientation < 2 || orientation > 8) return picture;
  const isSideways = orientation > 4;
  const [width, height] = isSideways
    ? [picture.height, picture.width]
    : [picture.width, picture.height];
  const flipsColumns = [2, 3, 7, 8].includes(orientation);
  const flipsRows = [3, 4, 6, 7].includes(orientation);
  const indexOf = (column: number, row: number): number => {
    const x = flipsColumns ? picture.width - 1 - column : column;
    const y = flipsRows ? picture.height - 1 - row : row;
    return isSideways ? x * width + y : y * width + x;
  };
  const nextColumn = indexOf(1, 0) - indexOf(0, 0);
  return {
    width,
    height,
    scan: (take) =>
      picture.scan((colours, first, step) =>
        take(
          colours,
          indexOf(first % picture.width, Math.floor(first / picture.width)),
          step * nextColumn,
        )
      ),
  };
}
