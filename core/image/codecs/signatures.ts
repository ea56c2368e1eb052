import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { startsWith } from "../../util/bytes.ts";

export type PictureKind = "PNG" | "BMP" | "JPEG" | "GIF" | "WebP" | "SVG" | "PDF";

/** An editor's comments and declarations come before the drawing, within so many bytes. */
const LONGEST_PROLOGUE = 8192;

/** What kind of picture a file is, by its first bytes. */
export function pictureKind(head: Uint8Array): PictureKind | undefined {
  if (startsWith(head, "\x89PNG")) return "PNG";
  // A title could begin with "BM" too, but text has no zero bytes.
  if (startsWith(head, "BM") && head.subarray(2, 18).includes(0)) return "BMP";
  if (startsWith(head, "\xff\xd8\xff")) return "JPEG";
  if (startsWith(head, "GIF87a") || startsWith(head, "GIF89a")) return "GIF";
  if (startsWith(head, "RIFF") && startsWith(head.subarray(8), "WEBP")) return "WebP";
  if (startsWith(head, "%PDF-")) return "PDF";
  const text = new TextDecoder().decode(head.subarray(0, LONGEST_PROLOGUE));
  if (/^\s*<(svg\b|\?xml|!--|!doctype svg)/i.test(text) && /<svg[\s>]/.test(text)) return "SVG";
}

/** Phones save these, and no decoder of them is small or free enough to bring along. */
export function refusePhoneFormats(head: Uint8Array): void {
  if (!startsWith(head.subarray(4), "ftyp")) return;
  const brands = String.fromCharCode(...head.subarray(8, 40));
  const name = /avi[fs]/.test(brands) ? "an AVIF" : /he[iv][cx]|m[is]f1/.test(brands) && "a HEIC";
  if (!name) return;
  throw new MazeFormatError(
    `it is ${name} picture, which cannot be read\n` +
      "Export it as JPEG. An iPhone takes JPEGs with Settings > Camera > Formats > Most Compatible",
  );
}
