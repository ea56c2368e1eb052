/** What reading a file is asked, and what it gives. @module */
import type { PricedGrid } from "../grid/prices.ts";
import type { PictureKind } from "../image/codecs/signatures.ts";
import type { MazeFormatError } from "../messages/maze_format_error.ts";
import type { Spelling } from "../messages/spelling.ts";
import type { RoutedGraph } from "../rooms/room_graph.ts";
import type { DecodeOptions } from "./decode_options.ts";
import type { FormatName } from "./table.ts";

export interface FileOptions extends DecodeOptions {
  inputFormat?: FormatName;
  /** Passes over options that do not apply to the file, instead of refusing them. */
  lenient?: boolean;
  spell?: Spelling;
}

export interface PictureFile {
  type: PictureKind;
  /** The whole file. */
  bytes: Uint8Array;
}

export interface GridContents extends PricedGrid {
  kind: "grid";
  format: FormatName;
  notes: string[];
  /** Why the maze is probably not the one that is meant. */
  doubt?: MazeFormatError;
  /** Whether two moves make one of a micromouse's. */
  micromouse?: boolean;
  /** Whether its format is one in which wall and open are often swapped. */
  invertible?: boolean;
  /** What the file has besides, such as a title, in a few words. */
  leftOut?: string;
  /** Its size with any margin that was dropped. */
  uncropped?: { width: number; height: number };
  /** Whether it is a picture of which only the walls could be read. */
  hasOnlyWalls?: boolean;
  /** Whether it is a picture whose pixels fall into no cells. */
  looksDrawn?: boolean;
  /** The picture that it was read from, which could be traced instead. */
  picture?: PictureFile;
}

/** A picture that is only traced. */
export interface PictureContents extends PictureFile {
  kind: "picture";
}

/** Moving AI scenarios, which mean something only beside their map. */
export interface ScenarioContents {
  kind: "scenarios";
}

export interface PuzzleContents {
  kind: "puzzle";
  puzzle: RoutedGraph;
  format: FormatName;
  notes: string[];
  leftOut?: string;
}

export type Contents = GridContents | PuzzleContents | PictureContents | ScenarioContents;
