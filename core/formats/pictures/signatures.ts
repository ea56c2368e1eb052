import { startsWith } from "../../util/bytes.ts";

export type PictureKind = "PNG" | "BMP" | "JPEG" | "GIF" | "WebP";

/** What kind of picture a file is, by its first bytes. */
export function pictureKind(head: Uint8Array): PictureKind | undefined {
  if (startsWith(head, "\x89PNG")) return "PNG";
  // A title could begin with "BM" too, but text has no zero bytes.
  if (startsWith(head, "BM") && head.subarray(2, 18).includes(0)) return "BMP";
  if (startsWith(head, "\xff\xd8\xff")) return "JPEG";
  if (startsWith(head, "GIF87a") || startsWith(head, "GIF89a")) return "GIF";
  if (startsWith(head, "RIFF") && startsWith(head.subarray(8), "WEBP")) return "WebP";
}
