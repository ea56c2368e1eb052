/** A `.jsonl` file, which has a maze on each line. @module */
import { chooseOrigin, type Origin } from "../../grid/coordinates.ts";
import { concat } from "../../util/bytes.ts";
import { chunksOf, type FileInput } from "../input.ts";

export interface JsonLine {
  /** From 1. */
  number: number;
  bytes: Uint8Array;
  /** The corner that it says its points count from. */
  origin?: Origin;
}

const LINE_FEED = 0x0a;

/** The lines that are not blank. Only one is held at a time. */
export async function* jsonLines(input: FileInput): AsyncGenerator<JsonLine> {
  let number = 0;
  for await (const bytes of linesOf(input)) {
    const text = new TextDecoder().decode(bytes);
    number++;
    if (text.trim() === "") continue;
    const origin = /"origin"\s*:\s*"((?:top|bottom)-left)"/.exec(text)?.[1];
    yield { number, bytes, origin: origin === undefined ? undefined : chooseOrigin(origin) };
  }
}

async function* linesOf(input: FileInput): AsyncGenerator<Uint8Array> {
  let parts: Uint8Array[] = [];
  for await (let rest of "size" in input ? chunksOf(input) : input) {
    for (let end = rest.indexOf(LINE_FEED); end >= 0; end = rest.indexOf(LINE_FEED)) {
      yield concat([...parts, rest.slice(0, end)]);
      parts = [];
      rest = rest.subarray(end + 1);
    }
    parts.push(rest.slice());
  }
  yield concat(parts);
}
