import { deepEqual, equal, match } from "node:assert/strict";
import type { Page } from "playwright-core";
import { ROOT } from "./browsers.ts";
import { ADDRESS, DESKTOP, studioTest } from "./studio.ts";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

studioTest(
  "every view is as it was left, after a reload and in a new tab",
  DESKTOP,
  async (studio, page) => {
    await studio.open("print?seed=7&count=28");
    await link(page, "Make").click();
    await studio.settle();
    const addresses = (tab: Page) =>
      Promise.all(["Make", "Print", "Explore"].map((name) => link(tab, name).getAttribute("href")));
    const before = await addresses(page);
    match(before[1]!, /count=28.*seed=7/);
    await page.reload();
    deepEqual(await addresses(page), before);
    const tab = await page.context().newPage();
    await tab.goto(ADDRESS);
    deepEqual(await addresses(tab), before);
  },
);

studioTest("what was typed just before a reload is kept", DESKTOP, async (studio, page) => {
  await studio.open("make?seed=1&shape=word&word=AB");
  const word = page.locator("input[type=text], textarea").first();
  await word.fill("HI");
  await page.reload();
  equal(await word.inputValue(), "HI");
});

studioTest(
  "the files and names that the last release kept are still there",
  DESKTOP,
  async (studio, page) => {
    await studio.open("explore?seed=1&size=5");
    await page.evaluate(`new Promise((resolve) => {
    indexedDB.open("keyval-store").onsuccess = ({ target: { result } }) => {
      const writing = result.transaction("keyval", "readwrite");
      const file = { id: "old1", name: "maze.txt", blob: new Blob(["S   G"]) };
      writing.objectStore("keyval").put([file], "mazekit files");
      writing.objectStore("keyval").put("Ada\\nBo", "mazekit names");
      writing.oncomplete = resolve;
    };
  })`);
    for (const _visit of ["first", "second"]) {
      await page.goto("about:blank");
      await studio.open("solve?file=old1");
      match(await studio.status(), /4 moves/);
    }
    await link(page, "Print").click();
    await studio.settle();
    match(await page.locator("textarea").first().inputValue(), /Ada\nBo/);
  },
);

studioTest(
  "a photo is read where a canvas may have only 16.7 megapixels",
  DESKTOP,
  async (studio, page) => {
    await studio.open("solve");
    const photo = [...Deno.readFileSync(`${ROOT}/tests/stored/photo.jpg`)];
    await page.evaluate(`(async () => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(${JSON.stringify(photo)})]));
    const large = new OffscreenCanvas(4400, 4400);
    large.getContext("2d").drawImage(image, 0, 0, 4400, 4400);
    const chosen = new DataTransfer();
    const blob = await large.convertToBlob({ type: "image/jpeg" });
    chosen.items.add(new File([blob], "large.jpg", { type: blob.type }));
    globalThis.canvases = [];
    globalThis.OffscreenCanvas = class extends OffscreenCanvas {
      constructor(width, height) {
        super(width, height);
        canvases.push(width * height);
      }
    };
    const input = document.querySelector("input[type=file]");
    input.files = chosen.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  })()`);
    await page.waitForSelector(".route", { timeout: 60_000 });
    equal(await page.evaluate("canvases.length > 0 && Math.max(...canvases) < 2 ** 24"), true);
  },
);
