/** What a reader returns. @module */
import type { PricedGrid } from "../grid/prices.ts";
import type { MazeFormatError } from "../messages/maze_format_error.ts";
import type { RoutedGraph } from "../rooms/room_graph.ts";

export interface Found {
  /** What was skipped or mended, a sentence each. */
  notes: string[];
  /** What the file has besides, which no written one would, in a few words. */
  leftOut?: string;
  /** The relative paths of the tilesets or levels that belong to a map. */
  namedFiles?: string[];
}

export interface FoundGrid extends Found, PricedGrid {
  /** Why the maze may not be the one that is meant. */
  doubt?: MazeFormatError;
  /** The cell that each symbol of a text was taken for. */
  meanings?: Map<string, number>;
  /** Its size with any margin that was dropped. */
  uncropped?: { width: number; height: number };
  /** Whether it is a picture of which only the walls could be read. */
  hasOnlyWalls?: boolean;
  /** Whether it is a picture whose pixels fall into no cells. */
  looksDrawn?: boolean;
}

export interface FoundPuzzle extends Found {
  puzzle: RoutedGraph;
}

/** With the notes of an earlier step before its own. */
export function withNotes<Kind extends Found>(notes: string[], found: Kind): Kind {
  return { ...found, notes: [...notes, ...found.notes] };
}
