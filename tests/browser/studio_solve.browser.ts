import assert, { deepEqual, match } from "node:assert/strict";
import { ROOT } from "./browsers.ts";
import { DESKTOP, PHONE, type Studio, studioTest } from "./studio.ts";

const WITH_CLIPBOARD = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };

async function paste({ page }: Studio, text: string) {
  await page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(text)})`);
  await page.locator("h2").click();
  await page.keyboard.press("Control+V");
}

studioTest(
  "Solve traces a photo, and keeps it when the next file is no maze",
  WITH_CLIPBOARD,
  async (studio, page) => {
    await studio.open("solve");
    await studio.upload("Open a file", `${ROOT}/tests/stored/photo.jpg`);
    match(await studio.status(), /Solved/);
    const route = await page.getAttribute(".route", "points");
    await studio.assertSameBytes("Save picture");
    await studio.press("Copy");
    deepEqual(await page.evaluate("navigator.clipboard.read().then(([{ types }]) => types)"), [
      "image/png",
    ]);

    studio.shell(
      "maze generate 5 --grid hex -o a.pdf; head -c 300 photo.jpg > cut.jpg; : > empty.txt",
    );
    const refusals = {
      [`${studio.folder}/a.pdf`]: /does not read PDFs.*screenshot/,
      [`${studio.folder}/cut.jpg`]: /damaged/,
      [`${studio.folder}/empty.txt`]: /empty/,
    };
    for (const [path, cause] of Object.entries(refusals)) {
      await studio.upload("Open a file", path);
      match(await studio.alert(), cause);
      deepEqual(await page.getAttribute(".route", "points"), route);
    }
    await studio.upload("Open a file", `${ROOT}/deno.json`);
    match(await studio.alert(), /Cannot solve deno.json/);
    assert(await studio.button("Save picture").isHidden());
    await studio.press("Undo");
    await page.reload();
    await page.waitForSelector(".route");
    deepEqual(await page.getAttribute(".route", "points"), route);
  },
);

studioTest(
  "a picture without ends is shown as it was seen, and two taps solve it",
  PHONE,
  async (studio, page) => {
    studio.shell("maze generate 21x21 --seed 1 --style lines --markers none -o closed.svg");
    await studio.open("solve");
    await studio.upload("Take a photo", `${studio.folder}/closed.svg`);
    match(await studio.alert(), /^Point at the start.*ends are not clear/);
    await studio.assertAccessible("solve-unsure");
    for (const [x, y] of [[0.09, 0.91], [0.91, 0.09]]) {
      const place = await studio.at(x, y);
      await page.touchscreen.tap(place.x, place.y);
      await studio.settle();
    }
    deepEqual([await studio.alert(), await page.locator(".route").count()], ["", 1]);
    await studio.assertSameBytes("Save picture");
  },
);

studioTest(
  "a maze in text is pasted or dropped, corrected, copied and played",
  WITH_CLIPBOARD,
  async (studio, page) => {
    await studio.open("solve");
    await paste(studio, "#####\n#S  #\n### #\n#G  #\n#####");
    await studio.settle();
    match(await studio.status(), /Solved in 6 moves/);
    await studio.press("Finish");
    const wall = await studio.at(0.82, 0.7);
    await page.mouse.click(wall.x, wall.y);
    await studio.settle();
    await studio.press("Copy");
    deepEqual(
      await page.evaluate("navigator.clipboard.readText()"),
      "5 5\n#####\n#SPP#\n###P#\n#  G#\n#####\n",
    );
    await studio.assertSameBytes("Save picture", "Save text");

    await page.getByRole("link", { name: "Play it" }).click();
    await studio.settle();
    for (const key of ["Right", "Right", "Down", "Down"]) await page.keyboard.press(`Arrow${key}`);
    match(await studio.status(), /You made it.*4 moves/);
    await page.goBack();

    Deno.writeTextFileSync(`${studio.folder}/shut.txt`, "#####\n#S#G#\n#####\n");
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [`${studio.folder}/shut.txt`], dragOperationsMask: 1 };
    await studio.settle();
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    }
    await studio.settle();
    match(await studio.alert(), /no way/);
    assert(await studio.button("Save picture").isHidden());
  },
);

studioTest(
  "a text in doubt is refused with a reading that one tap accepts",
  PHONE,
  async (studio) => {
    await studio.open("solve");
    await studio.fill("A maze in text", "1 1 3 1\n1 0 1 0\n1 0 1 0\n1 1 1 4");
    await studio.press("Solve this text");
    await studio.assertAccessible("solve-suggestion");
    await studio.press("Read it the likeliest way");
    match(await studio.status(), /Solved in 4 moves/);
    await studio.assertSameBytes("Save text");
    await studio.press("Send a link");
    await studio.assertAccessible("share");
  },
);

studioTest(
  "Solve takes a large lattice, and the page lets its WebAssembly run",
  DESKTOP,
  async (studio, page) => {
    await studio.open("solve");
    const emptyModule = "new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])";
    await page.evaluate(`setTimeout(() => window.built = new WebAssembly.Module(${emptyModule}))`);
    await studio.upload("Open a file", `${ROOT}/mazes/big.txt`);
    match(await studio.status(), /Solved/);
    assert(await page.evaluate("window.built instanceof WebAssembly.Module"));
  },
);
