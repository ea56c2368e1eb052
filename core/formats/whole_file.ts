/** Decoders for formats that are parsed only when all of the file is there. @module */
import { concat } from "../util/bytes.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { grouped } from "../messages/wording.ts";
import { AFTER_FENCE } from "./faults.ts";
import type { Decoder } from "./format.ts";
import type { Source } from "./source.ts";
import { unquoted } from "./text/unwrap/body.ts";
import { countLines, lineEnd, type Passage } from "./text/lines.ts";
import { passOver } from "./text/unwrap/unwrap.ts";
import { decodeText, wholeCharacters } from "./text/utf8.ts";

/** A string cannot be much longer. */
const MAX_FILE_BYTES = 500_000_000;

/** Passes a file on to `decoder`, unless it is too long to be held. */
function limited<Result>({ size = 0 }: Source, decoder: Decoder<Result>): Decoder<Result> {
  const check = (bytes: number): void => {
    if (bytes <= MAX_FILE_BYTES) return;
    throw new MazeFormatError(`it is past this format's limit of ${grouped(MAX_FILE_BYTES)} bytes`);
  };
  check(size);
  let length = 0;
  return {
    push(chunk: Uint8Array): void {
      check(length += chunk.length);
      decoder.push(chunk);
    },
    end: () => decoder.end(),
  };
}

/** Collects a file's bytes for `parse`. */
export function wholeBytes<Result>(
  source: Source,
  parse: (bytes: Uint8Array) => Result,
): Decoder<Result> {
  const parts: Uint8Array[] = [];
  return limited(source, {
    push: (chunk) => void parts.push(new Uint8Array(chunk)),
    end: () => parse(concat(parts.splice(0))),
  });
}

/** Collects a text file for `parse`, from below its title up to its closing fence. */
export function wholeText<Result>(
  source: Source,
  parse: (passage: Passage) => Result,
): Decoder<Result> {
  const pieces: string[] = [];
  let carried: Uint8Array = new Uint8Array(0);
  return limited(
    source,
    source.asText({
      push(chunk): void {
        const bytes = concat([carried, chunk]);
        const whole = wholeCharacters(bytes);
        carried = bytes.slice(whole);
        pieces.push(decodeText(bytes.subarray(0, whole)));
      },
      end: () => parse(passageOf([...pieces.splice(0), decodeText(carried)].join(""), source)),
    }),
  );
}

/** The same part of a file that is at hand. */
export function passageOf(file: string, source: Source): Passage {
  const { fenced, topLine, quoting } = source.body;
  const whole = unquoted(file, quoting);
  let from = 0;
  for (let line = 1; line < topLine; line++) from = lineEnd(whole, from) + 1;
  const passage = { text: whole.slice(from), number: topLine, offset: quoting.length };
  const fence = fenced ? passage.text.search(/^[ \t]*(```|~~~)/m) : -1;
  if (fence < 0) return passage;
  const { text } = passage;
  const number = topLine + countLines(text, 0, fence);
  passOver({ ...passage, text: text.slice(lineEnd(text, fence)), number }, AFTER_FENCE, source);
  return { ...passage, text: text.slice(0, fence) };
}
