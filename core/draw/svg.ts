/** A figure as SVG, a piece at a time. @module */
import type { Spot } from "../image/picture.ts";
import { escaped } from "../messages/wording.ts";
import { COLORS } from "./design.ts";
import { hasRightToLeft, isolated } from "./direction.ts";
import {
  type Figure,
  type Item,
  type PictureItem,
  type Rgb,
  short,
  type Stroke,
} from "./figure.ts";

/** XML parsers limit the length of an attribute, so a long path is split into elements. */
const STROKES_PER_ELEMENT = 2000;

export function* svgPieces({ width, height, unit, name, parts }: Figure): Generator<string> {
  const across = short(width);
  const down = short(height);
  const suffix = unit === "pt" ? unit : "";
  yield `<svg xmlns="http://www.w3.org/2000/svg" width="${across}${suffix}" height="${down}${suffix}" viewBox="0 0 ${across} ${down}" fill="none">\n`;
  yield `<title>${characters(name)}</title>\n<rect width="${across}" height="${down}" fill="${
    hexOf(COLORS.paper)
  }"/>\n`;
  for (const { x, y, scale, items } of parts) {
    yield `<g transform="translate(${short(x)} ${short(y)}) scale(${
      Number(scale.toPrecision(6))
    })">\n`;
    for (const item of items) yield* element(item);
    yield "</g>\n";
  }
  yield "</svg>\n";
}

function* element(item: Item): Generator<string> {
  if (item.kind === "picture") return yield image(item);
  const colour = hexOf(item.colour);
  if (item.kind === "fill") {
    const path = item.outlines.map((outline) => `${pathOf(outline)}z`).join("");
    return yield `<path d="${path}" fill="${colour}"${
      item.evenOdd ? ' fill-rule="evenodd"' : ""
    }/>\n`;
  }
  if (item.kind === "text") {
    // Renderers round a small font size, so the text is set large and scaled down.
    const moved = `translate(${short(item.x)} ${short(item.y)})${
      item.isTurned ? " rotate(90)" : ""
    }`;
    const place = `transform="${moved} scale(${short(item.size) / 100})"`;
    const font =
      'font-family="Manrope, Helvetica, Arial, sans-serif" font-weight="bold" font-size="100"';
    // A viewer takes a line to run from the left, unless it is isolated.
    const text = hasRightToLeft(item.text) ? isolated(item.text) : item.text;
    return yield `<text ${place} ${font} text-anchor="${
      ["start", "middle", "end"][2 * item.anchor]
    }" fill="${colour}">${characters(text)}</text>\n`;
  }
  const ends = item.square
    ? 'shape-rendering="crispEdges" stroke-linecap="square"'
    : 'stroke-linecap="round" stroke-linejoin="round"';
  let count = 0;
  for (const stroke of item.strokes) {
    if (count === 0) {
      yield `<g stroke="${colour}" stroke-width="${short(item.width)}" ${ends}><path d="`;
    } else if (count % STROKES_PER_ELEMENT === 0) yield '"/>\n<path d="';
    count++;
    yield pathOf(stroke);
  }
  if (count > 0) yield '"/></g>\n';
}

/** The unseen characters that join letters and set their direction belong to the text. */
function characters(text: string): string {
  return text.normalize().replace(
    /([\p{Bidi_Control}\p{Join_Control}])|[^\p{Bidi_Control}\p{Join_Control}]+/gu,
    (piece, control) => control ? `&#${piece.codePointAt(0)};` : escaped(piece),
  );
}

function image({ x, y, width, height, png }: PictureItem): string {
  const data = btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(""));
  const box = `x="${short(x)}" y="${short(y)}" width="${short(width)}" height="${short(height)}"`;
  return `<image ${box} href="data:image/png;base64,${data}"/>\n`;
}

function pathOf(stroke: Stroke): string {
  const pair = ({ x, y }: Spot): string => `${short(x)} ${short(y)}`;
  // Not every renderer caps a stroke of no length.
  let path = `M${pair(stroke[0])}${stroke.length === 1 ? "h.001" : ""}`;
  for (let at = 1; at < stroke.length; at++) {
    const to = stroke[at];
    const { radius, via, controls } = to;
    if (controls) path += `C${controls.map(pair).join(" ")} ${pair(to)}`;
    else if (via) path += `Q${pair(via)} ${pair(to)}`;
    else if (radius) {
      const length = short(Math.abs(radius));
      path += `A${length} ${length} 0 0 ${radius > 0 ? 1 : 0} ${pair(to)}`;
    } else if (to.y === stroke[at - 1].y) path += `H${short(to.x)}`;
    else if (to.x === stroke[at - 1].x) path += `V${short(to.y)}`;
    else path += `L${pair(to)}`;
  }
  return path;
}

export function hexOf(colour: Rgb): string {
  return `#${colour.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
