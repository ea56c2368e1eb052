import assert, { deepEqual, match, notEqual } from "node:assert/strict";
import { pinch } from "./fingers.ts";
import { DESKTOP, PHONE, type Studio, studioTest } from "./studio.ts";

const counts = async (studio: Studio) => (await studio.text("tbody td")).split("|");
const moves = async (studio: Studio) => (await counts(studio))[0];
const cell = (studio: Studio, side: number, x: number, y: number) =>
  studio.at((x + 0.5) / side, (y + 0.5) / side);
const picture = ({ page }: Studio) =>
  page.evaluate<string>(`document.querySelector(".stage canvas").toDataURL()`);

async function visit(studio: Studio, name: string) {
  await studio.page.getByRole("link", { name, exact: true }).click();
  await studio.settle();
}

async function resize(studio: Studio, size: number) {
  await studio.page.getByLabel("Size", { exact: true }).selectOption(String(size));
  await studio.settle();
}

studioTest("a drawing is kept, resized, undone and redone", PHONE, async (studio, page) => {
  await studio.open("explore?size=15&solvers=bfs&from=1,7&to=13,7");
  await studio.press("Clear the field");
  await studio.swipe(await cell(studio, 15, 7, 0), await cell(studio, 15, 7, 9));
  deepEqual(await moves(studio), "18");
  const drawn = await picture(studio);
  await studio.assertAccessible("explore-phone");

  await pinch(studio, await cell(studio, 15, 4, 11), 2);
  await studio.press("See all");
  deepEqual(await picture(studio), drawn);

  await visit(studio, "Make");
  await page.reload();
  await visit(studio, "Explore");
  deepEqual(await picture(studio), drawn);
  await studio.press("Undo");
  deepEqual(await moves(studio), "12");
  await studio.press("Redo");
  deepEqual(await picture(studio), drawn);

  await studio.unfold("Solvers and size");
  await resize(studio, 31);
  deepEqual(await moves(studio), "18");
  await studio.swipe(await cell(studio, 31, 7, 9), await cell(studio, 31, 7, 20));
  deepEqual(await moves(studio), "40");
  await resize(studio, 15);
  deepEqual(await moves(studio), "No way");
  await resize(studio, 31);
  deepEqual(await moves(studio), "40");
  await studio.press("New maze");
  await page.keyboard.press("Control+z");
  await studio.settle();
  deepEqual(await moves(studio), "40");
});

studioTest("Back undoes the whole of a slow stroke", DESKTOP, async (studio, page) => {
  await studio.open("explore?size=15&solvers=bfs&from=1,7&to=13,7");
  await studio.press("Clear the field");
  const empty = await picture(studio);
  for (const y of [0, 4, 9]) {
    const place = await cell(studio, 15, 7, y);
    await page.mouse.move(place.x, place.y);
    if (y === 0) await page.mouse.down();
    await page.waitForTimeout(600);
  }
  await page.mouse.up();
  await page.goBack();
  await studio.settle();
  deepEqual(await picture(studio), empty);
  await studio.press("Redo");
  deepEqual(await moves(studio), "18");
});

studioTest("the Wall tool drags an end only from its own cell", DESKTOP, async (studio, page) => {
  for (const side of [51, 101]) {
    await studio.open(`explore?size=${side}&solvers=bfs&from=21,21&to=41,21`);
    await studio.press("Clear the field");
    const stroke = async (x: number) => {
      for (const y of [21, 25]) {
        const place = await cell(studio, side, x, y);
        await page.mouse.move(place.x, place.y);
        if (y === 21) await page.mouse.down();
      }
      await page.mouse.up();
      await studio.settle();
      return decodeURIComponent(page.url());
    };
    match(await stroke(23), /from=21,21/);
    match(await stroke(22), /from=21,21/);
    deepEqual(await moves(studio), "22");
    match(await stroke(21), /from=21,25/);
  }
  await studio.assertAccessible("explore-101");
});

studioTest("the race agrees with the table, and has the keys", DESKTOP, async (studio, page) => {
  const race = page.frameLocator("iframe");
  const endings = async () => {
    await race.locator("#play").waitFor();
    await studio.settle();
    await page.keyboard.press("End");
    await race.locator("strong:not(:empty)").last().waitFor();
    return await race.locator("strong").allTextContents();
  };
  await studio.open("explore?size=31&solvers=bfs,astar&diagonal=true");
  await studio.press("Clear the field");
  deepEqual(await moves(studio), "28");
  await studio.press("Race them");
  for (const ending of await endings()) match(ending, /^28 moves/);
  deepEqual(await page.getByLabel("Hand on the wall").count(), 0);
  for (const name of ["(bfs)", "(astar)"]) await page.getByLabel(name).click();
  await studio.settle();
  deepEqual([await studio.alert(), await page.getByLabel("(astar)").isChecked()], ["", true]);

  await studio.open("explore?size=15&solvers=astar&from=1,7&to=13,7");
  await studio.press("Clear the field");
  await studio.press(/^Water/);
  for (const x of [1, 13]) {
    await studio.swipe(await cell(studio, 15, x, 6), await cell(studio, 15, x, 7));
  }
  deepEqual((await counts(studio)).slice(0, 2), ["12", "16"]);
  await studio.press("Race them");
  match((await endings())[0], /16/);
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  studioTest(`both stacks stand by the race: ${name}`, device, async (studio, page) => {
    await studio.open("explore?size=15&seed=1");
    await studio.press("Stack");
    const race = page.frameLocator("iframe");
    await race.locator("#line-forth").click();
    await page.keyboard.press("End");
    deepEqual(await race.locator(".lesson h2").allTextContents(), ["recursive", "iterative"]);
    notEqual(await race.locator(".stack li").count(), 0);
    await studio.assertAccessible(`stack-${name}`);
    if (name === "phone") return;
    const frame = (await page.locator("iframe").boundingBox())!;
    for (const part of await race.locator(".stack, canvas").all()) {
      const { y, width, height } = (await part.boundingBox())!;
      assert(width > 250 && height > 100 && y + height < frame.y + frame.height);
    }
    await studio.press("Draw again");
    await page.locator(".sheet:focus").waitFor();
  });
}
