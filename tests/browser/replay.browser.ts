import assert, { deepEqual as assertEquals, match as assertMatch } from "node:assert/strict";
import { browserTest, maze, snap } from "./browsers.ts";

const NAME = "<img src=x onerror=alert(1)>.txt";

/** The page of a race through a new maze. */
function raceOf(size: string, racers: string, spoil = (text: string) => text) {
  const folder = Deno.makeTempDirSync();
  const path = `${folder}/${NAME}`;
  try {
    Deno.writeTextFileSync(path, spoil(maze("generate", size, "--seed", "2", "--braid", "0.2")));
    maze("replay", path, "-a", racers, "-o", `${folder}/a.html`);
    return Deno.readTextFileSync(`${folder}/a.html`);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

const files = () => ({ "/": raceOf("31x31", "recursive,bfs,tremaux") });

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
    await page.keyboard.press(" ");
    assertEquals(await page.textContent("#play"), "Pause");
    await page.keyboard.press(" ");

    const slow = parseFloat(await page.textContent("output") ?? "");
    await page.keyboard.press("+");
    assertEquals(parseFloat(await page.textContent("output") ?? ""), 2 * slow);
    await page.click("#play");
    await page.waitForFunction("document.querySelector('#step').value > 9");
    await page.keyboard.press(" ");
    assertEquals(await page.textContent("#play"), "Play");
    await page.click("#step");
    assert(Number(await page.inputValue("#step")) > 100);

    const box = (await page.locator("#speed").boundingBox())!;
    const speeds: number[] = [];
    await page.mouse.move(box.x + box.width - 5, box.y + box.height / 2);
    await page.mouse.down();
    for (let x = box.width - 5; x > 0; x -= 6) {
      await page.mouse.move(box.x + x, box.y + box.height / 2);
      speeds.push(parseFloat((await page.textContent("output"))!.replaceAll(",", "")));
    }
    await page.mouse.up();
    assertEquals(speeds, speeds.toSorted((a, b) => b - a));
    assert(box.height >= 44 && speeds[0] > speeds.at(-1)!);

    await page.keyboard.press("End");
    assertMatch(await page.textContent("strong") ?? "", /^\d+ moves$/);
    assertMatch(await page.textContent(".lit") ?? "", /=== GOAL/);
  },
);

const ALL = "recursive,iterative,bfs,astar,dijkstra,jps,wall-follower,tremaux,dead-end-filling";

browserTest(
  "tall mazes and nine solvers fit the window, and no result is cut off",
  () => ({
    "/": raceOf(
      "21x61",
      "recursive,bfs",
      (text) => text.replace(/^((?:.*\n){30}).*/, `$1${"#".repeat(21)}`),
    ),
    "/nine": raceOf("41x41", ALL),
  }),
  async (page) => {
    for (const path of ["nine", ""]) {
      await page.goto(`http://localhost/${path}`);
      await page.keyboard.press("End");
      for (const [width, height] of [[1280, 720], [740, 360], [360, 740]]) {
        await page.setViewportSize({ width, height });
        await page.waitForTimeout(100);
        await snap(page, `replay-${path}-${width}`);
        const bottom = (await page.locator("footer").boundingBox())!.y;
        for (const part of await page.locator("canvas, strong, figure span").all()) {
          const { x, y, width: wide, height: tall } = (await part.boundingBox())!;
          const mayScroll = path === "nine" && width < 1280;
          assert(
            x >= 0 && x + wide <= width && (mayScroll || y + tall <= bottom),
            `${path} ${width}`,
          );
        }
      }
    }
    assertEquals(await page.locator(".failed").allTextContents(), ["no path", "no path"]);
  },
);
