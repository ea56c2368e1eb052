/** What reading a file is asked, and what it gives. @module */
import type { ChosenEndpoints } from "../grid/endpoints.ts";
import type { Marks } from "../grid/marks.ts";
import type { PackedGrid } from "../grid/packed/packed_grid.ts";
import type { PictureKind } from "../image/codecs/signatures.ts";
import type { Spelling } from "../messages/spelling.ts";
import type { FoundGrid, FoundPuzzle } from "./_found.ts";
import type { DecodeOptions } from "./decode_options.ts";
import type { FormatName } from "./table.ts";

export interface FileOptions extends DecodeOptions {
  inputFormat?: FormatName;
  /** Passes over options that do not apply to the file, instead of refusing them. */
  lenient?: boolean;
  /** The ends that the user gave, which are evidence of where the floor is. */
  ends?: ChosenEndpoints;
  spell?: Spelling;
  /** Gives a file that a map names, by its path from the map's folder, or rejects with the cause. */
  readBeside?: (path: string) => Promise<Uint8Array>;
}

export interface PictureFile {
  type: PictureKind;
  /** The whole file. */
  bytes: Uint8Array;
}

export interface GridContents extends FoundGrid {
  kind: "grid";
  format: FormatName;
  /** Whether the file is exactly what writing the grid as `text` gives. */
  isOwnText?: boolean;
  /** Whether two moves make one of a micromouse's. */
  micromouse?: boolean;
  /** Whether its format is one in which wall and open are often swapped. */
  invertible?: boolean;
  /** The picture that it was read from, which could be traced instead. */
  picture?: PictureFile;
}

/** Our own text of a large lattice, read for one search, whose ends are placed. */
export interface PackedContents {
  kind: "packed";
  grid: PackedGrid;
  /** Those of the file. The grid has only its walls. */
  marks: Marks;
}

/** A picture that is only traced. */
export interface PictureContents extends PictureFile {
  kind: "picture";
}

/** Moving AI scenarios, which mean something only beside their map. */
export interface ScenarioContents {
  kind: "scenarios";
}

export interface PuzzleContents extends FoundPuzzle {
  kind: "puzzle";
  format: FormatName;
}

export type Contents = GridContents | PuzzleContents | PictureContents | ScenarioContents;
