import assert, { deepEqual, match, notEqual } from "node:assert/strict";
import { touch } from "./fingers.ts";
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
  for (let hints = 0; hints < 12 && !(await studio.status()).includes("made it"); hints++) {
    await studio.swipe(...await hinted(studio));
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
    await studio.press("Restart");
    match(await studio.status(), /0:00 · 0 moves/);
    for (const key of "wwaassdw" + "wad") await page.keyboard.press(key);
    assert(/^Dead end/.test(await studio.status()), await studio.status());
  },
);

/** Where the points of the hint's line are on the screen. */
async function hinted(studio: Studio) {
  await studio.press("Hint");
  return await studio.page.evaluate<{ x: number; y: number }[]>(
    `[...document.querySelector(".hint").points]
      .map((point) => point.matrixTransform(document.querySelector(".hint").getScreenCTM()))
      .map(({ x, y }) => ({ x, y }))`,
  );
}

async function standing(studio: Studio) {
  const [, minutes, seconds, moves] = /(\d+):(\d+) · (\d+)/.exec(await studio.text(".score"))!;
  return { seconds: 60 * Number(minutes) + Number(seconds), moves: Number(moves) };
}

for (const game of ["seed=2&grid=organic", "game=trail&round=1"]) {
  studioTest(`a game and its clock wait for the player: ${game}`, DESKTOP, async (studio, page) => {
    await page.clock.install();
    await studio.open(`play?${game}`);
    for (const key of "dsdsaw") await page.keyboard.press(key);
    await page.clock.fastForward(100_000);
    const marks = () => page.innerHTML(".stage .lens > svg");
    const before = { ...await standing(studio), marks: await marks() };
    assert(before.moves > 0 && before.seconds >= 100);
    const assertAsLeft = async () => {
      await studio.settle();
      const { moves, seconds } = await standing(studio);
      deepEqual([moves, await marks()], [before.moves, before.marks]);
      assert(seconds >= 100 && seconds < 1000, `${seconds} seconds`);
    };
    await page.reload();
    await assertAsLeft();

    await page.getByRole("link", { name: "Explore", exact: true }).click();
    await studio.settle();
    await page.clock.fastForward(1_000_000);
    await page.goBack();
    await assertAsLeft();

    const hide = (isHidden: boolean) =>
      page.evaluate(
        `Object.defineProperty(document, "hidden", { value: ${isHidden}, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"))`,
      );
    await hide(true);
    await page.clock.fastForward(1_000_000);
    await hide(false);
    await assertAsLeft();
    await page.clock.fastForward(1_000_000);
    await studio.settle();
    assert((await standing(studio)).seconds > 1000);
  });
}

studioTest(
  "the keys steer after a click on the pad or the slider",
  DESKTOP,
  async (studio, page) => {
    await studio.open("play?seed=2&grid=square&shape=box");
    for (const control of [studio.button("Left"), page.getByRole("slider")]) {
      await control.click();
      await studio.settle();
      const address = page.url();
      for (const keys of [[..."wasd"], ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]]) {
        const { moves } = await standing(studio);
        for (const key of keys) await page.keyboard.press(key);
        assert((await standing(studio)).moves > moves);
      }
      deepEqual(page.url().replace(/&rooms=\d+/, ""), address.replace(/&rooms=\d+/, ""));
    }
  },
);

for (const grid of ["fitted", "organic", "weave"]) {
  const device = { ...PHONE, viewport: { width: 390, height: 664 } };
  studioTest(
    `a phone is filled by a maze that a finger wins: ${grid}`,
    device,
    async (studio, page) => {
      await studio.open(`play?seed=3&rooms=120&shape=heart&grid=${grid}`);
      const walls = (await page.locator(".stage .lens > div svg > g").first().boundingBox())!;
      assert(walls.width > 340, `${walls.width} pixels`);

      const way = await hinted(studio);
      await page.touchscreen.tap(way.at(-1)!.x, way.at(-1)!.y);
      await touch(studio, [way[0]], [way[2]], [way[2], { x: 200, y: 300 }]);
      deepEqual(await studio.status(), "0:00 · 0 moves");

      for (let hints = 0; hints < 40 && !(await studio.status()).includes("made it"); hints++) {
        if (hints === 3) await studio.assertAccessible(`play-${grid}`);
        await studio.swipe(...(await hinted(studio)).map(({ x, y }) => ({ x: x + 2, y: y - 2 })));
      }
      match(await studio.text(".cheer"), /You made it!And by the shortest way/);
      await studio.assertAccessible(`play-${grid}-won`);
      const motions = `document.querySelector(".cheer").getAnimations({ subtree: true })
      .filter(({ animationName }) => animationName !== "cheer-lasts").length`;
      notEqual(await page.evaluate(motions), 0);
      await page.emulateMedia({ reducedMotion: "reduce" });
      deepEqual(await page.evaluate(motions), 0);
    },
  );
}

studioTest("the trail game takes a near tap, and no far one", PHONE, async (studio, page) => {
  await studio.open("play?game=trail&round=1");
  for (const [column, moves] of [[12, 0], [2, 1]]) {
    const { x, y } = await studio.at((column + 0.5) / 17, 1.5 / 17);
    await page.touchscreen.tap(x, y);
    await studio.settle();
    deepEqual((await standing(studio)).moves, moves);
  }
  await studio.assertAccessible("trail-phone");
});

studioTest("Play offers a file only if it can be played", DESKTOP, async (studio, page) => {
  for (const width of [302, 9]) {
    await studio.open("solve");
    const path = `${studio.folder}/${width}.txt`;
    Deno.writeTextFileSync(path, `${width} 1\nS${" ".repeat(width - 2)}G\n`);
    await page.locator("input[type=file]").first().setInputFiles(path);
    await page.waitForURL(/file=/);
    await studio.settle();
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await studio.settle();
    if (width === 302) deepEqual(await studio.button("Your file").count(), 0);
  }
  await studio.press("Your file");
  for (const key of "dddddddd") await page.keyboard.press(key);
  match(await studio.status(), /made it/);
});

studioTest("irregular rooms are won by keys, across a reload", PHONE, async (studio, page) => {
  await studio.open("play?seed=5&rooms=60&shape=kitten&grid=organic");
  const dot = page.locator(".player");
  const place = async () => `${await dot.getAttribute("cx")},${await dot.getAttribute("cy")}`;
  for (let move = 0; move < 200 && !(await studio.status()).includes("made it"); move++) {
    if (move === 5) {
      await page.reload();
      await studio.settle();
      await studio.assertAccessible("play-keys");
    }
    await studio.button("Hint").press("Enter");
    const [from, door, wanted] = (await page.getAttribute(".hint", "points"))!.split(" ");
    const [[x, y], [doorX, doorY]] = [from, door].map((point) => point.split(",").map(Number));
    const arrows = [doorX > x ? "Right" : "Left", doorY > y ? "Down" : "Up"];
    if (Math.abs(doorY - y) > Math.abs(doorX - x)) arrows.reverse();
    for (const arrow of [...arrows, ...arrows]) {
      await page.keyboard.press(`Arrow${arrow}`);
      if (await place() === wanted) break;
      if (await place() !== from) await page.keyboard.press("Backspace");
      if (await place() !== from) break;
    }
  }
  match(await studio.status(), /made it/);
});
