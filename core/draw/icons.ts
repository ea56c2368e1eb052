/** Small pictures for a maze's ends, and as its shape. The pictures load when one is named. @module */
import type { Box, Spot } from "../image/picture.ts";
import { nearest } from "../messages/names.ts";
import { quoted } from "../messages/wording.ts";
import { type Outline, type ShapeName, SHAPES } from "../rooms/shapes.ts";
import type { Item, Stroke, TextItem } from "./figure.ts";
import { ICON_NAMES } from "./themes.ts";

export interface Icon {
  box: Box;
  items: Exclude<Item, TextItem>[];
  /** What stands for `items` in black and white. Only the built-in pictures have it. */
  lineArt?: Exclude<Item, TextItem>[];
}

export interface Icons {
  start?: Icon;
  goal?: Icon;
}

/** Throws a `RangeError` for a name that is no icon's. `others` are names that would also have done. */
function iconName(text: string, what = "icon", others: string[] = []): string {
  const name = text.trim().toLowerCase().replace(/[ _]/g, "-");
  if (ICON_NAMES.includes(name)) return name;
  const names = [...new Set([...others, ...ICON_NAMES])];
  const guess = nearest(name, names);
  throw new RangeError(
    `Unknown ${what} ${quoted(text)}${guess ? `: did you mean "${guess}"?` : ""}\n` +
      `Choose from ${names.join(", ")}`,
  );
}

const knownIcons = new Map<string, Icon>();

export async function namedIcon(text: string): Promise<Icon> {
  const name = iconName(text);
  const { builtPicture } = await import("./pictures/_drawing.ts");
  if (!knownIcons.has(name)) knownIcons.set(name, await builtPicture(name));
  return knownIcons.get(name)!;
}

/** An icon about `centre`, whose longer side is `side`. No line of it is thinner than `finest`. */
export function iconItems(
  icon: Icon,
  centre: Spot,
  side: number,
  { mono, finest = 0 }: { mono: boolean; finest?: number },
): Item[] {
  const { box, items, lineArt = items } = icon;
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
  return (mono ? lineArt : items).map((item): Item => {
    if (item.kind === "picture") {
      return { ...item, ...place(item), width: scale * item.width, height: scale * item.height };
    }
    if (item.kind === "fill") return { ...item, outlines: placed(item.outlines) };
    return { ...item, width: Math.max(finest, scale * item.width), strokes: placed(item.strokes) };
  });
}

/** The name of a shape, or else of an icon. Throws a `RangeError` for any other. */
export function shapeName(text: string): string {
  const name = text.trim().toLowerCase();
  return Object.hasOwn(SHAPES, name) ? name : iconName(text, "shape", Object.keys(SHAPES));
}

const knownOutlines = new Map<string, Outline>();

/** A plain shape, or a picture's silhouette: one ring, with no holes and no loose parts. */
export async function outlineNamed(text: string): Promise<Outline> {
  const name = shapeName(text);
  if (!knownOutlines.has(name)) {
    const outline = Object.hasOwn(SHAPES, name)
      ? SHAPES[name as ShapeName]()
      : await (await import("./pictures/_silhouette.ts")).silhouetteOf(name);
    if (!knownOutlines.has(name)) knownOutlines.set(name, outline);
  }
  return knownOutlines.get(name)!;
}

/** A picture's colours, pale enough to lie under walls, within its outline and in that outline's box. A plain shape has none. */
export async function tintOf(text: string): Promise<Item[] | undefined> {
  const name = shapeName(text);
  if (Object.hasOwn(SHAPES, name)) return undefined;
  return await (await import("./pictures/_silhouette.ts")).tintedSilhouette(name);
}
