/** Reading any file, into a value that says what it holds. Only a file that needs the other formats loads them. @module */
import type { Grid } from "../grid/grid.ts";
import { clearMarks } from "../grid/sweeps.ts";
import type { RoutedGraph } from "../rooms/room_graph.ts";
import { stored } from "./streamed.ts";
import type { Contents, FileOptions, GridContents, PuzzleContents } from "./contents.ts";
import { checkFileSize } from "./faults.ts";
import { bytesOf, type FileInput } from "./input.ts";
import { readOwnText } from "./text/own_text.ts";

/** Rejects with a `MazeFormatError` only for a file that holds none of these, or is damaged. */
export async function readContents(input: FileInput, options: FileOptions): Promise<Contents> {
  await checkReadOptions(options);
  const file = await stored(input);
  const own = hasReadOptions(options) ? undefined : await readOwnText(file);
  if (own) return { kind: "grid", ...own, format: "text", isOwnText: true, notes: [] };

  const { readAnyFormat } = await import("./_any_format.ts");
  return await readAnyFormat(file, options);
}

/** Rejects with a `RangeError` for options that are wrong whatever the file. */
export async function checkReadOptions(options: FileOptions): Promise<void> {
  if (hasReadOptions(options)) (await import("./_any_format.ts")).checkFileOptions(options);
}

export function hasReadOptions(options: FileOptions): boolean {
  const { inputFormat, legend, costs, invert, keepMargin, cellSize, encoding, level } = options;
  const values = [inputFormat, legend, costs, cellSize, encoding, level, options.layer];
  return invert || keepMargin || values.some((option) => option !== undefined);
}

/** All the bytes of a picture, a mask or a font. */
export async function readBytes(input: FileInput): Promise<Uint8Array> {
  const file = await stored(input);
  checkFileSize(file.size);
  return bytesOf(file);
}

/** What was read, without its path and its visited marks. A grid is cleared in place. */
export function cleared(contents: GridContents | PuzzleContents): Grid | RoutedGraph {
  if (contents.kind === "puzzle") return { graph: contents.puzzle.graph };
  clearMarks(contents.grid);
  return contents.grid;
}
