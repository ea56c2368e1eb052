/** Reading whichever format a file turns out to be in. @module */
import { namesOf } from "../messages/names.ts";
import { parseCosts } from "./costs.ts";
import type { Decoder } from "./format.ts";
import { parseLegend } from "./legend.ts";
import { chooseFormat, refuseOtherOptions, requireCount } from "./options.ts";
import type { GridOptions, Reading } from "./read_grid.ts";
import { Reader } from "./reader.ts";
import type { Source } from "./source.ts";
import { FORMATS } from "./table.ts";

/** Throws a `RangeError` for options that are wrong whatever the file. */
export function checkReadOptions({ inputFormat, legend, costs, cellSize }: GridOptions): void {
  if (inputFormat !== undefined) chooseFormat(inputFormat, "read");
  parseLegend(legend);
  parseCosts(costs);
  requireCount("cell size", cellSize);
}

export function anyReader(options: GridOptions, size?: number): Decoder<Promise<Reading>> {
  checkReadOptions(options);
  return new Reader((source) => decoderFor(source, options), options, size);
}

function decoderFor(source: Source, options: GridOptions): Decoder<Promise<Reading>> {
  const format = options.inputFormat ??
    namesOf(FORMATS).find((name) => FORMATS[name].recognize?.(source))!;
  const { micromouse, options: taken } = FORMATS[format];
  const invertible = taken.includes("invert");
  if (!options.lenient) {
    refuseOtherOptions(format, options, ["legend", "costs", "invert", "cellSize"], source.spell);
  } else if (!invertible) source.options = { ...options, invert: false };
  const decoder = FORMATS[format].read!(source);
  return {
    push: (chunk) => decoder.push(chunk),
    async end(): Promise<Reading> {
      const grid = await decoder.end();
      const { notes, doubt, cost } = source;
      return { grid, format, notes, doubt, cost, micromouse, invertible };
    },
  };
}
