/** An icon from its name or from a picture file. An SVG of flat colours stays vector. @module */
import { decodePicture } from "../image/codecs/any_picture.ts";
import { encodePixels } from "../image/codecs/png_encode.ts";
import { pictureKind } from "../image/codecs/signatures.ts";
import { colourOf, greyOf } from "../image/colours.ts";
import { type Box, boxAround } from "../image/picture.ts";
import { reduced } from "../image/resize.ts";
import { MazeFormatError } from "../messages/maze_format_error.ts";
import type { Spelling } from "../messages/spelling.ts";
import { svgParser } from "../platform/decoders.ts";
import { svgPath } from "../platform/libraries.ts";
import { strokesOf } from "./_svg_strokes.ts";
import type { EncodeOptions } from "./design.ts";
import { flattened, type Rgb } from "./figure.ts";
import { type Icon, type Icons, namedIcon } from "./icons.ts";

/** An icon is up to an inch and a half across, where half of these pixels give 300 to the inch. */
const LONGEST_SIDE = 900;
const MOST_PIXELS = 50_000_000;

export async function iconsFor(options: EncodeOptions, spell: Spelling): Promise<Icons> {
  const load = async (option: "startIcon" | "goalIcon"): Promise<Icon | undefined> => {
    const given = options[option];
    if (given === undefined) return undefined;
    if (typeof given === "string") return await namedIcon(given);
    try {
      return await iconOfFile(given, options.mono ?? false);
    } catch (error) {
      if (!(error instanceof MazeFormatError)) throw error;
      throw new RangeError(`Cannot use the ${spell(option)}: ${error.message}`);
    }
  };
  return { start: await load("startIcon"), goal: await load("goalIcon") };
}

/** A picture of more pixels than `longestSide` is reduced, to no less than half of that. */
export async function iconOfFile(
  file: Uint8Array,
  mono: boolean,
  longestSide = LONGEST_SIDE,
): Promise<Icon> {
  const picture = await decodePicture(file, MOST_PIXELS, { leastSide: longestSide });
  const vector = pictureKind(file) === "SVG" && await vectorIcon(file, mono);
  if (vector) return vector;
  const { width, height } = picture;
  const factor = Math.ceil(Math.max(width, height) / longestSide);
  const pixels = reduced(picture, factor, { x: 0, y: 0, width, height });
  if (mono) {
    pixels.colours = pixels.colours.map(greyOf).map((grey) => colourOf(grey, grey, grey));
  }
  const box = { x: 0, y: 0, width: pixels.width, height: pixels.height };
  return { box, items: [{ kind: "picture", ...box, pixels, png: await encodePixels(pixels) }] };
}

/** What a figure cannot draw: gradients, clips, filters, pictures, dashes and what shows through. */
const BEYOND_A_FIGURE = /url\(|<image|<text|opacity=|dasharray|mix-blend/;

/** The SVG library reduces any drawing to groups with a matrix, and paths with plain colours. */
async function vectorIcon(file: Uint8Array, mono: boolean): Promise<Icon | undefined> {
  const document = (await svgParser())(file, 1);
  const plain = document.toString();
  document.free();
  if (BEYOND_A_FIGURE.test(plain)) return undefined;
  const parse = await svgPath();
  const items: Icon["items"] = [];
  const transforms: string[] = [];
  const boxes: Box[] = [];
  for (const [tag] of plain.matchAll(/<\/?(g|path)\b[^>]*>/g)) {
    const value = (name: string): string => new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1] ?? "";
    if (tag === "</g>") transforms.pop();
    else if (tag.startsWith("<g") && !tag.endsWith("/>")) transforms.push(value("transform"));
    if (!tag.startsWith("<path") || value("visibility") === "hidden") continue;
    const transform = [...transforms, value("transform")].join(" ");
    const strokes = strokesOf(parse(value("d")).transform(transform));
    const [[from, to]] = strokesOf(parse("M0 0L1 1").transform(transform));
    const zoom = Math.hypot(to.x - from.x, to.y - from.y) / Math.SQRT2;
    const fill = rgbOf(value("fill"), mono);
    const colour = rgbOf(value("stroke"), mono);
    const width = colour ? zoom * Number(value("stroke-width") || 1) : 0;
    const evenOdd = value("fill-rule") === "evenodd";
    if (fill) items.push({ kind: "fill", colour: fill, outlines: strokes, evenOdd });
    if (colour) items.push({ kind: "lines", colour, width, strokes });
    if (fill || colour) boxes.push(boxAround(strokes.flatMap((one) => flattened(one)), width / 2));
  }
  if (items.length === 0) throw new MazeFormatError("the SVG draws nothing");
  const corners = boxes.flatMap((box) => [box, { x: box.x + box.width, y: box.y + box.height }]);
  return { box: boxAround(corners), items };
}

function rgbOf(hex: string, mono: boolean): Rgb | undefined {
  if (!hex.startsWith("#")) return undefined;
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  const grey = greyOf(colourOf(red, green, blue));
  return mono ? [grey, grey, grey] : [red, green, blue];
}
