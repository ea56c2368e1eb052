/** The one rule for writing a maze over the file that it was read from. @module */
import { contains, indexAt, type Origin } from "../grid/coordinates.ts";
import type { ChosenEndpoints } from "../grid/endpoints.ts";
import type { GridView } from "../grid/grid_view.ts";
import { findMarks, type Places } from "../grid/marks.ts";
import type { PointLike } from "../grid/point.ts";
import type { Spelling } from "../messages/spelling.ts";
import { CHUNK_BYTES, type Chunks, regrouped } from "../util/bytes.ts";
import { stored } from "./streamed.ts";
import type { GridContents, PackedContents, PuzzleContents } from "./contents.ts";
import { encode } from "./encode.ts";
import { chunksOf, type FileInput } from "./input.ts";
import { FORMATS } from "./table.ts";
import type { WriteOptions } from "./write_options.ts";

/** What is about to be written over a file. A conversion has no `ends`. */
export interface Replacement {
  options: WriteOptions;
  /** Those that a search was given. */
  ends?: ChosenEndpoints;
}

/**
 * What would be lost, in a few words. Nothing is, where the new file without the marks that are added
 * to it is the `old` one, line ends and trailing blanks aside.
 */
export async function lossByReplacing(
  old: FileInput,
  contents: GridContents | PackedContents | PuzzleContents,
  { options, ends }: Replacement,
  spell: Spelling,
): Promise<string | undefined> {
  const loss = ends && lossBySolving(contents, ends);
  if (loss || contents.kind === "packed") return loss;
  const isText = (options.format ?? "text") === "text";
  if (contents.kind === "grid" && contents.isOwnText && isText) return undefined;
  const { chunks } = await encode(
    contents.kind === "grid" ? contents.grid : contents.puzzle,
    options,
    spell,
  );
  const before = chunksOf(await stored(old));
  const isBinary = !isText && FORMATS[options.format!].binary;
  const isSame = isBinary
    ? haveSameBytes(before, chunks)
    : haveSameBytes(trimmedLines(before), trimmedLines(chunks));
  return isSame ? undefined : "its own spelling, and all that it has besides the maze";
}

function lossBySolving(
  contents: GridContents | PackedContents | PuzzleContents,
  ends: ChosenEndpoints,
): string | undefined {
  if (contents.kind === "puzzle") return contents.puzzle.route && "its route";
  const { grid } = contents;
  const marks = contents.kind === "packed"
    ? contents.marks
    : contents.marks ?? findMarks(contents.grid);
  if (marks.path + marks.visited > 0) return "its marks";
  const isMoved = (markers: Places, point?: PointLike): boolean =>
    !!point && [...markers].some((at) => !isAt(grid, at, point, ends.origin));
  return isMoved(marks.starts, ends.start) || isMoved(marks.goals, ends.goal)
    ? "its own start or goal"
    : undefined;
}

function isAt(grid: GridView, index: number, point: PointLike, origin?: Origin): boolean {
  return contains(grid, point) && indexAt(grid, point, origin) === index;
}

/** Each line without its trailing blanks, and with a line feed only if more than blank lines follow. */
function* trimmedLines(chunks: Chunks): Chunks {
  const decoder = new TextDecoder();
  const encoder = new TextEncoder();
  let held = "";
  for (const chunk of chunks) {
    const text = held + decoder.decode(chunk, { stream: true });
    const kept = text.trimEnd();
    held = text.slice(kept.length);
    yield encoder.encode(kept.split(/\r\r\n|\r\n?|\n/).map((line) => line.trimEnd()).join("\n"));
  }
}

function haveSameBytes(one: Chunks, other: Chunks): boolean {
  const others = regrouped(other, CHUNK_BYTES)[Symbol.iterator]();
  for (const chunk of regrouped(one, CHUNK_BYTES)) {
    const twin: Uint8Array | undefined = others.next().value;
    if (twin?.length !== chunk.length || chunk.some((byte, at) => byte !== twin[at])) return false;
  }
  return others.next().done === true;
}
