/** Small pictures for a maze's ends, and as its shape. @module */
import { colourOf, redOf } from "../image/colours.ts";
import { withoutHoles } from "../image/holes.ts";
import { drawLines, fillOutlines } from "../image/pen.ts";
import { type Box, boxAround, type Shades, type Spot } from "../image/picture.ts";
import { maskOf } from "../image/pieces.ts";
import { nearest } from "../messages/names.ts";
import { quoted } from "../messages/wording.ts";
import { iconPaths, type SvgPath, svgPath } from "../platform/libraries.ts";
import { type Outline, outlineOfMask, type ShapeName, SHAPES } from "../rooms/shapes.ts";
import { flattened, type Item, type Rgb, type Stroke, type TextItem } from "./figure.ts";
import { ICON_NAMES } from "./themes.ts";

export interface Icon {
  box: Box;
  items: Exclude<Item, TextItem>[];
  /** It has no colours of its own, and takes that of its end. */
  isPlain?: boolean;
}

export interface Icons {
  start?: Icon;
  goal?: Icon;
}

/** Throws a `RangeError` for a name that is no icon's. `others` are names that would also have done. */
export function iconName(text: string, what = "icon", others: string[] = []): string {
  const name = text.trim().toLowerCase().replace(/[ _]/g, "-");
  if (ICON_NAMES.includes(name)) return name;
  const names = [...new Set([...others, ...ICON_NAMES])];
  const guess = nearest(name, names);
  throw new RangeError(
    `Unknown ${what} ${quoted(text)}${guess ? `: did you mean "${guess}"?` : ""}\n` +
      `Choose from ${names.join(", ")}`,
  );
}

/** Where the library's name is not ours. */
const LIBRARY_NAMES: Record<string, string> = {
  "apple": "FoodApple",
  "boat": "SailBoat",
  "boy": "FaceMan",
  "bus": "BusSchool",
  "cake": "CakeVariant",
  "car": "CarSide",
  "chef": "ChefHat",
  "cherries": "FruitCherries",
  "dog": "DogSide",
  "egg": "EggEaster",
  "girl": "FaceWoman",
  "hospital": "HospitalBuilding",
  "house": "Home",
  "maple-leaf": "LeafMaple",
  "moon": "MoonWaningCrescent",
  "mouse": "Rodent",
  "pear": "FruitPear",
  "pig": "PigVariant",
  "satellite": "SatelliteVariant",
  "shop": "Store",
  "sun": "WhiteBalanceSunny",
  "teddy": "TeddyBear",
  "treasure": "TreasureChest",
  "tulip": "FlowerTulip",
};

export function libraryName(name: string): string {
  const joined = name.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());
  return `mdi${LIBRARY_NAMES[name] ?? joined}`;
}

async function strokesNamed(name: string): Promise<Stroke[]> {
  const [paths, parse] = await Promise.all([iconPaths(), svgPath()]);
  return strokesOf(parse(paths[libraryName(iconName(name))]));
}

export async function namedIcon(name: string): Promise<Icon> {
  const outlines = await strokesNamed(name);
  const box = boxAround(outlines.flatMap((outline) => flattened(outline)));
  return { box, items: [{ kind: "fill", colour: [0, 0, 0], outlines }], isPlain: true };
}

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

/** An icon about `centre`, whose longer side is `side`. A plain one gets `colour`. */
export function iconItems(icon: Icon, centre: Spot, side: number, colour: Rgb): Item[] {
  const { box, items, isPlain } = icon;
  const scale = side / Math.max(box.width, box.height);
  const place = ({ x, y }: Spot): Spot => ({
    x: centre.x + scale * (x - box.x - box.width / 2),
    y: centre.y + scale * (y - box.y - box.height / 2),
  });
  const placed = (strokes: Iterable<Stroke>): Stroke[] =>
    Array.from(strokes, (stroke) =>
      stroke.map(({ via, controls, ...spot }) => ({
        ...place(spot),
        via: via && place(via),
        controls: controls && [place(controls[0]), place(controls[1])],
      })));
  return items.map((item): Item => {
    if (item.kind === "picture") {
      return { ...item, ...place(item), width: scale * item.width, height: scale * item.height };
    }
    if (item.kind === "lines") {
      return { ...item, width: scale * item.width, strokes: placed(item.strokes) };
    }
    return { ...item, colour: isPlain ? colour : item.colour, outlines: placed(item.outlines) };
  });
}

/** The pixels across an icon that becomes a shape, and the widest gap between its parts that is closed. */
const MASK_SIDE = 240;
const WIDEST_GAP = 12;

/** A shape is symmetric if fewer of its pixels than this share lack a mirror image. */
const UNEVENNESS = 0.02;

/** The name of a shape, or else of an icon. Throws a `RangeError` for any other. */
export function shapeName(text: string): string {
  const name = text.trim().toLowerCase();
  return Object.hasOwn(SHAPES, name) ? name : iconName(text, "shape", Object.keys(SHAPES));
}

const knownOutlines = new Map<string, Outline>();

export async function outlineNamed(text: string): Promise<Outline> {
  const name = shapeName(text);
  if (Object.hasOwn(SHAPES, name)) return SHAPES[name as ShapeName]();
  if (!knownOutlines.has(name)) knownOutlines.set(name, await iconOutline(name));
  return knownOutlines.get(name)!;
}

/** An icon as a shape, with its parts run together and its holes filled. */
async function iconOutline(name: string): Promise<Outline> {
  const edges = (await strokesNamed(name)).map((stroke) => flattened(stroke, 6));
  const tight = boxAround(edges.flat());
  const zoom = MASK_SIDE / Math.max(tight.width, tight.height);
  const box = boxAround(edges.flat(), WIDEST_GAP / 2 / zoom);
  const contours = edges.map((edge) =>
    edge.map(({ x, y }) => ({ x: (x - box.x) / box.width, y: (y - box.y) / box.height }))
  );
  const width = Math.round(zoom * box.width);
  const height = Math.round(zoom * box.height);
  const picture = { width, height, colours: new Uint32Array(width * height) };
  const inPixels = contours.map((edge) =>
    edge.map(({ x, y }) => ({ x: x * width - 0.5, y: y * height - 0.5 }))
  );
  fillOutlines(picture, inPixels, colourOf(255, 0, 0));
  drawLines(picture, inPixels, WIDEST_GAP, colourOf(255, 0, 0));
  const mask = withoutHoles(maskOf(picture, (at) => redOf(picture.colours[at]) > 127));
  const outline = outlineOfMask(mask, { x: 1, y: 1, width, height });
  return { ...outline, contours, mirrors: isSymmetric(mask) ? "sideways" : undefined };
}

function isSymmetric({ width, pixels }: Shades): boolean {
  const uneven = pixels.filter((pixel, at) => pixel !== pixels[at + width - 1 - 2 * (at % width)]);
  return uneven.length < UNEVENNESS * pixels.length;
}

/** Gives an icon's SVG path data, in a square of 24, by its name. */
export async function iconDrawer(): Promise<(name: string) => string> {
  const paths = await iconPaths();
  return (name) => paths[libraryName(name)];
}
