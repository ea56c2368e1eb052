import assert, { deepEqual, doesNotMatch, match, notEqual } from "node:assert/strict";
import { output, ROOT } from "./browsers.ts";
import { ADDRESS, DESKTOP, PHONE, studioTest } from "./studio.ts";

const TRICK = `</text></svg><img src=x onerror=alert(1)> 'a' & "b"`;

studioTest(
  "Make opens on a maze, follows Back and a reload, and saves what its commands make",
  DESKTOP,
  async (studio, page) => {
    assert(Deno.statSync(new URL(ADDRESS)).size <= 4e6);
    await studio.open("");
    match(await studio.status(), /\d+ rooms/);
    const first = await studio.drawing();
    await studio.press("Rocket");
    await studio.press("Squares");
    const rocket = await studio.drawing();
    notEqual(rocket, first);
    await page.reload();
    await studio.settle();
    deepEqual(await studio.drawing(), rocket);
    await page.goBack();
    await page.goBack();
    await studio.settle();
    deepEqual(await studio.drawing(), first);

    await studio.unfold("Title and paper");
    await studio.fill("Title", TRICK);
    await studio.fill("Caption", "-- go --");
    deepEqual([await studio.text(".sheet text"), await page.locator("img").count()], [
      `${TRICK}|-- go --`,
      0,
    ]);
    await studio.assertSameBytes("Save PDF", "Save PNG", "Save SVG");
    await page.getByLabel("Answer").check();
    await studio.settle();
    await studio.assertSameBytes("Save PDF", "Save SVG");

    await page.pdf({ path: `${studio.folder}/printed.pdf` });
    match(studio.shell("maze trace printed.pdf --json || true"), /^\{/);
  },
);

studioTest("an end goes where one points, by mouse or by keys", DESKTOP, async (studio, page) => {
  await studio.open("make?shape=box&grid=square&across=11&seed=1&startIcon=&goalIcon=");
  await studio.unfold("Start and finish");
  await studio.press("Point at the start");
  const left = await studio.at(0.01, 0.5);
  await page.mouse.click(left.x, left.y);
  await studio.button("Point at the finish").focus();
  await page.keyboard.press("Enter");
  await studio.settle();
  await page.keyboard.press("Enter");
  assert(await page.evaluate(`document.activeElement.ariaLabel === "Point at the finish"`));
  await studio.press(/^Icon at the finish/);
  await page.getByRole("dialog").getByRole("button", { name: "Rocket" }).first().click();
  await studio.settle();
  await studio.save("Save PNG");
  const { start, goal, rooms } = JSON.parse(studio.shell("maze convert maze.png - --format json"));
  deepEqual([rooms[start], rooms[goal]], [[0.5, 5.5], [5.5, 5.5]]);
  match(page.url(), /goalIcon=rocket/);
});

studioTest(
  "a finger paints a shape, and a picture or a word is one too",
  PHONE,
  async (studio, page) => {
    await studio.open("make?seed=1&grid=square");
    await studio.button("Paint").tap();
    await page.locator(".painting").scrollIntoViewIfNeeded();
    const on = (x: number, y: number) => studio.at(x, y, ".painting .sheet");
    await studio.swipe(
      await on(0.1, 0.1),
      await on(0.1, 0.9),
      await on(0.9, 0.9),
      await on(0.1, 0.1),
    );
    await studio.assertSameBytes("Save SVG");
    const rows = Deno.readTextFileSync(`${studio.folder}/shape.txt`).split("\n");
    match(rows[16], /^\.+#{13,19}\.+$/);

    await studio.press("Picture");
    const ring =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><ellipse cx="10" cy="5" rx="9" ry="4"/></svg>';
    Deno.writeTextFileSync(`${studio.folder}/egg.svg`, ring);
    await studio.upload("Choose a picture", `${studio.folder}/egg.svg`);
    const egg = await studio.drawing();
    await studio.assertSameBytes("Save SVG");
    await studio.upload("Choose a picture", `${ROOT}/README.md`);
    match(await studio.alert(), /README.md is not a picture/);
    await page.reload();
    await studio.settle();
    deepEqual(await studio.drawing(), egg);

    await studio.press("Word");
    await studio.fill("Your word (capitals read best)", "ADA\nBO");
    const word = await studio.drawing();
    await studio.assertSameBytes("Save PNG", "Save PDF");
    await studio.fill("Your word (capitals read best)", "迷");
    match(await studio.alert(), /no "迷".*Your own font/);
    deepEqual(await studio.drawing(), word);
    for (const name of ["Save PDF", "Save PNG", "Save SVG", "Print this maze"]) {
      assert(await studio.button(name).isDisabled(), name);
    }
    await studio.assertAccessible("make-refused");
    await studio.press("Undo");
    deepEqual([await studio.alert(), await studio.drawing()], ["", word]);
  },
);

studioTest("a mangled address is named, and the work in hand is kept", DESKTOP, async (studio) => {
  await studio.open("make?seed=7&grid=polar&rooms=100");
  const drawing = await studio.drawing();
  await studio.open("make?seed=7&grid=<b>&rooms=1e99");
  match(await studio.alert(), /could not be read: the pattern, the size\./);
  deepEqual(await studio.drawing(), drawing);
  await studio.open("%E0%A4%A");
  match(await studio.alert(), /which page/);
  await studio.press("Carry on");
  deepEqual([await studio.alert(), await studio.drawing()], ["", drawing]);
  await studio.open("make?shape=picture&picture=gone");
  match(await studio.text(".note"), /Choose the picture again/);
});

studioTest(
  "Print leafs through a class's sheets and a book, and saves their PDFs",
  DESKTOP,
  async (studio, page) => {
    await studio.open("print?seed=3");
    Deno.writeTextFileSync(`${studio.folder}/class.csv`, "Name;Year\nAda;1\n<b>Bo</b>;1\nZoë;1\n");
    await studio.upload("Open a class list", `${studio.folder}/class.csv`);
    await studio.press("Next page");
    match(await studio.text(".sheet text"), /<b>Bo<\/b>/);
    assert(!page.url().includes("Ada"));
    await page.reload();
    await studio.settle();
    match(await studio.status(), /3 sheets/);
    await studio.assertSameBytes("Save worksheets", "Save answers");
    await studio.fill("Names", "Ada\nBo");
    await page.getByLabel("Each child's name is the maze").check();
    await studio.settle();
    await studio.assertSameBytes("Save worksheets");

    await studio.press("A book");
    await studio.fill("How many", "6");
    await studio.fill("Title", "Zoo");
    await page.getByLabel("Rising to").selectOption("8");
    await studio.press("Book");
    match(await studio.text(".sheet text"), /Zoo/);
    match(await studio.text(".note"), /at least 24/);
    await studio.assertSameBytes("Save book", "Save cover");

    await studio.fill("How many", "900");
    match(await studio.alert(), /from 1 to 661/);
    await page.getByLabel("How many").fill("600");
    await page.waitForSelector("progress[value]");
    await studio.press("Stop");
    match(await studio.alert(), /Stopped/);
    await studio.press("Undo");
    match(await studio.status(), /6 mazes/);
  },
);

studioTest(
  "the size, the loops and the corridors are those that were chosen",
  DESKTOP,
  async (studio, page) => {
    await studio.open("make?shape=box&grid=square&seed=1");
    await page.getByLabel("Size").press("Home");
    await studio.settle();
    match(await studio.status() + await studio.text(".legend"), /^12 rooms.*for age 3/);
    await studio.unfold("More choices");
    await studio.fill("Rooms across", "999");
    match(await studio.alert(), /from 1 to 150/);
    await studio.fill("Rooms across", "12");
    await page.getByLabel("Corridors").selectOption("prim");
    await page.getByLabel("Loops").press("End");
    await studio.settle();
    await studio.save("Save PNG");
    const { rooms, deadEnds } = JSON.parse(studio.shell("maze inspect maze.png --json"));
    deepEqual([rooms, deadEnds], [144, 0]);
    match(await studio.text("code"), /--algorithm prim/);
  },
);

studioTest(
  "a PDF and a print are on the paper that was just chosen",
  DESKTOP,
  async (studio, page) => {
    const paperOf = (path: string) => output("pdfinfo", path).match(/^Page(s| size):.*/gm)!.join();
    await studio.open("make?seed=1&page=a4&rooms=5000&grid=organic");
    await studio.unfold("Title and paper");
    const saving = page.waitForEvent("download");
    await page.evaluate(`(async () => {
    const menu = document.querySelector("option[value=a5]").parentElement;
    menu.value = "a5";
    menu.dispatchEvent(new Event("change"));
    await new Promise((resolve) => setTimeout(resolve));
    document.querySelector("[aria-label='Save PDF']").click();
  })()`);
    match(paperOf(await (await saving).path()), / 1,.* 4(19|20)\S* x 59[45]/);

    const path = `${studio.folder}/printed.pdf`;
    await studio.open("make?seed=1&page=a5");
    await page.pdf({ path, preferCSSPageSize: true });
    match(paperOf(path), / 1,.* 4(19|20)\S* x 59[45]/);
    await page.evaluate(
      `void (print = () => document.title = document.querySelector(".bar p").textContent)`,
    );
    await page.evaluate(`(async () => {
    [...document.querySelectorAll(".tiles button")].find((b) => b.textContent === "Word").click();
    await new Promise((resolve) => setTimeout(resolve));
    document.querySelector("[aria-label='Print this maze']").click();
  })()`);
    await studio.settle();
    deepEqual(await page.title(), await studio.text(".bar p"));
    await page.pdf({ path, preferCSSPageSize: true });
    match(paperOf(path), / 1,.* 59[45]\S* x 4(19|20)/);
  },
);

studioTest(
  "Make offers the corridors that a shape can have, and line art",
  PHONE,
  async (studio) => {
    await studio.open("");
    await studio.assertAccessible("make-first");
    await studio.open("make?seed=1&shape=box&grid=square&algorithm=eller");
    await studio.button("Kitten").tap();
    await studio.button("Pebbles").tap();
    await studio.settle();
    deepEqual(await studio.alert(), "");
    doesNotMatch(await studio.text("option"), /Eller/);
    const coloured = await studio.drawing();
    await studio.button("Line art").tap();
    await studio.settle();
    notEqual(await studio.drawing(), coloured);
    await studio.assertAccessible("make-line-art");
    await studio.assertSameBytes("Save PDF", "Save PNG", "Save SVG");
  },
);
