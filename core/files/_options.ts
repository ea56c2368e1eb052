/** Checks of the options of reading and writing. Each throws a `RangeError`. @module */
import type { EncodeOptions } from "../draw/design.ts";
import { namesOf, oneOf } from "../messages/names.ts";
import type { Spelling } from "../messages/spelling.ts";
import type { DecodeOptions } from "./decode_options.ts";
import { type FormatName, FORMATS } from "./table.ts";

type Options = DecodeOptions & EncodeOptions;

/** The formats that can be read, or written. */
export function formatsThat(can: "read" | "write"): FormatName[] {
  return namesOf(FORMATS).filter((name) => FORMATS[name][can]);
}

export function chooseFormat(name: string, can: "read" | "write"): FormatName {
  if (Object.hasOwn(FORMATS, name) && !FORMATS[name as FormatName][can]) {
    throw new RangeError(
      `Cannot ${can} the ${name} format\nChoose from ${formatsThat(can).join(", ")}`,
    );
  }
  return oneOf("format", name, formatsThat(can));
}

/** Refuses those of `names` that are set but mean nothing to `format`. */
export function refuseOtherOptions(
  format: FormatName,
  options: Options,
  names: readonly (keyof Options)[],
  spell: Spelling,
): void {
  for (const name of names) {
    if (!options[name] || FORMATS[format].options.includes(name)) continue;
    const others = namesOf(FORMATS).filter((other) => FORMATS[other].options.includes(name));
    throw new RangeError(
      `${spell(name)} does not apply to the ${format} format, only to ${others.join(", ")}`,
    );
  }
}
