/** The segments of a JPEG, and what its decoder's warnings mean. @module */
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { concat, viewOf } from "../../util/bytes.ts";
import type { Size } from "../picture.ts";

/** A marker is this byte and then a code. */
const MARK = 0xff;
const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;

/** The codes that begin a frame, by how its data is coded. */
const HUFFMAN_FRAMES = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7];
const ARITHMETIC_FRAMES = [0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];

/** Where the fields of a frame's header lie, counted from its marker. */
const FRAME = { height: 5, width: 7, components: 9 };
const CMYK_COMPONENTS = 4;

export interface Jpeg extends Size {
  /** The file without stray bytes. The decoder gives only its first warning, which must not be spent on those. */
  bytes: Uint8Array;
}

/** Undefined if the file is cut short. A decoder makes up what is missing, so the end marker must be there. */
export function parseJpeg(file: Uint8Array): Jpeg | undefined {
  const kept = [file.subarray(0, 2)];
  let size: Size | undefined;
  for (let at = nextSegment(file, 2); at + 1 < file.length;) {
    const code = file[at + 1];
    if (code === END_OF_IMAGE) {
      return size && { ...size, bytes: concat([...kept, file.subarray(at, at + 2)]) };
    }
    if (at + 4 > file.length) break;
    const end = at + 2 + viewOf(file).getUint16(at + 2);
    const next = nextSegment(file, end);
    // A scan's coded data follows its header, up to the next segment.
    const segment = file.subarray(at, code === START_OF_SCAN ? next : end);
    size ??= frameSize(segment);
    kept.push(segment);
    at = next;
  }
}

/** The place of the next marker that is neither padding nor a restart within coded data. */
function nextSegment(file: Uint8Array, from: number): number {
  for (let at = file.indexOf(MARK, from); at >= 0; at = file.indexOf(MARK, at + 1)) {
    const code = file[at + 1];
    const isRestart = code >= 0xd0 && code <= 0xd7;
    if (code >= 0xc0 && code !== MARK && !isRestart) return at;
  }
  return file.length;
}

function frameSize(segment: Uint8Array): Size | undefined {
  if (ARITHMETIC_FRAMES.includes(segment[1])) {
    throw new MazeFormatError(
      "the JPEG is arithmetic-coded, which few programs read\nSave it as an ordinary JPEG, or as PNG",
    );
  }
  if (!HUFFMAN_FRAMES.includes(segment[1]) || segment.length <= FRAME.components) return undefined;
  if (segment[FRAME.components] === CMYK_COMPONENTS) {
    throw new MazeFormatError("the JPEG is in CMYK, for a press\nSave it in RGB, or as PNG");
  }
  const view = viewOf(segment);
  return { width: view.getUint16(FRAME.width), height: view.getUint16(FRAME.height) };
}

const MADE_UP = /premature end|bad huffman code|instead of RST/i;
const SKIPPED = /(\d+) extraneous bytes before marker 0x(\w\w)/;

/** Whether a warning means that the decoder made up pixels or skipped coded data. `bytes` are those of `parseJpeg`. */
export function meansDamage(warning: string, bytes: Uint8Array): boolean {
  const skipped = SKIPPED.exec(warning);
  if (!skipped) return MADE_UP.test(warning);
  // Some cameras put zeros between the last scan and the end marker.
  const isAtEnd = parseInt(skipped[2], 16) === END_OF_IMAGE;
  const last = bytes.subarray(-2 - Number(skipped[1]), -2);
  return !isAtEnd || last.some((byte) => byte !== 0);
}
