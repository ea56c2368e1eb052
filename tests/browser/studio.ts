/** The studio as its users have it: one file, opened from the disk, with no network. */
import assert, { deepEqual } from "node:assert/strict";
import { Buffer } from "node:buffer";
import axe from "axe-core";
import type { BrowserContextOptions, Page } from "playwright-core";
import { launchChromium, output, ROOT, snap } from "./browsers.ts";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

const FOLDER = Deno.makeTempDirSync();
addEventListener("unload", () => Deno.removeSync(FOLDER, { recursive: true }));
export const ADDRESS = output(
  Deno.execPath(),
  "task",
  "-q",
  "studio",
  "-o",
  `${FOLDER}/studio.html`,
)
  .trim().split("\n").at(-1)!;

export class Studio {
  readonly folder = Deno.makeTempDirSync({ dir: FOLDER });

  constructor(readonly page: Page) {}

  async open(hash: string) {
    await this.page.goto(`${ADDRESS}#${hash}`);
    await this.settle();
  }

  /** Waits until no work has been under way for a few frames. */
  async settle() {
    await this.page.evaluate(`new Promise((resolve) => {
      let calm = 0;
      const look = () => {
        calm = document.querySelector(".stage[aria-busy=false]") ? calm + 1 : 0;
        calm > 8 ? resolve() : requestAnimationFrame(look);
      };
      look();
    })`);
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string | RegExp) {
    await this.button(name).click();
    await this.settle();
  }

  unfold(title: string) {
    return this.page.locator("details:not([open]) summary", { hasText: title }).click();
  }

  async fill(label: string, text: string) {
    await this.page.getByLabel(label, { exact: true }).fill(text);
    await this.settle();
  }

  async upload(button: string, path: string) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    await (await chooser).setFiles(path);
    await this.settle();
  }

  text = async (selector: string) =>
    (await this.page.locator(selector).allTextContents()).join("|");
  alert = () => this.text("[role=alert]");
  status = () => this.text(".bar");
  drawing = () => this.page.innerHTML(".stage .sheet");

  /** A place on the screen, from shares of the sheet's width and height. */
  async at(across: number, down: number, sheet = ".stage .sheet") {
    const { x, y, width, height } = (await this.page.locator(sheet).boundingBox())!;
    return { x: x + across * width, y: y + down * height };
  }

  /** Real touch events, through each of the places. */
  async swipe(...places: { x: number; y: number }[]) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [at, place] of places.entries()) {
      const type = at === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [place] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.settle();
  }

  /** Presses a button that saves a file, and returns its path. */
  async save(name: string) {
    const saving = this.page.waitForEvent("download");
    await this.button(name).click();
    const download = await saving;
    const path = `${this.folder}/${download.suggestedFilename()}`;
    await download.saveAs(path);
    return path;
  }

  /** Runs a line in a shell that has `maze`, in the folder of the saved files. */
  shell(line: string) {
    const maze = `maze() { "$0" run -qRW --config "$1/deno.json" "$1/cli/main.ts" "$@"; }`
      .replaceAll("$0", Deno.execPath()).replaceAll("$1", ROOT);
    return output("sh", "-ec", `${maze}; cd "${this.folder}"; ${line}`);
  }

  /** Saves the files that the page's commands read, and returns what those print. */
  async runCommands() {
    const fold = this.page.locator("details", { hasText: "The same, as a command" });
    if (await fold.getAttribute("open") === null) await this.unfold("The same, as a command");
    for (const name of await fold.getByRole("button", { name: /^Save / }).allTextContents()) {
      await this.save(name);
    }
    return this.shell((await fold.locator("code").allTextContents()).join("\n"));
  }

  /** The page's commands must make the very files that these buttons save. */
  async assertSameBytes(...buttons: string[]) {
    const saved = new Map<string, Uint8Array>();
    for (const name of buttons) {
      const path = await this.save(name);
      saved.set(path, Deno.readFileSync(path));
      Deno.removeSync(path);
    }
    await this.runCommands();
    for (const [path, bytes] of saved) {
      assert(Buffer.from(bytes).equals(Deno.readFileSync(path)), `${path} differs`);
    }
  }

  /** It also must not scroll sideways. */
  async assertAccessible(name: string) {
    await snap(this.page, name);
    await this.page.evaluate(axe.source);
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await this.page.evaluate<axe.AxeResults>(
      `axe.run({ runOnly: ${JSON.stringify(tags)}, iframes: false })`,
    );
    deepEqual(
      violations.map(({ id, nodes }) => `${name}: ${id} ${nodes.map(({ html }) => html)}`),
      [],
    );
    const overflow = `[...document.querySelectorAll("html, .controls, .actions, .bar")]
      .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className)`;
    deepEqual(await this.page.evaluate(overflow), [], name);
  }
}

/** It fails on an error in the page, and on any request for more than the page. */
export function studioTest(
  name: string,
  device: BrowserContextOptions,
  body: (studio: Studio, page: Page) => Promise<void>,
) {
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, async () => {
    const browser = await launchChromium();
    try {
      const page = await (await browser.newContext({ ...device, offline: true })).newPage();
      const faults: string[] = [];
      page.setDefaultTimeout(60_000);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => {
        if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(`file://${FOLDER}`)) {
          faults.push(request.url());
        }
      });
      await body(new Studio(page), page);
      deepEqual(faults, []);
    } finally {
      await browser.close();
    }
  });
}
