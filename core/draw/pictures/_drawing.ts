/** A built picture in colour, and as lines to colour in. @module */
import { type Box, boxAround } from "../../image/picture.ts";
import { COLORS } from "../design.ts";
import { flattened, type Item, type Rgb, type TextItem } from "../figure.ts";
import { INKS_BY_NAME } from "./_inks.ts";
import { fillsOf, lightnessOf, strokesIn } from "./_paths.ts";
import { PICTURE_SIDE } from "./paints.ts";

type Drawn = Exclude<Item, TextItem>[];

const PEN = PICTURE_SIDE / 58;

/** A colour lighter than this is lost on white paper, so it gets a rim where it meets the paper. */
const PALE = 218;
const RIM: Rgb = [180, 172, 188];

export async function builtPicture(
  name: string,
): Promise<{ box: Box; items: Drawn; lineArt: Drawn }> {
  const fills = await fillsOf(name);
  const pale = fills.filter((fill) => lightnessOf(fill) > PALE).flatMap(({ outlines }) => outlines);
  const strokes = pale.map((outline) => [...outline, { x: outline[0].x, y: outline[0].y }]);
  const rim: Drawn = pale.length > 0 ? [{ kind: "lines", colour: RIM, width: PEN, strokes }] : [];
  const { lines, darks } = INKS_BY_NAME[name];
  const lineArt: Drawn = [
    { kind: "lines", colour: COLORS.wall, width: PEN, strokes: await strokesIn(lines) },
  ];
  if (darks) {
    const outlines = await strokesIn(darks);
    lineArt.push({ kind: "fill", colour: COLORS.wall, outlines, evenOdd: true });
  }
  const spots = fills.flatMap(({ outlines }) => outlines.flatMap((one) => flattened(one, 3)));
  return { box: boxAround(spots, PEN / 2), items: [...rim, ...fills], lineArt };
}
