/** `deno task bench:studio`: how long the studio takes to answer, in Chromium. It is no test. */
import { launchChromium } from "./browsers.ts";
import { ADDRESS, DESKTOP, Studio } from "./studio.ts";

/** Notes the time from each input to the frame after its work is shown, and the page's longest task. */
const WATCH = `
  globalThis.waits = [];
  globalThis.longest = 0;
  let began = 0;
  let wasBusy = false;
  for (const type of ["click", "input", "pointermove"]) {
    addEventListener(type, (event) => { began = event.timeStamp }, true);
  }
  new MutationObserver(() => {
    const isBusy = document.querySelector(".stage")?.ariaBusy === "true";
    if (wasBusy && !isBusy) requestAnimationFrame(() => setTimeout(() => waits.push(performance.now() - began)));
    wasBusy = isBusy;
  }).observe(document, { subtree: true, attributes: true, childList: true });
  new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });`;

const browser = await launchChromium();
const rows: object[] = [];

async function measure(what: string, hash: string, act?: (studio: Studio) => Promise<void>) {
  const waits: number[] = [];
  let longest = 0;
  for (let run = 0; run < (act ? 1 : 5); run++) {
    const page = await browser.newPage(DESKTOP);
    const studio = new Studio(page);
    await page.addInitScript(WATCH);
    await page.goto(`${ADDRESS}#${hash}`);
    await studio.settle();
    if (act) await page.evaluate("waits.length = 0; longest = 0");
    await act?.(studio);
    waits.push(...await page.evaluate<number[]>("waits"));
    longest = Math.max(longest, await page.evaluate<number>("longest"));
    await page.close();
  }
  waits.sort((a, b) => a - b);
  const [median, worst, task] = [waits[waits.length >> 1], waits.at(-1)!, longest].map(Math.round);
  rows.push({
    what,
    "times": waits.length,
    "median ms": median,
    "worst ms": worst,
    "longest task, if over 50 ms": task,
  });
}

const pressing = (...names: string[]) => async (studio: Studio) => {
  for (const name of names) await studio.press(name);
};

await measure("the first maze", "");
await measure(
  "2,000 rooms: another",
  "make?rooms=2000",
  pressing(...new Array(15).fill("Another")),
);
await measure(
  "2,000 rooms: a new shape or pattern",
  "make?rooms=2000",
  pressing(
    "Star",
    "Squares",
    "Kitten",
    "Rings",
    "Plain",
    "Bridges",
    "Circle",
    "Triangles",
    "Rocket",
    "Hexagons",
    "Heart",
  ),
);
await measure("a drag on 101x101, three solvers", "explore?size=101", async (studio) => {
  await studio.press(/^Water/);
  for (let step = 0; step < 20; step++) {
    const { x, y } = await studio.at(0.2 + step / 40, 0.3 + step / 60);
    await studio.page.mouse.move(x, y);
    if (step === 0) await studio.page.mouse.down();
    await studio.settle();
  }
});
await measure(
  "the largest puzzle: 150 rings",
  "make?shape=box&grid=polar&across=150",
  pressing("Another", "Another"),
);
console.table(rows);
await browser.close();
