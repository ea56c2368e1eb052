/** Standard input as it arrives: as bytes, as text, or as lines. @module */
import { CHUNK_BYTES } from "../../core/util/bytes.ts";
import type { Input } from "../host/host.ts";

/** The chunks share one buffer. */
export async function* chunksFrom(input: Input): AsyncGenerator<Uint8Array> {
  const buffer = new Uint8Array(CHUNK_BYTES);
  for (let count = await input.read(buffer); count !== null; count = await input.read(buffer)) {
    yield buffer.subarray(0, count);
  }
}

export async function* textFrom(input: Input): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const chunk of chunksFrom(input)) yield decoder.decode(chunk, { stream: true });
}

/** The lines of `input` as they are typed or piped, without their line ends. */
export async function* linesFrom(input: Input): AsyncGenerator<string, undefined> {
  let unfinished = "";
  for await (const text of textFrom(input)) {
    const lines = (unfinished + text).split(/\r\n?|\n/);
    unfinished = lines.pop()!;
    yield* lines;
  }
  if (unfinished) yield unfinished;
}
