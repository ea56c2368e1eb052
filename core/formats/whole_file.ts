/** Decoders for formats that are parsed only when all of the file is there. @module */
import { concat } from "../util/bytes.ts";
import { MazeFormatError } from "../util/maze_format_error.ts";
import { grouped } from "../util/wording.ts";
import { AFTER_FENCE_NOTE } from "./faults.ts";
import type { Decoder } from "./format.ts";
import { FENCE } from "./preamble.ts";
import type { Source } from "./source.ts";

/** A string cannot be much longer. */
const MAX_FILE_BYTES = 500_000_000;

/** Collects a file's bytes for `parse`. */
export function wholeBytes<Result>(
  { size = 0 }: Source,
  parse: (bytes: Uint8Array) => Result,
): Decoder<Result> {
  const check = (bytes: number): void => {
    if (bytes <= MAX_FILE_BYTES) return;
    throw new MazeFormatError(`it is past this format's limit of ${grouped(MAX_FILE_BYTES)} bytes`);
  };
  check(size);
  const parts: Uint8Array[] = [];
  let length = 0;
  return {
    push(chunk: Uint8Array): void {
      check(length += chunk.length);
      parts.push(new Uint8Array(chunk));
    },
    end: () => parse(concat(parts.splice(0))),
  };
}

/** Collects the lines of a text file's body for `parse`, less the blank ones at its end. */
export function wholeLines<Result>(
  source: Source,
  parse: (lines: string[], firstLine: number) => Result,
): Decoder<Result> {
  const { fenced, firstLine } = source.body;
  return source.asText(wholeBytes(source, (bytes) => {
    const lines = splitLines(new TextDecoder().decode(bytes));
    const fence = fenced ? lines.findIndex((line) => FENCE.test(line)) : -1;
    if (fence >= 0 && lines.splice(fence).slice(1).some((line) => line.trim())) {
      source.notes.push(AFTER_FENCE_NOTE);
    }
    while (lines.length > 0 && lines.at(-1)!.trim() === "") lines.pop();
    if (lines.length === 0) throw new MazeFormatError("the maze is empty");
    return parse(lines, firstLine);
  }));
}

function splitLines(text: string): string[] {
  return text.split(/\r{0,2}\n|\r/);
}
