import type { Input } from "../host.ts";

/** The lines of `input` as they are typed or piped, without their line ends. */
export async function* linesOf(input: Input): AsyncGenerator<string, undefined> {
  const buffer = new Uint8Array(4096), decoder = new TextDecoder();
  let unfinished = "";
  for (let count; (count = await input.read(buffer)) !== null;) {
    const lines = decoder.decode(buffer.subarray(0, count), { stream: true }).split(/\r\n?|\n/);
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    yield* lines;
  }
  if (unfinished) yield unfinished;
}
