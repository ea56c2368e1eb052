import { deepStrictEqual } from "node:assert";
import { browserTest, output } from "./browsers.ts";
import { exercise } from "./exercise.js";

const files = () => ({
  "/": "<title>mazekit</title>",
  "/exercise.js": output(
    Deno.execPath(),
    "bundle",
    "--quiet",
    "--platform=browser",
    "--config=deno.json",
    "tests/browser/exercise.js",
  ),
  "/worker.js": `import { exercise } from "./exercise.js";
    exercise().then(postMessage, (error) => postMessage(String(error)));`,
});

browserTest(
  "the library gives the same answers in a page and in its worker",
  files,
  async (page) => {
    const expected = {
      ...await exercise(),
      pictureComesBack: true,
      mapsComeBack: [true, true, "# "],
    };
    deepStrictEqual(
      await page.evaluate(`new Promise((resolve) => {
      new Worker("/worker.js", { type: "module" }).onmessage = ({ data }) => resolve(data);
    })`),
      expected,
    );
    deepStrictEqual(
      await page.evaluate(`import("/exercise.js").then((m) => m.exercise())`),
      expected,
    );
  },
);
