/**
 * Moving AI scenario files (`.scen`): pairs of points on a map, with their true distances.
 *
 * @module
 */
import type { PointLike } from "../../grid/point.ts";
import { MazeFormatError } from "../../messages/maze_format_error.ts";
import { counted, quoted } from "../../messages/wording.ts";
import type { Scenario } from "../../router/scenarios.ts";
import { stored } from "../streamed.ts";
import type { FileOptions } from "../contents.ts";
import type { FileInput } from "../input.ts";
import { Source } from "../source.ts";
import { filled, linesOf } from "../text/_lines.ts";
import { bodyText } from "../text/unwrap/_body_text.ts";

const ENDS = ["start x", "start y", "goal x", "goal y", "length"];

/** The scenarios for a map of this size. */
function scenariosIn(source: Source, map: { width: number; height: number }): Scenario[] {
  const scenarios: Scenario[] = [];
  let names: string[] | undefined;
  for (const { text, number } of filled(linesOf(bodyText(source).text))) {
    // Version 0 needs no version line, and its rows do not give the map's size.
    const isVersion = /^\s*version\b/i.test(text);
    const sized = isVersion ? /\s[1-9]/.test(text) : text.trim().split(/\s+/).length > 8;
    names ??= sized ? ["width", "height", ...ENDS] : ENDS;
    if (!isVersion) scenarios.push(parseRow(text, number, names, map));
  }
  if (scenarios.length === 0) throw new MazeFormatError("the file has no scenarios");
  return scenarios;
}

function parseRow(
  text: string,
  line: number,
  names: string[],
  map: { width: number; height: number },
): Scenario {
  // The map's name may have spaces in it, so count the fields from the end.
  const fields = text.trim().split(/\s+/);
  const first = fields.length - names.length;
  if (first < 2) {
    throw new MazeFormatError(
      `has ${counted(fields.length, "field")}, expected bucket, map, ${names.join(", ")}`,
      line,
    );
  }
  const numbers = names.map((name, at) => {
    const field = fields[first + at];
    if ((name === "length" ? /^\d+(\.\d*)?(e[-+]?\d+)?$/i : /^\d+$/).test(field)) {
      return Number(field);
    }
    throw new MazeFormatError(
      `has ${quoted(field)} for the ${name}, expected a number from 0 up`,
      line,
    );
  });
  const [width = map.width, height = map.height] = numbers.splice(0, names.length - ENDS.length);
  if (width !== map.width || height !== map.height) {
    throw new MazeFormatError(
      `is for a map of ${width}x${height}, but this one is ${map.width}x${map.height}`,
      line,
    );
  }
  const pointAt = (at: number): PointLike => {
    const x = numbers[at];
    const y = numbers[at + 1];
    if (x < width && y < height) return { x, y };
    throw new MazeFormatError(
      `has the point (${x}, ${y}), outside the ${width}x${height} map`,
      line,
    );
  };
  return { line, start: pointAt(0), goal: pointAt(2), length: numbers[4] };
}

/** Reads a file as scenarios for a map of this size, whatever it looks like. */
export async function readScenarios(
  input: FileInput,
  map: { width: number; height: number },
  options: FileOptions,
): Promise<Scenario[]> {
  const { encoding, spell } = options;
  return scenariosIn(new Source(await stored(input), { encoding, spell }), map);
}
