import assert, { deepEqual, match, notEqual } from "node:assert/strict";
import { DESKTOP, PHONE, type Studio, studioTest } from "./studio.ts";

const counts = async (studio: Studio) => (await studio.text("tbody td")).split("|");

studioTest(
  "Explore follows a drawn wall, a price and a dragged end, and races the solvers",
  DESKTOP,
  async (studio, page) => {
    await studio.open("explore?size=15&solvers=bfs,astar&from=1,7&to=13,7");
    const cell = (x: number, y: number) => studio.at((x + 0.5) / 15, (y + 0.5) / 15);
    const drag = async (from: { x: number; y: number }, to: { x: number; y: number }) => {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await studio.settle();
      const whileHeld = await counts(studio);
      await page.mouse.up();
      return whileHeld;
    };
    await studio.press("Clear the field");
    deepEqual((await counts(studio))[0], "12");
    deepEqual((await drag(await cell(7, 0), await cell(7, 9)))[0], "18");
    deepEqual((await drag(await cell(1, 7), await cell(1, 10)))[0], "15");
    await studio.press(/^Water/);
    const priced = await drag(await cell(7, 10), await cell(7, 10));
    deepEqual([priced.slice(0, 2), priced.slice(3, 5)], [["15", "19"], ["17", "17"]]);
    match(await studio.runCommands(), /15 moves[^]*17 moves/);
    await page.reload();
    await studio.settle();
    deepEqual(await counts(studio), priced);
    await page.goBack();
    await studio.settle();
    deepEqual((await counts(studio)).length, 4);

    // By keys alone: the cursor begins in the middle, on the wall.
    await studio.press("Erase");
    await page.locator(".sheet").focus();
    for (const key of ["ArrowUp", "Enter", "Shift+ArrowUp", "Shift+ArrowUp"]) {
      await page.keyboard
        .press(key);
    }
    await studio.press("Finish");
    await page.locator(".sheet").focus();
    await page.keyboard.press("Enter");
    await studio.settle();
    deepEqual((await counts(studio))[0], "12");

    await studio.press("Race them");
    const race = page.frameLocator("iframe");
    await race.locator("#forth").click();
    await page.keyboard.press("End");
    deepEqual(await race.locator("strong").allTextContents(), ["12 moves", "12 moves"]);
    await studio.press("Draw again");
    await studio.press("Race makers");
    deepEqual(await race.locator("figure b").allTextContents(), ["backtracker", "prim"]);
    await page.goto(`file://${await studio.save("Save race")}`);
    deepEqual(await page.locator("canvas").count(), 2);
  },
);

studioTest("a finger draws a wall, and walks a maze by its hints", PHONE, async (studio, page) => {
  await studio.open("explore?size=15");
  await studio.swipe(
    await studio.at(0.5, 0),
    await studio.at(0.5, 0.5),
    await studio.at(0.5, 0.99),
  );
  deepEqual((await counts(studio))[0], "No way");

  await studio.open("play?seed=2&rooms=40&grid=polar&shape=box");
  const hinted = () =>
    page.evaluate<{ x: number; y: number }[]>(`[...document.querySelector(".hint").points]
      .map((point) => point.matrixTransform(document.querySelector(".hint").getScreenCTM()))
      .map(({ x, y }) => ({ x, y }))`);
  for (let hints = 0; hints < 12 && !(await studio.status()).includes("made it"); hints++) {
    await studio.button("Hint").tap();
    await studio.settle();
    await studio.swipe(...await hinted());
  }
  match(await studio.status(), /shortest way has (\d+) moves\.\d+:\d\d · \1 moves/);
  await studio.assertAccessible("play-won");
  for (const name of ["Make", "Play"]) await page.getByRole("link", { name, exact: true }).tap();
  await studio.settle();
  match(await studio.status(), /made it/);
  await studio.press("Restart");
  deepEqual(await studio.status(), "0:00 · 0 moves");
});

studioTest(
  "the trail game is won by its hints, lost in a corner, and has a new prize each round",
  DESKTOP,
  async (studio, page) => {
    await studio.open("play?game=trail&round=1");
    const hint = async () => {
      await studio.button("Hint").click();
      return await studio.status();
    };
    // Along row 0 until it gets colder, then back one column and down.
    do await page.keyboard.press("ArrowRight"); while ((await hint()).startsWith("Warmer"));
    for (const key of ["Down", "Left", ...new Array(14).fill("Down")]) {
      await page.keyboard.press(
        `Arrow${key}`,
      );
    }
    match(await studio.status(), /You found the prize/);
    const address = page.url();
    await studio.press("New round");
    notEqual(page.url(), address);

    await studio.open("play?game=trail&round=1");
    for (const key of "wwaassdw" + "wad") await page.keyboard.press(key);
    assert(/^Dead end/.test(await studio.status()), await studio.status());
  },
);
