/** A `.jsonl` file, which has a maze on each line. @module */
import { chooseOrigin, type Origin } from "../../grid/coordinates.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { concat } from "../../util/bytes.ts";
import { chunksOf, type FileInput } from "../input.ts";

export interface JsonLine {
  /** From 1. */
  number: number;
  text: string;
  /** The corner that it says its points count from. */
  origin?: Origin;
  seed?: number;
}

const LINE_FEED = 0x0a;

/** The lines that are not blank. Only one is held at a time. */
export async function* jsonLines(input: FileInput): AsyncGenerator<JsonLine, undefined> {
  const decoder = new TextDecoder();
  let number = 0;
  for await (const bytes of linesOf(input)) {
    const text = decoder.decode(bytes);
    number++;
    if (text.trim() === "") continue;
    const origin = /"origin"\s*:\s*"((?:top|bottom)-left)"/.exec(text)?.[1];
    const seed = /"seed"\s*:\s*(\d+)/.exec(text)?.[1];
    yield {
      number,
      text,
      origin: origin === undefined ? undefined : chooseOrigin(origin),
      seed: seed === undefined ? undefined : Number(seed),
    };
  }
}

/**
 * The lines of two files side by side. Where both have as many, blank lines mean nothing. Otherwise
 * a blank one may stand for a missing answer, so the lines are paired by their numbers.
 */
export async function* pairedLines(
  one: FileInput,
  other: FileInput,
): AsyncGenerator<[JsonLine | undefined, JsonLine | undefined]> {
  const [ours, theirs] = await Promise.all([one, other].map(tallyOf));
  // A title, a comment or a code fence must not shift the lines after it.
  const skipsOthers = ours !== undefined && ours.objects === theirs?.all;
  const areAsMany = skipsOthers || ours && ours.all === theirs?.all;
  const lefts = skipsOthers ? objectLines(one) : jsonLines(one);
  const rights = jsonLines(other);
  let left = (await lefts.next()).value;
  let right = (await rights.next()).value;
  if (!left && !right) throw new MazeFormatError("the file is empty");
  while (left || right) {
    const gap = areAsMany ? 0 : (left?.number ?? Infinity) - (right?.number ?? Infinity);
    yield [gap <= 0 ? left : undefined, gap >= 0 ? right : undefined];
    if (gap <= 0) left = (await lefts.next()).value;
    if (gap >= 0) right = (await rights.next()).value;
  }
}

function isObject({ text }: JsonLine): boolean {
  return text.trimStart().startsWith("{");
}

async function* objectLines(input: FileInput): AsyncGenerator<JsonLine, undefined> {
  for await (const line of jsonLines(input)) if (isObject(line)) yield line;
}

/** A stream can be read only once, and so is not counted. */
async function tallyOf(input: FileInput): Promise<{ all: number; objects: number } | undefined> {
  if (!("size" in input)) return undefined;
  const tally = { all: 0, objects: 0 };
  for await (const line of jsonLines(input)) {
    tally.all++;
    if (isObject(line)) tally.objects++;
  }
  return tally;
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
