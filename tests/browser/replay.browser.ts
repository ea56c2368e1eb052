import assert, { deepEqual as assertEquals, match as assertMatch } from "node:assert/strict";
import { browserTest, output } from "./chromium.ts";

const NAME = "<img src=x onerror=alert(1)>.txt";

function files() {
  const folder = Deno.makeTempDirSync();
  const maze = (...words: string[]) =>
    output(Deno.execPath(), "run", "-RW", "cli/main.ts", ...words);
  try {
    maze("generate", "31x31", "--seed", "2", "--braid", "0.2", "-o", `${folder}/${NAME}`);
    maze("replay", `${folder}/${NAME}`, "-a", "recursive,bfs,tremaux", "-o", `${folder}/a.html`);
    return { "/": Deno.readTextFileSync(`${folder}/a.html`) };
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

browserTest(
  "a replay's page works by mouse and keyboard, on a phone and a projector",
  files,
  async (page) => {
    const caption = async () => await page.locator("figure span").first().textContent() ?? "";
    assertEquals(await page.textContent("h1"), NAME);
    await page.waitForFunction("document.querySelector('#step').value > 2");
    await page.keyboard.press("Home");
    assertEquals([await caption(), await page.textContent("#play")], ["step 0, stack 0", "Play"]);
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) {
      await page.keyboard
        .press(key);
    }
    assertEquals(await caption(), "step 2, stack 2");
    assertMatch(await page.textContent(".lit") ?? "", /findGoal\(at (\+ 1|- row), depth \+ 1\)/);
    for (const button of ["#forth", "#forth", "#back"]) await page.click(button);
    assertEquals(await caption(), "step 3, stack 3");

    const slow = parseFloat(await page.textContent("output") ?? "");
    await page.keyboard.press("+");
    assertEquals(parseFloat(await page.textContent("output") ?? ""), 2 * slow);
    await page.click("#play");
    await page.waitForFunction("document.querySelector('#step').value > 9");
    await page.keyboard.press(" ");
    assertEquals(await page.textContent("#play"), "Play");
    await page.click("#step");
    assert(Number(await page.inputValue("#step")) > 100);

    for (const [width, height] of [[360, 740], [1920, 1080]]) {
      await page.setViewportSize({ width, height });
      assertEquals(await page.evaluate("document.documentElement.scrollWidth"), width);
      const { y, height: tall } = (await page.locator("#play").boundingBox())!;
      assert(y + tall <= height);
      const folder = Deno.env.get("SCREENSHOTS");
      if (folder) await page.screenshot({ path: `${folder}/replay-${width}.png` });
    }
    await page.keyboard.press("End");
    assertMatch(await caption(), /moves$/);
    assertMatch(await page.textContent(".lit") ?? "", /=== GOAL/);
  },
);
