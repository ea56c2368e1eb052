/** Solve keeps what was typed and pointed at, and leads out of each refusal. */
import assert, { deepEqual, doesNotMatch, match, notEqual } from "node:assert/strict";
import { sketch } from "../../bench/pictures/photos.ts";
import { encodePixels } from "../../core/image/codecs/png_encode.ts";
import { colourOf } from "../../core/image/colours.ts";
import { drawLines } from "../../core/image/pen.ts";
import { DESKTOP, PHONE, type Studio, studioTest } from "./studio.ts";

const RING = "0 0 0 0 0\n0 1 1 1 0\n0 1 0 1 0\n0 1 1 1 0\n0 0 0 0 0";
const SHUT = "1,1,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n1,0,0,0,1\n1,1,1,1,1";

async function solveText(studio: Studio, text: string) {
  await studio.fill("A maze in text", text);
  await studio.press("Solve this text");
}

/** Taps a cell of a maze of 5x5. */
async function tap(studio: Studio, x: number, y: number) {
  const place = await studio.at((x + 0.5) / 5, (y + 0.5) / 5);
  await studio.page.touchscreen.tap(place.x, place.y);
  await studio.settle();
}

async function reload(studio: Studio) {
  await studio.page.reload();
  await studio.page.waitForSelector(".stage");
  await studio.settle();
}

studioTest(
  "typed text and the next end outlast a reload and follow Back",
  PHONE,
  async (studio, page) => {
    const box = page.getByLabel("A maze in text");
    await studio.open("solve");
    await studio.fill("A maze in text", SHUT);
    await reload(studio);
    deepEqual(await box.inputValue(), SHUT);
    await studio.press("Solve this text");
    await tap(studio, 1, 1);
    await reload(studio);
    await page.waitForSelector(".sheet");
    match(await studio.alert(), /^Now point at the finish/);
    await tap(studio, 3, 3);
    match(await studio.status(), /Solved in 4 moves/);
    await page.goBack();
    await studio.settle();
    await tap(studio, 1, 3.8);
    match(await studio.status(), /Solved in 6 moves.*Moved the finish off a wall/);
    await studio.assertAccessible("solve-moved");

    deepEqual(await box.inputValue(), SHUT);
    await solveText(studio, SHUT.replace("1,1,1,0,1", "1,0,1,0,1"));
    match(await studio.status(), /Solved in 2 moves/);
  },
);

studioTest(
  "the swap undoes the reader's own, and its tick is true",
  PHONE,
  async (studio, page) => {
    const tick = page.getByLabel("Swap walls and floor");
    const cornerIsWall = () =>
      page.evaluate(`createImageBitmap(document.querySelector(".sheet img")).then((image) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.drawImage(image, 0, 0);
      return pen.getImageData(0, 0, 1, 1).data[0] < 128;
    })`);
    await studio.open("solve");
    await solveText(studio, RING);
    await studio.press("Read it the likeliest way");
    for (const isSwapped of [true, false, true]) {
      deepEqual([await tick.isChecked(), await cornerIsWall()], [isSwapped, isSwapped]);
      doesNotMatch(await studio.alert(), /Cannot/);
      await tick.click();
      await studio.settle();
    }
  },
);

studioTest(
  "a double click sets one end, keys set the other, and a matrix is copied with its route",
  { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] },
  async (studio, page) => {
    await studio.open("solve");
    await solveText(studio, SHUT);
    const { x, y } = await studio.at(0.3, 0.3);
    await page.mouse.dblclick(x, y);
    await studio.settle();
    doesNotMatch(page.url(), /[?&]to=/);
    await page.locator(".sheet").focus();
    for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
    await studio.settle();
    await studio.press("Copy");
    const copied = await page.evaluate<string>("navigator.clipboard.readText()");
    assert(
      copied.startsWith(SHUT) && copied.endsWith("[[1, 1], [1, 2], [1, 3], [2, 3]]\n"),
      copied,
    );
    await studio.assertAccessible("solve-matrix");
  },
);

studioTest("a refused text has the controls that help it", PHONE, async (studio, page) => {
  const rows = "ÛÛÛÛÛ\nÛS··Û\nÛÛÛ·Û\nÛG··Û\nÛÛÛÛÛ\n";
  const path = `${studio.folder}/old.txt`;
  Deno.writeFileSync(path, Uint8Array.from(rows, (letter) => letter.charCodeAt(0)));
  await studio.open("solve");
  await studio.upload("Open a file", path);
  match(await studio.alert(), /“Alphabet” set to Western/);
  await reload(studio);
  await page.waitForSelector("[role=alert]");
  await studio.assertAccessible("solve-refused");
  assert(await page.getByLabel("What the symbols mean").isVisible());
  await page.getByLabel("Alphabet").selectOption("latin1");
  await studio.settle();
  match(await studio.status(), /Solved in 6 moves/);
  deepEqual(await page.getByLabel("A maze in text").inputValue(), rows);
});

studioTest(
  "a photo that cannot be read says so, and rings the spot",
  PHONE,
  async (studio, page) => {
    const { picture, route } = sketch({ rooms: 10, pitch: 30, thickness: 4, seed: 3 });
    const spot = { x: route[0].x, y: route[0].y < picture.height / 2 ? 90 : 390 };
    const wall = [-15, 15].map((side) => ({ ...spot, x: spot.x + side }));
    drawLines(picture, [wall], 3, colourOf(190, 190, 190));
    Deno.writeFileSync(`${studio.folder}/pale.png`, await encodePixels(picture));
    await studio.open("solve");
    await studio.upload("Take a photo", `${studio.folder}/pale.png`);
    match(await studio.alert(), /^This picture cannot be read.*in the ring.*Take it again from/);
    const ring = page.locator(".doubt");
    const [x, y] = await Promise.all(["cx", "cy"].map((name) => ring.getAttribute(name)));
    assert(Math.hypot(Number(x) - spot.x, Number(y) - spot.y) < 15);
    notEqual(await studio.button("Take it again").count(), 0);
    await studio.assertAccessible("solve-unreadable");
  },
);

studioTest(
  "a picture that two taps do not settle is not asked about again",
  PHONE,
  async (studio, page) => {
    studio.shell("maze generate 21x21 --seed 1 --style lines --markers none -o closed.svg");
    await studio.open("solve");
    await studio.upload("Take a photo", `${studio.folder}/closed.svg`);
    await studio.open(`${new URL(page.url()).hash.slice(1)}&from=1,1&to=1,60`);
    await page.waitForSelector(".pin.goal");
    match(await studio.alert(), /^This picture cannot be read.*or move an end/);
  },
);

studioTest("the readings of one line are kept apart from the message", DESKTOP, async (studio) => {
  await studio.open("solve");
  await studio.fill("A maze in text", "hello");
  await studio.press("Solve this text");
  match(await studio.text(".message pre"), /Suggested: +Or:\n/);
});
