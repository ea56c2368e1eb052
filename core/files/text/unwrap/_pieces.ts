/** A file's bytes as text, a piece at a time: it may be too long for one string. @module */
import { decoderFor } from "../../../platform/decoding.ts";
import { checkFileSize } from "../../faults.ts";
import { bytesOf, chunksOf, type StoredFile } from "../../input.ts";

/** Each piece is whole lines, with LF for every line end. Only the last may lack one. */
export function* decodedPieces(file: StoredFile, encoding?: string, from = 0): Generator<string> {
  const decoder = decoderFor(bytesOf(file, 4), encoding);
  let unfinishedLine = "";
  let unfinishedEnd = "";
  for (const chunk of chunksOf(file, from)) {
    const decoded = unfinishedEnd + decoder.decode(chunk, { stream: true });
    // The LF that belongs to a last CR may be in the next chunk.
    unfinishedEnd = /\r{0,2}$/.exec(decoded.slice(-2))![0];
    const text = withLineFeeds(decoded.slice(0, decoded.length - unfinishedEnd.length));
    const whole = text.lastIndexOf("\n") + 1;
    if (whole > 0) {
      yield unfinishedLine + text.slice(0, whole);
      unfinishedLine = "";
    }
    unfinishedLine += text.slice(whole);
    checkFileSize(unfinishedLine.length, "a line of it");
  }
  yield unfinishedLine + withLineFeeds(unfinishedEnd + decoder.decode());
}

/** CR CR LF is what CR LF becomes when it is converted once too often. */
function withLineFeeds(text: string): string {
  if (!text.includes("\r")) return text;
  // A search for a string is many times quicker than one for a pattern.
  const usual = text.replaceAll("\r\n", "\n");
  return usual.includes("\r") ? text.replace(/\r\r\n|\r\n?/g, "\n") : usual;
}
