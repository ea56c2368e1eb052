/** SVG's path data as strokes. @module */
import type { Spot } from "../image/picture.ts";
import type { SvgPath } from "../platform/libraries.ts";
import type { Stroke } from "./figure.ts";

export function strokesOf(path: SvgPath): Stroke[] {
  const strokes: Stroke[] = [];
  let at: Spot = { x: 0, y: 0 };
  for (const [command, ...numbers] of path.abs().unarc().unshort().segments) {
    const spot = (nth: number): Spot => ({ x: numbers[2 * nth], y: numbers[2 * nth + 1] });
    if (command === "M") strokes.push([]);
    const stroke = strokes.at(-1)!;
    if (command === "H") stroke.push({ x: numbers[0], y: at.y });
    else if (command === "V") stroke.push({ x: at.x, y: numbers[0] });
    else if (command === "Q") stroke.push({ ...spot(1), via: spot(0) });
    else if (command === "C") stroke.push({ ...spot(2), controls: [spot(0), spot(1)] });
    else stroke.push(command === "Z" ? stroke[0] : spot(0));
    at = stroke.at(-1)!;
  }
  return strokes;
}
