/** The `width height` line above a maze. @module */
import { sizeFault } from "../../grid/grid.ts";
import { MazeFormatError } from "../../util/maze_format_error.ts";

export interface SizeHeader {
  width: number;
  height: number;
  /** Its line in the file. */
  line: number;
}

export const SIZE_HEADER = /^\s*(-?\d+)(?:\s*[,;x×]\s*|\s+)(-?\d+)[\s,;]*$/i;

/** The header that `text` is, if it is one. Throws a `MazeFormatError` for an impossible size. */
export function parseSizeHeader(text: string, line: number): SizeHeader | undefined {
  const match = SIZE_HEADER.exec(text);
  if (!match) return undefined;
  const width = Number(match[1]), height = Number(match[2]);
  const fault = sizeFault(width, height);
  if (fault) throw new MazeFormatError(`is the header: ${fault}`, line);
  return { width, height, line };
}

export function swapNote({ width, height }: SizeHeader): string {
  return `read the header "${width} ${height}" as height and width: the maze is ${height}x${width}`;
}
