/** Opening a font's file, and telling what is wrong with it. @module */
import type { Spelling } from "../messages/spelling.ts";
import type { Font } from "../platform/libraries.ts";

/** The first four bytes of TrueType, OpenType and WOFF. */
const SIGNATURES = ["\0\x01\0\0", "true", "OTTO", "wOFF", "wOF2"];

/** The tables that shape and draw letters. */
const TABLES_IN_USE = [
  "cmap",
  "hhea",
  "hmtx",
  "maxp",
  "loca",
  "glyf",
  "CFF ",
  "cvt ",
  "fpgm",
  "prep",
  "GDEF",
  "GSUB",
  "GPOS",
  "kern",
];

export function damagedFont(spell: Spelling): RangeError {
  return new RangeError(
    `The ${spell("font")} is cut short or damaged: get a fresh copy of its file`,
  );
}

/**
 * Throws a `RangeError` for a file that is no font, or not all of one. The library checks nothing:
 * given a damaged table, it may set other letters, or never return.
 */
export async function openFont(
  bytes: Uint8Array,
  create: (bytes: Uint8Array) => Font,
  spell: Spelling,
): Promise<Font> {
  if (!SIGNATURES.includes(String.fromCharCode(...bytes.subarray(0, 4)))) {
    throw new RangeError(`The ${spell("font")} is no single TrueType or OpenType font`);
  }
  try {
    const font = create(bytes);
    const isWhole = lengthOf(font, bytes) <= bytes.length && await hasSoundTables(font, bytes);
    if (isWhole && font.unitsPerEm > 0) return font;
  } catch {
    // The library's own message would name a place in its code, and no cause.
  }
  throw damagedFont(spell);
}

export function hasTable({ directory }: Font, tag: string): boolean {
  return directory.tables[tag]?.length > 0;
}

/** The length that the file says it has. WOFF has it in its header. */
function lengthOf({ type, directory }: Font, bytes: Uint8Array): number {
  if (type !== "TTF") return new DataView(bytes.buffer, bytes.byteOffset).getUint32(8);
  return Math.max(...Object.values(directory.tables).map(({ offset, length }) => offset + length));
}

async function hasSoundTables(font: Font, bytes: Uint8Array): Promise<boolean> {
  // WOFF2 keeps no checksums.
  if (font.type === "WOFF2") return true;
  for (const tag of TABLES_IN_USE.filter((tag) => hasTable(font, tag))) {
    const table = font.directory.tables[tag];
    const { offset, length, compLength = length } = table;
    const stored = bytes.slice(offset, offset + compLength);
    const data = compLength < length ? await inflated(stored) : stored;
    const expected = table.checkSum ?? table.origChecksum;
    // Some font editors leave a checksum at 0.
    if (expected && checksumOf(data) !== expected) return false;
  }
  return true;
}

async function inflated(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const stream = new Response(bytes).body!.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The sum of a table's words of four bytes, each with its highest byte first. */
function checksumOf(data: Uint8Array): number {
  let sum = 0;
  for (let at = 0; at < data.length; at++) sum = (sum + (data[at] << 24 - 8 * (at % 4))) >>> 0;
  return sum;
}
