/** What all formats share: their signature, and the options of reading and writing. @module */
import type { EncodeOptions } from "../draw/design.ts";
import type { Grid } from "../grid/grid.ts";
import type { Spelling } from "../messages/spelling.ts";
import type { RoomGraph } from "../rooms/room_graph.ts";
import type { Chunks } from "../util/bytes.ts";
import type { FoundGrid, FoundPuzzle } from "./_found.ts";
import type { DecodeOptions } from "./decode_options.ts";
import type { Source } from "./source.ts";
import type { Tileset } from "./tileset.ts";

/** What a writer is asked, and what it has to say. */
export interface Target {
  options: EncodeOptions;
  /** What the file could not carry. */
  notes: string[];
  spell: Spelling;
}

/** One file format. Faults in a file, and mazes that it cannot hold, are `MazeFormatError`s. */
export interface Format {
  summary: string;
  /** The endings of file names that choose this format for writing. */
  extensions: readonly string[];
  /** The options that mean something here. Others are refused. */
  options: readonly (keyof DecodeOptions | keyof EncodeOptions)[];
  /** The largest maze that is read or written. */
  maxCells: number;
  /** What a written file loses: `marks` are `PATH` and `VISITED`, `markers` `START` and `GOAL`. */
  drops?: readonly ("marks" | "markers")[];
  binary?: boolean;
  /** Whether it holds a micromouse maze, whose cells are two moves apart. */
  micromouse?: boolean;
  /** Whether a game editor saves it. Its reader picks the level, and it is never searched as text. */
  isEditorMap?: boolean;
  /** Whether other files can begin like it. If the whole does not fit, the next format gets its turn. */
  isTentative?: boolean;
  /** Whether the beginning of a file looks like this format. */
  recognize?(source: Source): boolean;
  read?(source: Source): FoundGrid | FoundPuzzle | Promise<FoundGrid | FoundPuzzle>;
  /** Refuses a size that is within `maxCells`, and yet cannot be written. */
  checkSize?(width: number, height: number, target: Target): void;
  /** Refuses, if it must, before it returns: not while its chunks are being taken. */
  write?(grid: Grid, target: Target): Chunks | Promise<Chunks>;
  /** The same for the walls of a puzzle, on any grid but `weave`. */
  writeRooms?(graph: RoomGraph, target: Target): Promise<Chunks>;
  /** The picture that a written file names. */
  tileset?(): Promise<Tileset>;
}
