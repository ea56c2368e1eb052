import { equal } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { ROOT } from "./browsers.ts";
import { ADDRESS } from "./studio.ts";
import { type WebKit, webKitTest } from "./webkit.ts";

/** Hands a stored file to the view's first file chooser. */
function choose(browser: WebKit, name: string, type: string) {
  const bytes = Buffer.from(Deno.readFileSync(`${ROOT}/tests/stored/${name}`)).toString("base64");
  return browser.run(
    `const [name, type, text] = arguments;
    const chosen = new DataTransfer();
    chosen.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], name, { type }));
    const input = document.querySelector("input[type=file]");
    input.files = chosen.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));`,
    name,
    type,
    bytes,
  );
}

webKitTest("each view works in WebKit, from the disk", async (browser) => {
  await browser.open(`${ADDRESS}#make?seed=1&grid=square&shape=box&across=9`);
  await browser.waitFor(".bar", /81 rooms/);
  await browser.press("Play");
  await browser.waitFor(".bar", /0 moves/);
  await browser.press("Explore");
  await browser.waitFor("tbody", /\d/);
  await browser.press("Print");
  await browser.waitFor(".sheet text", /Name/);

  await browser.press("Solve");
  await browser.waitFor("h2, button", /photo/i);
  await choose(browser, "text.txt", "text/plain");
  await browser.waitFor(".bar", /\d+ moves/);
  await choose(browser, "photo.jpg", "image/jpeg");
  await browser.waitFor(".route", /^/);
  await browser.reload();
  await browser.waitFor(".route", /^/);
});

webKitTest("hundreds of quick changes do not break WebKit's limit on history", async (browser) => {
  await browser.open(`${ADDRESS}#explore?seed=1&size=5`);
  await browser.waitFor("tbody", /\d/);
  const faults = await browser.run(`
    const faults = [];
    addEventListener("error", ({ message }) => faults.push(message));
    const box = [...document.querySelectorAll("label")].find((e) => /diagonal/i.test(e.textContent));
    return (async () => {
      for (let click = 0; click < 251; click++) {
        box.click();
        await new Promise((resolve) => setTimeout(resolve));
      }
      await new Promise((resolve) => setTimeout(resolve, 1500));
      return faults.join();
    })();`);
  equal(faults, "");
  equal(await browser.run("return location.hash.includes('diagonal=true')"), true);
});
