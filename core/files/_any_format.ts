/** Reading whichever format a file turns out to be in. @module */
import { requireCount } from "../draw/check_options.ts";
import { Grid } from "../grid/grid.ts";
import { pictureKind } from "../image/codecs/signatures.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { namesOf } from "../messages/names.ts";
import { quoted } from "../messages/wording.ts";
import { parseCosts } from "./_costs.ts";
import { chooseFormat, refuseOtherOptions } from "./_options.ts";
import type { Contents, FileOptions } from "./contents.ts";
import type { StoredFile } from "./input.ts";
import { parseLegend } from "./legend.ts";
import { Source } from "./source.ts";
import { type FormatName, FORMATS } from "./table.ts";
import { isScenarioLine } from "./text/unwrap/_openings.ts";

/** Throws a `RangeError` for options that are wrong whatever the file. */
export function checkFileOptions(options: FileOptions): void {
  if (options.inputFormat !== undefined) chooseFormat(options.inputFormat, "read");
  parseLegend(options.legend);
  parseCosts(options.costs);
  requireCount("cell size", options.cellSize);
  try {
    new TextDecoder(options.encoding);
  } catch {
    throw new RangeError(
      `Unknown encoding ${quoted(options.encoding!)}, expected one such as latin1 or utf-16le`,
    );
  }
}

export async function readAnyFormat(file: StoredFile, options: FileOptions): Promise<Contents> {
  let source = new Source(file, options);
  const type = pictureKind(source.head);
  const isCandidate = (name: FormatName): boolean => !type || !!FORMATS[name].binary;
  let misfit: MazeFormatError | undefined;
  for (
    const format of (options.inputFormat ? [options.inputFormat] : namesOf(FORMATS)).filter(
      isCandidate,
    )
  ) {
    if (!options.inputFormat && !FORMATS[format].recognize?.(source)) continue;
    try {
      return await readAs(format, source, options);
    } catch (error) {
      if (!(error instanceof MazeFormatError)) throw error;
      // The format that it began like knows best what is wrong with it.
      if (!FORMATS[format].isTentative || options.inputFormat) {
        throw misfit ?? error;
      }
      misfit ??= error;
      source = new Source(file, options);
    }
  }
  return { kind: "picture", type: type!, bytes: source.bytes() };
}

async function readAs(
  format: FormatName,
  source: Source,
  options: FileOptions,
): Promise<Contents> {
  const isRows = format === "text" || format === "plain";
  if (isRows && !options.inputFormat && isScenarioLine(source.body.opening)) {
    return { kind: "scenarios" };
  }

  const { read, micromouse, options: taken } = FORMATS[format];
  const invertible = taken.includes("invert") && !isRows;
  if (!options.lenient) {
    refuseOtherOptions(
      format,
      options,
      ["legend", "costs", "invert", "cellSize", "keepMargin"],
      source.spell,
    );
  } else if (!invertible) source.options = { ...options, invert: false };
  const maze = await read!(source);
  const { notes, doubt, cost, leftOut, looksDrawn, hasOnlyWalls, uncropped } = source;
  for (const name of ["legend", "invert"] as const) {
    if (maze instanceof Grid || !options[name]) continue;
    source.note(`ignored ${source.spell(name)}, since a puzzle has no symbols`);
  }
  if (!(maze instanceof Grid)) return { kind: "puzzle", puzzle: maze, format, notes, leftOut };
  const type = pictureKind(source.head);
  const picture = type && { type, bytes: source.bytes() };
  const noticed = { notes, doubt, cost, leftOut, looksDrawn, hasOnlyWalls, uncropped };
  return { kind: "grid", grid: maze, format, ...noticed, micromouse, invertible, picture };
}
