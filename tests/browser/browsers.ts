/** Pages in the system's browsers. These tests have a config of their own, for playwright-core. */
import { chromium, firefox, type Page } from "playwright-core";

export const ROOT = `${import.meta.dirname}/../..`;

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function output(command: string, ...args: string[]) {
  const { success, stdout, stderr } = new Deno.Command(command, { args, cwd: ROOT }).outputSync();
  if (!success) throw new Error(`${command} failed: ${new TextDecoder().decode(stderr)}`);
  return new TextDecoder().decode(stdout);
}

export const maze = (...words: string[]) =>
  output(Deno.execPath(), "run", "-RW", "cli/main.ts", ...words);

/** Keeps a picture of the page, where SCREENSHOTS names a folder. */
export async function snap(page: Page, name: string) {
  const folder = Deno.env.get("SCREENSHOTS");
  if (folder) await page.screenshot({ path: `${folder}/${name}.png` });
}

export function launchChromium() {
  const executablePath = output("sh", "-c", "command -v chromium || command -v chromium-browser");
  return chromium.launch({ executablePath: executablePath.trim(), args: FLAGS });
}

/** Its driver is not told of a saved file, so those go straight into a folder. */
export function launchFirefox(downloadsPath: string) {
  const executablePath = output("sh", "-c", "command -v firefox-esr || command -v firefox");
  return firefox.launch({
    executablePath: executablePath.trim(),
    channel: "moz-firefox",
    downloadsPath,
  });
}

/** Runs `body` with a page that is served `files`, by path, and fails on any other request. */
export function browserTest(
  name: string,
  files: () => Record<string, string>,
  body: (page: Page) => Promise<void>,
) {
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, async () => {
    const served = files();
    const faults: string[] = [];
    const browser = await launchChromium();
    try {
      const page = await (await browser.newContext()).newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      await page.context().route("**/*", (route) => {
        const { pathname, href } = new URL(route.request().url());
        const contentType = pathname.endsWith(".js") ? "text/javascript" : "text/html";
        if (pathname in served) return route.fulfill({ body: served[pathname], contentType });
        faults.push(`a request for ${href}`);
        return route.abort();
      });
      await page.goto("http://localhost/");
      await body(page);
      if (faults.length > 0) throw new Error(faults.join("\n"));
    } finally {
      await browser.close();
    }
  });
}
