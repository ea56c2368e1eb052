import assert, { deepEqual, match, notEqual } from "node:assert/strict";
import { pinch, touch } from "./fingers.ts";
import { DESKTOP, PHONE, type Studio, studioTest } from "./studio.ts";

const ROOM = [
  "#########",
  "#S      #",
  ...new Array(5).fill("#       #"),
  "#      G#",
  "#########",
];

async function scaleOf({ page }: Studio) {
  const [lens, sheet] = await Promise.all(
    [".stage .lens", ".stage .sheet"].map((selector) => page.locator(selector).boundingBox()),
  );
  return Math.round(10 * lens!.width / sheet!.width) / 10;
}

async function openRoom(studio: Studio) {
  await studio.open("solve");
  await studio.fill("A maze in text", ROOM.join("\n"));
  await studio.press("Solve this text");
}

studioTest("a pinch zooms and pans, and points at nothing", PHONE, async (studio, page) => {
  await openRoom(studio);
  const address = page.url();
  const middle = await studio.at(0.5, 0.5);
  await pinch(studio, middle, 3);
  deepEqual([await scaleOf(studio), page.url()], [3, address]);
  await studio.assertAccessible("zoomed");

  // A third of the frame is now a cell.
  const [left, right] = [await studio.at(1 / 6, 0.5), await studio.at(5 / 6, 0.5)];
  await touch(studio, [middle], [{ ...middle, x: middle.x - 30 }], [left]);
  deepEqual(page.url(), address);
  await page.touchscreen.tap(right.x, right.y);
  await studio.settle();
  match(decodeURIComponent(page.url()), /from=6(\.\d)?,4/);
  await studio.press("See all");
  deepEqual(await scaleOf(studio), 1);
});

studioTest("a pinch draws nothing, and a stroke still does", PHONE, async (studio, page) => {
  await studio.open("explore");
  const address = page.url();
  await pinch(studio, await studio.at(0.5, 0.5), 2);
  deepEqual([await scaleOf(studio), page.url()], [2, address]);
  await studio.swipe(await studio.at(0.3, 0.3), await studio.at(0.7, 0.6));
  notEqual(page.url(), address);
});

studioTest(
  "the wheel and the keys zoom, and the cursor stays in sight",
  DESKTOP,
  async (studio, page) => {
    await openRoom(studio);
    const { x, y } = await studio.at(0.5, 0.5);
    await page.mouse.move(x, y);
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, -100);
    await page.keyboard.up("Control");
    await studio.settle();
    deepEqual(await scaleOf(studio), 1.4);
    await page.locator(".sheet").focus();
    for (const key of ["0", "+", "+", "+", "ArrowLeft", "ArrowLeft", "ArrowLeft"]) {
      await page.keyboard.press(key);
    }
    await studio.settle();
    deepEqual(await scaleOf(studio), 3.4);
    assert((await studio.at(0.5, 0.5, ".cursor")).x > (await studio.at(0, 0)).x);
    await page.keyboard.press("0");
    assert(await studio.button("See all").isHidden());
  },
);

studioTest(
  "a wide maze is enlarged over all the stage, and follows the dot",
  PHONE,
  async (studio, page) => {
    const wall = "#".repeat(31);
    await studio.open("solve");
    await studio.fill("A maze in text", [wall, `#S${" ".repeat(27)}G#`, wall].join("\n"));
    await studio.press("Solve this text");
    await page.getByRole("link", { name: "Play it" }).tap();
    await studio.settle();
    const dot = () => studio.at(0.5, 0.5, ".player");
    const middle = await studio.at(0.5, 0.5);
    const sheet = (await page.locator(".stage .sheet").boundingBox())!;
    await pinch(studio, middle, 5);
    const shownAt = `document.elementFromPoint(${middle.x}, ${sheet.y - 20}).className`;
    deepEqual(await page.evaluate(shownAt), "lens");

    await studio.press("Right");
    const from = await dot();
    const edge = { x: 345, y: from.y };
    assert(from.x > 0 && from.x < 180);
    await studio.swipe(from, { x: 200, y: from.y }, edge);
    const led = await dot();
    assert(led.x > 200 && led.x < 300, `the dot is at ${led.x}`);

    // A second finger takes the stroke back.
    const moves = async () => (await studio.status()).match(/\d+ moves/)![0];
    const before = await moves();
    const [first, second] = [{ ...led, x: led.x - 120 }, { ...led, x: 30 }];
    await touch(studio, [led], [first], [first, second]);
    deepEqual([await moves(), await dot()], [before, led]);

    // A hint is given at the dot, wherever one was looking.
    const fingers = (x: number) => [{ ...middle, x }, { ...middle, x: x + 50 }];
    await touch(studio, ...Array.from({ length: 15 }, (_, nth) => fingers(300 - 20 * nth)));
    await touch(studio, fingers(100), fingers(80), fingers(60));
    assert((await dot()).x < 0);
    await studio.press("Hint");
    assert((await dot()).x > 60);
    await studio.assertAccessible("wide-zoomed");
  },
);
