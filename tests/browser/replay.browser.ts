import assert, { deepEqual as assertEquals, match as assertMatch } from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTest, maze, snap } from "./browsers.ts";
import { DESKTOP, studioTest } from "./studio.ts";

const NAME = "<img src=x onerror=alert(1)>.txt";

/** The page of a race through a new maze. */
function raceOf(size: string, racers: string, spoil = (text: string) => text, ...flags: string[]) {
  const folder = Deno.makeTempDirSync();
  const path = `${folder}/${NAME}`;
  try {
    Deno.writeTextFileSync(path, spoil(maze("generate", size, "--seed", "2", "--braid", "0.2")));
    maze("replay", path, "-a", racers, ...flags, "-o", `${folder}/a.html`);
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
    assertMatch(await page.textContent(".lit") ?? "", /findGoal\(maze, next\)/);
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

const PAIR = "recursive,iterative";
/** East of the start is a dead end, and north of it the goal. */
const FORK = "2 2\nG#\nS \n";

async function press(page: Page, key: string, times = 1) {
  for (let time = 0; time < times; time++) await page.keyboard.press(key);
}

async function textsOf(page: Page, selector: string) {
  return (await page.locator(selector).allTextContents()).map((text) => text.trim());
}

/** Each frame in sight, from the newest, without its arrows. */
async function framesOf(page: Page, solver: string) {
  const frames = await textsOf(page, `[data-solver=${solver}] li`);
  return frames.map((frame) => frame.replace(" →↑←↓", ""));
}

browserTest(
  "recursion and its loop step together, by line and by cell, forth and back",
  () => ({
    "/": raceOf("5x5", PAIR, () => FORK),
    "/top": raceOf("5x5", PAIR, () => FORK, "--origin", "top-left"),
  }),
  async (page) => {
    await press(page, "Home");
    assertEquals(await textsOf(page, "figure b"), ["recursive and iterative"]);
    await press(page, "ArrowDown", 7);
    assertEquals(await textsOf(page, ".lit"), Array(2).fill("if (isFree(maze, next)) {"));
    assertEquals(await textsOf(page, ".says"), Array(2).fill("(1, 0) is free."));
    await page.click("#line-forth");
    assertEquals(await textsOf(page, ".lit"), [
      "if (findGoal(maze, next)) return true;",
      "stack.push(frame(next));",
    ]);
    assertEquals(await framesOf(page, "recursive"), [
      "1 findGoal (1, 0)",
      "0 findGoal (0, 0) east",
    ]);
    assertEquals(await framesOf(page, "iterative"), ["1 frame (1, 0)", "0 frame (0, 0) east"]);
    assertEquals(await page.inputValue("#step"), "1");

    await press(page, "ArrowRight");
    assertEquals(await textsOf(page, ".lit"), ["return false;", "stack.pop();"]);
    await page.click("#line-back");
    assertEquals(await textsOf(page, ".lit"), Array(2).fill("maze.set(p, VISITED);"));
    assertEquals(await page.inputValue("#step"), "1");

    await press(page, "End");
    assertEquals(await framesOf(page, "recursive"), [
      "1 findGoal (0, 1)",
      "0 findGoal (0, 0) north",
    ]);
    assertEquals(await page.textContent("strong"), "1 move");
    await press(page, "PageDown", 5);
    assertEquals(await textsOf(page, ".depth"), ["empty", "depth 1"]);

    const narrow = (await page.locator("canvas").boundingBox())!.width;
    await page.click("#code");
    await page.waitForFunction(`document.querySelector("canvas").clientWidth > ${narrow}`);
    assertEquals(await page.isVisible("#lessons"), false);

    await page.goto("http://localhost/top");
    await press(page, "End");
    assertEquals(await framesOf(page, "iterative"), ["1 frame (0, 0)", "0 frame (0, 1) north"]);
  },
);

browserTest(
  "the code and both stacks fit a projector, and a phone needs no sideways scrolling",
  () => ({ "/": raceOf("21x21", PAIR) }),
  async (page) => {
    await press(page, "End");
    for (const [width, height] of [[1920, 1080], [1280, 720], [1024, 768], [360, 740]]) {
      await page.setViewportSize({ width, height });
      await page.waitForTimeout(100);
      await snap(page, `replay-pair-${width}`);
      const isProjector = width > height;
      const overflowing = `[...document.querySelectorAll("html, main, pre, .says, .stack")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1 ||
          ${isProjector} && box.className !== "stack" && box.scrollHeight > box.clientHeight + 1)
        .map((box) => box.tagName)`;
      assertEquals(await page.evaluate(overflowing), [], `${width}`);
      assert((await framesOf(page, "iterative")).length >= 6, `${width}`);
    }
  },
);

browserTest(
  "a stack of over 100,000 calls scrolls to its bottom, and holds few rows",
  () => {
    const wall = "#".repeat(500);
    const bends = [" ".repeat(501), ` ${wall}`, " ".repeat(501), `${wall} `];
    const rows = Array.from({ length: 501 }, (_, row) => bends[row % 4]);
    const text = `501 501\n${
      rows.with(0, "G".padStart(501)).with(-1, "S".padEnd(501)).join("\n")
    }\n`;
    return { "/": raceOf("5x5", PAIR, () => text) };
  },
  async (page) => {
    await press(page, "End");
    const moves = (await page.textContent("strong"))!.replace(" moves", "");
    assert(Number(moves.replace(",", "")) > 100_000, moves);
    assertEquals(await textsOf(page, ".depth"), Array(2).fill(`depth ${moves}`));
    assertEquals((await framesOf(page, "recursive"))[0], `${moves} findGoal (500, 500)`);
    await snap(page, "replay-deep");
    await page.evaluate(`document.querySelector(".stack").scrollTop = 1e9`);
    await page.getByText("frame (0, 0)").waitFor();
    assertEquals((await framesOf(page, "recursive")).at(-1), "0 findGoal (0, 0) east");
    assert(await page.locator("li").count() < 40);
    await press(page, "ArrowUp");
    assertEquals((await framesOf(page, "iterative"))[0], `${moves} frame (500, 500)`);
  },
);

studioTest("the studio's race takes its diagonal steps", DESKTOP, async (studio, page) => {
  await studio.open("explore?size=15");
  await studio.press("Clear the field");
  await page.locator("details", { hasText: "Allow diagonal steps" }).locator("summary").click();
  await page.getByText("Allow diagonal steps").click();
  await studio.settle();
  await studio.press("Race them");
  const race = page.frameLocator("iframe");
  await race.locator("#forth").click();
  await press(page, "End");
  assertEquals(await race.locator("figure b").allTextContents(), ["bfs", "astar"]);
  for (const ending of await race.locator("strong").allTextContents()) assertMatch(ending, /cost/);
  await page.getByText("These cannot step diagonally").waitFor();
});
