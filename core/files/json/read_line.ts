/** Reading the maze on one line of a `.jsonl` file. @module */
import { EMPTY, Grid } from "../../grid/grid.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import type { Contents, FileOptions } from "../contents.ts";
import { fileOf } from "../input.ts";
import { hasReadOptions, readContents } from "../read.ts";
import { VERSION } from "./_grid.ts";

/** The fields of a line. Throws a `MazeFormatError` unless it is a JSON object. */
export function objectOn(text: string): Record<string, unknown> {
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch {
    throw new MazeFormatError("it is not valid JSON");
  }
  if (typeof fields === "object" && fields && !Array.isArray(fields)) return { ...fields };
  throw new MazeFormatError("it is not a JSON object");
}

/** A data set has many small mazes, so those that `generate` wrote skip the reader of all dialects. */
export async function readLine(text: string, options: FileOptions): Promise<Contents> {
  const grid = hasReadOptions(options) ? undefined : generatedGrid(text);
  if (grid) return { kind: "grid", grid, format: "json", notes: [] };
  const file = fileOf(new TextEncoder().encode(text));
  return await readContents(file, { ...options, inputFormat: "json" });
}

/** The beginning of a line as `generate` writes it, with or without blanks after its punctuation. */
const GENERATED = new RegExp(
  `^\\{"format": ?"mazekit", ?"version": ?${VERSION}, ?"width": ?(\\d{1,3}), ?` +
    '"height": ?(\\d{1,3}), ?"rows": ?(\\[[" ,#SG]+\\])[,}]',
);

function generatedGrid(text: string): Grid | undefined {
  const [, width, height, list] = GENERATED.exec(text) ?? [];
  if (!list || !text.trimEnd().endsWith("}")) return undefined;
  const rows = list.slice(2, -2).split(/", ?"/);
  const isRow = (row: string): boolean => row.length === Number(width) && !/[",]/.test(row);
  const hasOneStart = list.includes("S") && list.indexOf("S") === list.lastIndexOf("S");
  if (rows.length !== Number(height) || !rows.every(isRow) || !hasOneStart) return undefined;
  const grid = Grid.filled(Number(width), rows.length, EMPTY);
  new TextEncoder().encodeInto(rows.join("\n"), grid.text());
  return grid;
}
