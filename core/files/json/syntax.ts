import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { quoted } from "../../messages/wording.ts";
import { countLines } from "../text/_lines.ts";
import { DEEPEST } from "../text/unwrap/_literal.ts";

/** `JSON.parse`, with the line and column of a fault, which engines do not all give. */
export function parseJson(text: string, firstLine: number): unknown {
  checkDepth(text, firstLine);
  try {
    return JSON.parse(text);
  } catch {
    const offset = faultOffset(text);
    const start = text.lastIndexOf("\n", offset - 1) + 1;
    const cause = offset < text.length
      ? `has ${quoted(text[offset])}, which is not valid JSON there`
      : "is where the JSON ends, unfinished\nThe file may have been cut short";
    throw new MazeFormatError(cause, firstLine + countLines(text, 0, offset), offset - start + 1);
  }
}

function checkDepth(text: string, firstLine: number): void {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += +(character === "\\");
    else if (character === "]" || character === "}") depth--;
    else if (character === "[" || character === "{") depth++;
    if (depth <= DEEPEST) continue;
    const message = `nests the JSON past the limit of ${DEEPEST} levels`;
    throw new MazeFormatError(message, firstLine + countLines(text, 0, at));
  }
}

/** The place of the first token that cannot come where it does, else the end of the text. */
function faultOffset(text: string): number {
  const tokens =
    /\s*("[^"\\\n]*(?:\\.[^"\\\n]*)*(?:"|$)|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[-+]?\d+)?|true|false|null|\S)/giy;
  const closers: string[] = [];
  let wanted: "value" | "key" | ":" | "," = "value";
  let mayClose = false;
  for (const { 0: spaced, 1: token, index } of text.matchAll(tokens)) {
    const isString = token.length > 1 && token[0] === '"';
    const closes: boolean = mayClose && token === closers.at(-1);
    mayClose = false;
    if (closes || wanted === "value" && (token.length > 1 || /\d/.test(token))) {
      if (closes) closers.pop();
      [wanted, mayClose] = [",", true];
    } else if (wanted === "value" && "[{".includes(token)) {
      closers.push(token === "[" ? "]" : "}");
      [wanted, mayClose] = [token === "[" ? "value" : "key", true];
    } else if (wanted === "key" && isString) wanted = ":";
    else if (token === wanted && closers.length > 0) {
      wanted = token === "," && closers.at(-1) === "}" ? "key" : "value";
    } else return index + spaced.length - token.length;
  }
  return text.length;
}
