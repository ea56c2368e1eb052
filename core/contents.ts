/** Reading any file, into a value that says what it holds. Only a file that needs the other formats loads them. @module */
import { checkFileSize } from "./formats/faults.ts";
import type {
  FileOptions,
  GridContents,
  PictureContents,
  ScenarioContents,
} from "./formats/file_contents.ts";
import { bytesOf, type FileInput, stored } from "./formats/input.ts";
import type { FormatName } from "./formats/table.ts";
import { readOwnText } from "./formats/text/own_text.ts";
import type { Grid } from "./grid/grid.ts";
import { clearMarks } from "./grid/sweeps.ts";
import type { Puzzle } from "./puzzle.ts";

export { notAGrid } from "./formats/faults.ts";
export { type FileInput, fileOf, type StoredFile } from "./formats/input.ts";
export type { FileOptions, Grid, GridContents, PictureContents };

export interface PuzzleContents {
  kind: "puzzle";
  puzzle: Puzzle;
  format: FormatName;
  notes: string[];
  leftOut?: string;
}

export type Contents = GridContents | PuzzleContents | PictureContents | ScenarioContents;

/** Rejects with a `MazeFormatError` only for a file that holds none of these, or is damaged. */
export async function readContents(input: FileInput, options: FileOptions): Promise<Contents> {
  await checkReadOptions(options);
  const file = await stored(input);
  const own = hasReadOptions(options) ? undefined : await readOwnText(file);
  if (own) return { kind: "grid", ...own, format: "text", notes: [] };

  const { readAnyFormat } = await import("./formats/any_format.ts");
  const contents = await readAnyFormat(file, options);
  if (contents.kind !== "puzzle") return contents;
  const { graph, route, ...rest } = contents;
  const { puzzleOf } = await import("./puzzle.ts");
  return { ...rest, puzzle: puzzleOf(graph, route) };
}

/** Rejects with a `RangeError` for options that are wrong whatever the file. */
export async function checkReadOptions(options: FileOptions): Promise<void> {
  if (hasReadOptions(options)) (await import("./formats/any_format.ts")).checkFileOptions(options);
}

function hasReadOptions(options: FileOptions): boolean {
  const { inputFormat, legend, costs, invert, keepMargin, cellSize, encoding } = options;
  return invert || keepMargin ||
    [inputFormat, legend, costs, cellSize, encoding].some((option) => option !== undefined);
}

/** What was read, without its path and its visited marks. A grid is cleared in place. */
export async function cleared(contents: GridContents | PuzzleContents): Promise<Grid | Puzzle> {
  if (contents.kind === "grid") {
    clearMarks(contents.grid);
    return contents.grid;
  }
  const { partsOf, puzzleOf } = await import("./puzzle.ts");
  return puzzleOf(partsOf(contents.puzzle).graph);
}

/** All the bytes of a picture, a mask or a font. */
export async function readBytes(input: FileInput): Promise<Uint8Array> {
  const file = await stored(input);
  checkFileSize(file.size);
  return bytesOf(file);
}
