import { deepEqual, match } from "node:assert/strict";
import { launchFirefox, ROOT, snap } from "./browsers.ts";
import { DESKTOP, Studio } from "./studio.ts";

Deno.test(
  { name: "each view works in Firefox", sanitizeOps: false, sanitizeResources: false },
  async () => {
    const folder = Deno.makeTempDirSync();
    const browser = await launchFirefox(folder);
    try {
      const page = await browser.newPage(DESKTOP);
      const studio = new Studio(page);
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(error.message));
      const visit = async (view: string) => {
        await snap(page, `firefox-before-${view}`);
        await page.getByRole("link", { name: view, exact: true }).click();
        await studio.settle();
      };

      await studio.open("make?seed=1&grid=square&shape=box&across=9");
      match(await studio.status(), /81 rooms/);
      await studio.press("Save PNG");
      await studio.unfold("The same, as a command");
      studio.shell(await page.locator("code", { hasText: "maze.png" }).innerText());
      deepEqual(
        Deno.readFileSync(`${folder}/maze.png`),
        Deno.readFileSync(`${studio.folder}/maze.png`),
      );
      await visit("Print");
      match(await studio.text(".sheet text"), /Help the/);
      await visit("Solve");
      await page.locator("input[type=file]").first().setInputFiles(
        `${ROOT}/tests/stored/photo.jpg`,
      );
      await page.waitForSelector(".route");
      await visit("Explore");
      const { x, y } = await studio.at(0.5, 0.01);
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x, (await studio.at(0.5, 0.99)).y);
      await page.mouse.up();
      await studio.settle();
      match(await studio.text("tbody"), /No way/);
      await visit("Play");
      for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
      match(await studio.status(), /[12] moves?/);
      await snap(page, "firefox-play");
      deepEqual(faults, []);
    } finally {
      await browser.close();
      Deno.removeSync(folder, { recursive: true });
    }
  },
);
