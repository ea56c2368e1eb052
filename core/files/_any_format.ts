/** Reading whichever format a file turns out to be in. @module */
import { requireCount } from "../draw/design.ts";
import { pictureKind } from "../image/codecs/signatures.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import { namesOf } from "../messages/names.ts";
import { quoted } from "../messages/wording.ts";
import { parseCosts } from "./_costs.ts";
import { withNotes } from "./_found.ts";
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
  if (options.layer?.trim() === "") throw new RangeError("The layer is empty, expected its name");
  const { level = 1 } = options;
  if (/^[-\d.]+$/.test(String(level)) && !(Number.isInteger(Number(level)) && Number(level) >= 1)) {
    throw new RangeError(`The level is ${level}, expected a whole number from 1 up, or a name`);
  }
  try {
    new TextDecoder(options.encoding);
  } catch {
    throw new RangeError(
      `Unknown encoding ${quoted(options.encoding!)}, expected one such as latin1 or utf-16le`,
    );
  }
}

export async function readAnyFormat(file: StoredFile, options: FileOptions): Promise<Contents> {
  const source = new Source(file, options);
  const editorMap = editorMapFormat(source, options);
  if (editorMap) return await readAs(editorMap, source, options);
  if (options.level !== undefined) {
    const { narrowed } = await import("./text/_levels.ts");
    return await readFirstFit(narrowed(source), options);
  }
  try {
    return await readFirstFit(source, options);
  } catch (error) {
    if (!(error instanceof MazeFormatError) || error.suggestion?.level) throw error;
    const { refusalOfLevels } = await import("./text/_levels.ts");
    throw await refusalOfLevels(source, error, (level) => readFirstFit(level, options)) ?? error;
  }
}

function editorMapFormat(source: Source, { inputFormat }: FileOptions): FormatName | undefined {
  return namesOf(FORMATS).filter((name) => FORMATS[name].isEditorMap)
    .find((name) => inputFormat ? name === inputFormat : FORMATS[name].recognize!(source));
}

async function readFirstFit(source: Source, options: FileOptions): Promise<Contents> {
  const { inputFormat } = options;
  const type = pictureKind(source.head);
  const names = inputFormat ? [inputFormat] : namesOf(FORMATS);
  let misfit: MazeFormatError | undefined;
  for (const format of names.filter((name) => !type || FORMATS[name].binary)) {
    if (!inputFormat && !FORMATS[format].recognize?.(source)) continue;
    try {
      return await readAs(format, source, options);
    } catch (error) {
      if (!(error instanceof MazeFormatError)) throw error;
      // The format that it began like knows best what is wrong with it.
      if (!FORMATS[format].isTentative || inputFormat) throw misfit ?? error;
      misfit ??= error;
    }
  }
  return { kind: "picture", type: type!, bytes: source.bytes() };
}

const READING_OPTIONS = ["legend", "costs", "invert", "cellSize", "keepMargin", "layer"] as const;

async function readAs(format: FormatName, source: Source, options: FileOptions): Promise<Contents> {
  const isRows = format === "text" || format === "plain";
  if (isRows && !options.inputFormat && isScenarioLine(source.body.opening)) {
    return { kind: "scenarios" };
  }

  const { read, micromouse, options: taken } = FORMATS[format];
  const invertible = taken.includes("invert") && !isRows;
  if (!options.lenient) refuseOtherOptions(format, options, READING_OPTIONS, source.spell);
  const passesOverInvert = options.lenient && options.invert && !invertible;
  const found = await read!(
    passesOverInvert ? new Source(source.file, { ...source.options, invert: false }) : source,
  );
  if ("puzzle" in found) {
    const ignored = (["legend", "invert"] as const).filter((name) => options[name]);
    const notes = ignored.map((name) =>
      `ignored ${source.spell(name)}, since a puzzle has no symbols`
    );
    return { kind: "puzzle", ...withNotes(notes, found), format };
  }
  const type = pictureKind(source.head);
  const picture = type && { type, bytes: source.bytes() };
  return { kind: "grid", ...found, format, micromouse, invertible, picture };
}
