/** The built-in pictures: as line art, in colour, as shapes and as tints. */
import { assert, assertEquals, assertRejects } from "@std/assert";
import type { Item } from "../../../core/draw/figure.ts";
import { iconItems, namedIcon, outlineNamed, tintOf } from "../../../core/draw/icons.ts";
import { rasterize } from "../../../core/draw/rasterize.ts";
import { ICON_NAMES } from "../../../core/draw/themes.ts";
import { greyOf } from "../../../core/image/colours.ts";
import { maskOf, piecesOf } from "../../../core/image/pieces.ts";
import { SHAPES } from "../../../core/rooms/shapes.ts";
import { maze } from "../../support/memory_host.ts";
import { realTest } from "../../support/process.ts";
import { isNear, patchOf, viewPdf, viewPng, viewSvg } from "../../support/viewers.ts";

const RELEASED = `
  airplane alien apple barn bee bell bicycle bird boat bone boy bus butterfly cake car carrot
  castle cat cheese chef cherries cloud cookie corn cow crown cupcake dog dolphin duck earth
  egg elephant ferry fire fire-truck fish flower ghost gift girl heart helicopter horse
  hospital house ice-cream island ladybug leaf lighthouse maple-leaf moon mouse mushroom owl
  peanut pear penguin pig pine-tree pizza pumpkin rabbit robot rocket satellite sheep shop
  snail snowflake snowman star sun teddy telescope tent tractor train treasure tree truck tulip
  turtle ufo umbrella waves`.trim().split(/\s+/);

const SIDE = 96;
const MIDDLE = { x: 0.5, y: 0.5 };
const PICTURE_SHAPES = ICON_NAMES.filter((name) => !Object.hasOwn(SHAPES, name));

/** The greys of some items that lie in a square of 1. */
async function greysOf(items: Item[]): Promise<number[]> {
  const parts = [{ x: 0, y: 0, scale: 1, items }];
  const figure = { width: 1, height: 1, unit: "px" as const, name: "", parts };
  return Array.from((await rasterize(figure, SIDE, () => Promise.reject())).colours, greyOf);
}

const shareOf = (greys: number[], test: (grey: number, at: number) => boolean) =>
  greys.filter(test).length / greys.length;

Deno.test("every released name has a picture", () => {
  assertEquals(RELEASED.length, 87);
  assertEquals(RELEASED.filter((name) => !ICON_NAMES.includes(name)), []);
});

realTest("line art is black, mostly paper, and has room to colour in", async () => {
  for (const name of ICON_NAMES) {
    const items = iconItems(await namedIcon(name), MIDDLE, 0.9, { mono: true });
    assert(items.every((item) => "colour" in item && Math.max(...item.colour) < 50), name);
    const greys = await greysOf(items);
    const ink = shareOf(greys, (grey) => grey < 128);
    assert(ink > 0.03 && ink < 0.25, `${name}: ${ink}`);
    const paper = maskOf({ width: SIDE, height: SIDE }, (at) => greys[at] > 200);
    assert(piecesOf(paper, false).list.length > 1, `${name} encloses nothing`);
  }
});

realTest("no line of a small picture is finer than the page allows", async () => {
  const items = iconItems(await namedIcon("cat"), MIDDLE, 20, { mono: true, finest: 0.75 });
  assertEquals(items.flatMap((item) => item.kind === "lines" ? [item.width] : []), [0.75]);
});

realTest("a picture's white parts show on white paper", async () => {
  const greys = await greysOf(iconItems(await namedIcon("rocket"), MIDDLE, 0.9, { mono: false }));
  const paper = maskOf({ width: SIDE, height: SIDE }, (at) => greys[at] > 235);
  const { labels } = piecesOf(paper, false);
  const hull = SIDE * 52 + 46;
  assert(greys[hull] > 235 && labels[hull] !== labels[0]);
});

realTest("a silhouette is one ring that fills its box, and holds what the ring does", async () => {
  for (const name of PICTURE_SHAPES) {
    const { contours, holds } = await outlineNamed(name);
    assertEquals(contours.length, 1, name);
    for (const axis of ["x", "y"] as const) {
      const places = contours[0].map((spot) => spot[axis]);
      assertEquals([Math.min(...places), Math.max(...places)], [0, 1], name);
    }
    const greys = await greysOf([{ kind: "fill", colour: [0, 0, 0], outlines: contours }]);
    const isHeld = (at: number) =>
      holds((at % SIDE + 0.5) / SIDE, (Math.floor(at / SIDE) + 0.5) / SIDE);
    assertEquals(shareOf(greys, (grey, at) => grey === (isHeld(at) ? 255 : 0)), 0, name);
  }
  await assertRejects(() => outlineNamed("rabit"), RangeError, 'did you mean "rabbit"');
});

realTest("a tint stays in its silhouette, and has nothing as dark as a wall", async () => {
  assertEquals(await tintOf("heart"), undefined);
  for (const name of PICTURE_SHAPES) {
    const { contours } = await outlineNamed(name);
    const shape = await greysOf([{ kind: "fill", colour: [0, 0, 0], outlines: contours }]);
    const greys = await greysOf((await tintOf(name))!);
    assert(Math.min(...greys) >= 190 && Math.min(...greys) < 250, name);
    assertEquals(shareOf(greys, (grey, at) => grey < 240 && shape[at] === 255), 0, name);
  }
});

realTest("icons stand at their ends in every format, in colour unless it is mono", async () => {
  const command = "generate 8 --grid square --seed 1 --start left --goal right --markers none " +
    "--start-icon whale --goal-icon apple";
  const viewers = {
    png: viewPng,
    svg: (bytes: Uint8Array) => viewSvg(bytes, 600),
    pdf: async (bytes: Uint8Array) => (await viewPdf(bytes))[0],
  };
  for (const [format, viewOf] of Object.entries(viewers)) {
    const made = async (flags: string) =>
      (await maze(`${command} ${flags} a.${format}`)).host.disk.get(`a.${format}`)!;
    const file = await made("-o");
    assert(!/<image|\/Image\b/.test(new TextDecoder().decode(file)), format);
    const view = await viewOf(file);
    const whale = patchOf(view, (colour) => isNear(colour, [0, 166, 237], 10));
    const apple = patchOf(view, (colour) => isNear(colour, [248, 49, 47], 10));
    assert(whale.count > 500 && whale.x < 0.25 && apple.count > 500 && apple.x > 0.75, format);
    const mono = await viewOf(await made("--mono -o"));
    assertEquals(patchOf(mono, ([red, , blue]) => Math.abs(red - blue) > 20).count, 0, format);
  }
  const { err, host } = await maze("generate 8 --grid square --start-icon mous -o a.pdf");
  assertEquals([err.includes('did you mean "mouse"'), host.disk.size], [true, 0]);
});
