/**
 * The structure of a PNG file. fast-png inflates whatever it is given and fills a shortfall with
 * zeros, so sizes are checked here first, and it gets only the chunks that a maze needs.
 *
 * @module
 */
import { concat, inChunks, startsWith, wordsOf } from "../../bytes.ts";
import { MazeFormatError } from "../../maze_format_error.ts";
import { checkSize } from "../faults.ts";
import { MAX_PIXELS } from "./shades.ts";

const SIGNATURE = "\x89PNG\r\n\x1a\n";

export interface PngHeader {
  width: number;
  height: number;
  bitsPerPixel: number;
  interlaced: boolean;
}

/** One of the seven smaller pictures of an interlaced file: every `across`th pixel from `x`. */
export interface Pass {
  x: number;
  y: number;
  across: number;
  down: number;
  width: number;
  height: number;
  /** Its length when inflated. */
  bytes: number;
}

export interface Chunk {
  type: string;
  /** The whole chunk: length, type, data and checksum. */
  bytes: Uint8Array;
}

const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const ADAM7 = [
  { x: 0, y: 0, across: 8, down: 8 },
  { x: 4, y: 0, across: 8, down: 8 },
  { x: 0, y: 4, across: 4, down: 8 },
  { x: 2, y: 0, across: 4, down: 4 },
  { x: 0, y: 2, across: 2, down: 4 },
  { x: 1, y: 0, across: 2, down: 2 },
  { x: 0, y: 1, across: 1, down: 2 },
];
const WHOLE = [{ x: 0, y: 0, across: 1, down: 1 }];
const NEEDED = ["IHDR", "PLTE", "tRNS", "IDAT", "tEXt", "IEND"];
const MAX_INFLATED_BYTES = 1_000_000_000;

export function damagedPng(why: string): MazeFormatError {
  return new MazeFormatError(`the PNG is damaged: ${why}`);
}

/** Reads and checks the header from the first bytes of a file. */
export function readHeader(file: Uint8Array): PngHeader {
  if (!startsWith(file, `${SIGNATURE}\0\0\0\rIHDR`) || file.length < 33) {
    throw damagedPng("it does not begin with a whole header");
  }
  const view = wordsOf(file), width = view.getUint32(16), height = view.getUint32(20);
  checkSize(width, height, MAX_PIXELS);
  const depth = file[24], channels = CHANNELS[file[25]];
  if (!channels || !(channels === 1 ? [1, 2, 4, 8, 16] : [8, 16]).includes(depth) || file[28] > 1) {
    throw damagedPng(
      `there is no colour type ${file[25]} at ${depth} bits with interlacing ${file[28]}`,
    );
  }
  const header = { width, height, bitsPerPixel: depth * channels, interlaced: file[28] === 1 };
  checkSize(width, height, Math.floor(8 * MAX_INFLATED_BYTES / header.bitsPerPixel));
  return header;
}

export function passesOf({ width, height, bitsPerPixel, interlaced }: PngHeader): Pass[] {
  return (interlaced ? ADAM7 : WHOLE).map(({ x, y, across, down }) => {
    const size = { width: Math.ceil((width - x) / across), height: Math.ceil((height - y) / down) };
    const bytes = size.height * (1 + Math.ceil(size.width * bitsPerPixel / 8));
    return { x, y, across, down, ...size, bytes };
  }).filter((pass) => pass.width > 0 && pass.height > 0);
}

/** The chunks that matter, up to the end marker. */
export function splitChunks(file: Uint8Array): Chunk[] {
  const view = wordsOf(file), chunks: Chunk[] = [];
  for (let at = 8; chunks.at(-1)?.type !== "IEND";) {
    const end = at + 12 + (at + 12 <= file.length ? view.getUint32(at) : 0);
    if (end > file.length) throw damagedPng(`it is cut short after ${file.length} bytes`);
    const type = String.fromCharCode(...file.subarray(at + 4, at + 8));
    if (type === "IHDR" && at > 8) throw damagedPng("it has a second header");
    if (NEEDED.includes(type)) chunks.push({ type, bytes: file.subarray(at, end) });
    at = end;
  }
  return chunks;
}

export function joinChunks(chunks: Chunk[]): Uint8Array {
  const signature = Uint8Array.from(SIGNATURE, (c) => c.charCodeAt(0));
  return concat([signature, ...chunks.map(({ bytes }) => bytes)]);
}

/** Inflates the pixel data a piece at a time, and stops as soon as it is longer than it should be. */
export async function inflate(
  header: PngHeader,
  chunks: Chunk[],
  take?: (piece: Uint8Array) => void,
): Promise<void> {
  const data = concat(
    chunks.filter(({ type }) => type === "IDAT").map(({ bytes }) => bytes.subarray(8, -4)),
  );
  const expected = passesOf(header).reduce((sum, { bytes }) => sum + bytes, 0);
  const pieces = inChunks(data, 16 * 1024)[Symbol.iterator]();
  const reader = new ReadableStream<BufferSource>({
    pull(controller): void {
      const { done, value } = pieces.next();
      if (done) controller.close();
      else controller.enqueue(value.slice());
    },
  }).pipeThrough(new DecompressionStream("deflate")).getReader();
  let length = 0;
  try {
    for (let next; length <= expected && !(next = await reader.read()).done;) {
      length += next.value.length;
      take?.(next.value);
    }
  } catch {
    // Some encoders leave bytes after the data. The chunks' checksums still guard the rest.
    if (length !== expected) throw damagedPng("its pixel data cannot be unpacked");
  }
  await reader.cancel().catch(() => {});
  if (length !== expected) {
    throw damagedPng(`it has ${length < expected ? "fewer" : "more"} pixels than its header says`);
  }
}

/**
 * A file that holds just one pass of an interlaced one, whose rows are `data`. It has no checksums.
 */
export async function passAsFile(
  chunks: Chunk[],
  pass: Pass,
  data: Uint8Array,
): Promise<Uint8Array> {
  const header = chunks[0].bytes.slice();
  wordsOf(header).setUint32(8, pass.width);
  wordsOf(header).setUint32(12, pass.height);
  header[20] = 0;
  const deflated = new Blob([data.slice()]).stream().pipeThrough(new CompressionStream("deflate"));
  const packed = new Uint8Array(await new Response(deflated).arrayBuffer());
  const pixels = concat([new TextEncoder().encode("    IDAT"), packed, new Uint8Array(4)]);
  wordsOf(pixels).setUint32(0, packed.length);
  const colours = chunks.filter(({ type }) => type === "PLTE" || type === "tRNS");
  return joinChunks([
    { type: "IHDR", bytes: header },
    ...colours,
    { type: "IDAT", bytes: pixels },
    chunks.at(-1)!,
  ]);
}
