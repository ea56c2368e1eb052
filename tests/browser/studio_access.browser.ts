import assert from "node:assert/strict";
import { DESKTOP, PHONE, studioTest } from "./studio.ts";

const DEVICES = {
  "phone": PHONE,
  "phone-dark": { ...PHONE, viewport: { width: 740, height: 360 }, colorScheme: "dark" as const },
  "desktop": DESKTOP,
  "projector-dark": { viewport: { width: 1920, height: 1080 }, colorScheme: "dark" as const },
};

const VIEWS = [
  "make?shape=painted",
  "print",
  "print?kind=book&count=4",
  "solve",
  "explore",
  "explore?race=solvers",
  "play",
  "play?game=trail",
];

for (const [name, device] of Object.entries(DEVICES)) {
  studioTest(`every view passes the accessibility check: ${name}`, device, async (studio, page) => {
    for (const [at, view] of VIEWS.entries()) {
      await studio.open(view);
      if (view === "solve") await studio.press("Try an example");
      await page.evaluate(
        `document.querySelectorAll("details").forEach((fold) => { fold.open = true })`,
      );
      await studio.assertAccessible(`${name}-${at}`);
    }
    await studio.open("make?grid=x");
    await studio.press("More");
    await studio.assertAccessible(`${name}-dialog`);
    await page.keyboard.press("Escape");
    await studio.settle();
    assert(await page.evaluate(`document.activeElement.textContent === "More"`));
    await studio.assertAccessible(`${name}-message`);
    await studio.open("explore?race=solvers");
    assert((await page.frameLocator("iframe").locator("canvas").first().boundingBox())!.width > 75);
    await page.goto(`file://${await studio.save("Save race")}`);
    await studio.assertAccessible(`${name}-race`);
  });
}
