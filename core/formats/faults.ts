/** Faults and notes that several formats have in common. @module */
import { sizeFault } from "../grid/grid.ts";
import { MazeFormatError } from "../util/maze_format_error.ts";
import type { Spelling } from "../util/spelling.ts";
import { grouped } from "../util/wording.ts";

export const AFTER_FENCE_NOTE = "ignored the text after the closing fence";

export function secondStart(firstLine: number, line: number, column?: number): MazeFormatError {
  const message = `has a second start, after the one in line ${firstLine}\nKeep one of them`;
  return new MazeFormatError(message, line, column);
}

/** Refuses a size that is impossible or past a format's limit. Call it before taking memory. */
export function checkSize(width: number, height: number, limit: number, line?: number): void {
  const fault = width * height > limit
    ? `${width}x${height} is past this format's limit of ${grouped(limit)} cells`
    : sizeFault(width, height);
  if (fault) throw new MazeFormatError(line ? `gives a size that fails: ${fault}` : fault, line);
}

export function legendRemedy(character: string, spell: Spelling): string {
  return `If it is a cell, say which with ${
    spell("legend", `wall=${character}`)
  } (or open, start, goal, path)`;
}

/** The file is no maze, but questions about one. */
export class ScenarioFileError extends MazeFormatError {}
