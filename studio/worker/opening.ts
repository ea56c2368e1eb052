/** What a file holds: a maze of cells, a puzzle, or a picture to trace. @module */
import type { GridContents, PuzzleContents } from "../../core/files/contents.ts";
import { endsMissing, nearestOpen } from "../../core/files/ends.ts";
import { notAGrid } from "../../core/files/faults.ts";
import { fileOf } from "../../core/files/input.ts";
import { readContents } from "../../core/files/read.ts";
import type { ChosenEndpoints } from "../../core/grid/endpoints.ts";
import { MazeFormatError, type PicturePixels, type ReadOptions } from "../../mod.ts";
import type { Kept } from "../state/kept.ts";
import { parsePoint } from "../state/points.ts";
import type { Settings } from "../state/settings.ts";
import { asLabel } from "../words.ts";
import { decodedByPage } from "./page_decoding.ts";
import { bytesOf } from "./products.ts";

export interface SolveInput {
  settings: Settings["solve"];
  file: Kept;
}

export type Opened =
  | { kind: "cells"; contents: GridContents; ends: ChosenEndpoints }
  | PuzzleContents
  | { kind: "picture"; picture: Uint8Array | PicturePixels };

/** Past so many cells a side, a cell is too small on a screen to follow. */
export const LONGEST_PLAYED = 301;

export function readOptions(settings: Settings["solve"]): ReadOptions {
  const { legend, costs, encoding, invert, keepMargin, level, layer } = settings;
  return {
    legend: legend || undefined,
    costs: costs || undefined,
    encoding: encoding || undefined,
    invert: invert || undefined,
    keepMargin: keepMargin || undefined,
    level: level || undefined,
    layer: layer || undefined,
  };
}

export async function opened({ settings, file }: SolveInput): Promise<Opened> {
  const bytes = bytesOf(file);
  const options = { ...readOptions(settings), spell: asLabel, lenient: true };
  const contents = await readContents(fileOf(bytes), options).catch((error) => {
    // It may be a picture that is no grid, or one of a kind that only the browser knows.
    if (error instanceof MazeFormatError && file.type.startsWith("image/")) return undefined;
    throw error;
  });
  if (contents?.kind === "scenarios") throw notAGrid(contents);
  if (contents?.kind === "puzzle") return contents;
  if (contents?.kind === "grid" && !(contents.picture && isDrawing(contents))) {
    const [start, goal] = [settings.from, settings.to].map(parsePoint)
      .map((point) => point && nearestOpen(contents, point));
    if (contents.doubt?.suggestion) throw contents.doubt;
    return { kind: "cells", contents, ends: { start, goal, origin: "top-left" } };
  }
  if (contents?.kind === "picture" && contents.type === "PDF") {
    throw new Error("this page does not read PDFs\nTake a screenshot of the maze, and paste that");
  }
  const isOurs = contents?.kind === "grid" || file.type === "image/png";
  return { kind: "picture", picture: isOurs ? bytes : await decodedByPage(file) };
}

function isDrawing(contents: GridContents): boolean {
  return Boolean(contents.looksDrawn) || endsMissing(contents, {}).length > 0;
}
