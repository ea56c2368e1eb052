/** Reading whichever format a file turns out to be in. @module */
import { Grid } from "../grid/grid.ts";
import { namesOf } from "../messages/names.ts";
import { quoted } from "../messages/wording.ts";
import { parseCosts } from "./costs.ts";
import type { FileContents, FileOptions } from "./file_contents.ts";
import type { StoredFile } from "./input.ts";
import { parseLegend } from "./legend.ts";
import { chooseFormat, refuseOtherOptions, requireCount } from "./options.ts";
import { pictureKind } from "./pictures/signatures.ts";
import { Source } from "./source.ts";
import { FORMATS } from "./table.ts";
import { isScenarioLine } from "./text/unwrap/openings.ts";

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

export async function readAnyFormat(file: StoredFile, options: FileOptions): Promise<FileContents> {
  const source = new Source(file, options);
  const type = pictureKind(source.head);
  const format = options.inputFormat ??
    namesOf(FORMATS).find((name) =>
      (!type || FORMATS[name].binary) && FORMATS[name].recognize?.(source)
    );
  if (!format || type && !FORMATS[format].binary) {
    return { kind: "picture", type: type!, bytes: source.bytes() };
  }
  const isRows = !options.inputFormat && (format === "text" || format === "plain");
  if (isRows && isScenarioLine(source.body.opening)) return { kind: "scenarios" };

  const { read, micromouse, options: taken } = FORMATS[format];
  const invertible = taken.includes("invert");
  if (!options.lenient) {
    refuseOtherOptions(format, options, ["legend", "costs", "invert", "cellSize"], source.spell);
  } else if (!invertible) source.options = { ...options, invert: false };
  const maze = await read!(source);
  const { notes, doubt, cost, leftOut, looksDrawn } = source;
  for (const name of ["legend", "invert"] as const) {
    if (maze instanceof Grid || !options[name]) continue;
    source.note(`ignored ${source.spell(name)}, since a puzzle has no symbols`);
  }
  if (!(maze instanceof Grid)) return { kind: "puzzle", ...maze, format, notes, leftOut };
  const picture = type && { type, bytes: source.bytes() };
  const noticed = { notes, doubt, cost, leftOut, looksDrawn };
  return { kind: "grid", grid: maze, format, ...noticed, micromouse, invertible, picture };
}
