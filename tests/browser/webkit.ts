/** WebKitGTK, which has Safari's engine, by WebDriver. Playwright drives only its own build of WebKit. */

const PATIENCE_MS = 60_000;

async function eventually<Value>(what: string, attempt: () => Promise<Value>) {
  let fault;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end;) {
    try {
      const value = await attempt();
      if (value) return value;
    } catch (error) {
      fault = error;
    }
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`Gave up waiting for ${what}`, { cause: fault });
}

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

async function send(url: string, method: string, body?: object) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export class WebKit {
  constructor(readonly session: string) {}

  open = (url: string) => send(`${this.session}/url`, "POST", { url });
  reload = () => send(`${this.session}/refresh`, "POST", {});

  /** `script` is the body of a function, which may return a promise. */
  run = (script: string, ...args: unknown[]) =>
    send(`${this.session}/execute/sync`, "POST", { script, args });

  /** Waits for a text in the page, and fails with any alert that it shows instead. */
  async waitFor(selector: string, pattern: RegExp) {
    const textOf = (query: string) =>
      this.run(
        "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)",
        query,
      );
    await eventually(`${pattern} in ${selector}`, async () => {
      const [alert] = await textOf("[role=alert]");
      if (alert) throw new Error(alert);
      return (await textOf(selector)).some((text: string) => pattern.test(text));
    });
  }

  async press(name: string) {
    const query = { using: "xpath", value: `(//button|//a)[normalize-space()="${name}"]` };
    const found = await eventually(name, () => send(`${this.session}/element`, "POST", query));
    await send(`${this.session}/element/${Object.values(found)[0]}/click`, "POST", {});
  }
}

export function webKitTest(name: string, body: (browser: WebKit) => Promise<void>) {
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, async () => {
    const port = freePort();
    const home = Deno.makeTempDirSync();
    // It has a group of its own, so that the screen and the browser end with it.
    const driver = new Deno.Command("setsid", {
      args: ["xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`],
      env: { HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
      stdout: "null",
      stderr: "null",
    }).spawn();
    try {
      const root = `http://127.0.0.1:${port}`;
      await eventually("WebKitWebDriver", () => send(`${root}/status`, "GET"));
      const { sessionId } = await send(`${root}/session`, "POST", { capabilities: {} });
      await body(new WebKit(`${root}/session/${sessionId}`));
    } finally {
      Deno.kill(-driver.pid);
      await driver.status;
      Deno.removeSync(home, { recursive: true });
    }
  });
}
