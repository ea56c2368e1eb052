import assert, { deepEqual, doesNotMatch, match, notEqual } from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Locator, Page } from "playwright-core";
import { DESKTOP, PHONE, type Studio, studioTest } from "./studio.ts";

async function visit(studio: Studio, view: string) {
  await studio.page.getByRole("link", { name: view, exact: true }).click();
  await studio.settle();
}

async function reload(studio: Studio) {
  await studio.page.reload();
  await studio.settle();
}

async function savedBytes(studio: Studio, button: string) {
  return Buffer.from(Deno.readFileSync(await studio.save(button)));
}

function picture(studio: Studio, name: string, body: string) {
  const path = `${studio.folder}/${name}.svg`;
  Deno.writeTextFileSync(
    path,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">${body}</svg>`,
  );
  return path;
}

const disc = (fill: string, radius = 8) => `<circle cx="10" cy="10" r="${radius}" fill="${fill}"/>`;
const menu = (page: Page, label: string) => page.getByLabel(label, { exact: true });

studioTest(
  "28 sheets and their seed survive Make, a reload and Back",
  DESKTOP,
  async (studio, page) => {
    await studio.open("print");
    await studio.fill("How many", "28");
    await studio.press("Other mazes");
    await studio.press("Next page");
    const sheet = await studio.drawing();
    const answers = await savedBytes(studio, "Save answers");
    for (const goBack of [() => page.goBack(), () => visit(studio, "Print")]) {
      await visit(studio, "Make");
      await reload(studio);
      await goBack();
      await studio.settle();
      match(await studio.status(), /28 sheets/);
      deepEqual(await studio.drawing(), sheet);
    }
    assert(answers.equals(await savedBytes(studio, "Save answers")));
    await studio.assertAccessible("print-class");
  },
);

studioTest("a link's count holds against remembered names", DESKTOP, async (studio, page) => {
  await studio.open("print");
  await studio.fill("Names", "Ada\nBo");
  match(await studio.status(), /2 sheets/);
  for (const [query, sheets] of [["count=5", /5 sheets/], ["sheets=count", /30 sheets/]] as const) {
    await studio.open(`print?seed=1&${query}`);
    match(await studio.status(), sheets);
  }
  await page.getByLabel("A sheet for each name").check();
  await reload(studio);
  match(await studio.status(), /2 sheets/);
});

studioTest("Worksheets and Answers at once save both", DESKTOP, async (studio, page) => {
  await studio.open("print?seed=1&count=8");
  const names: string[] = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await page.evaluate(`document.querySelectorAll(".actions button").forEach((b) => b.click())`);
  await page.waitForEvent("download", () => names.length === 2);
  deepEqual(names, ["worksheets.pdf", "answers.pdf"]);
});

studioTest(
  "a list in Windows-1252 opens, and its first names are mazes",
  PHONE,
  async (studio, page) => {
    await studio.open("print");
    const path = `${studio.folder}/class.csv`;
    Deno.writeFileSync(path, Buffer.from("Name\nZoë Adams\nRené Li\n", "latin1"));
    await studio.upload("Open a class list", path);
    match(await studio.alert(), /line 2 .*Choose the list's “Alphabet”/);
    await studio.assertAccessible("print-alphabet");
    await studio.button("Read it as Western European").tap();
    await studio.settle();
    deepEqual(await menu(page, "Names").inputValue(), "Zoë Adams\nRené Li");
    await menu(page, "Alphabet").selectOption("Cyrillic");
    await studio.settle();
    match(await menu(page, "Names").inputValue(), /^Zoл/);
    await menu(page, "Alphabet").selectOption("Western European");
    await page.getByLabel("Each child's name is the maze").tap();
    await studio.button("Colour").tap();
    await studio.settle();
    await studio.assertAccessible("print-names");
    match(await studio.text("code"), /--color .*--text '\{first\}'/);
    await studio.assertSameBytes("Save worksheets", "Save answers");
  },
);

studioTest("Print offers nothing that it would refuse", DESKTOP, async (studio, page) => {
  await studio.open("print?seed=1&count=2&level=9&page=a4");
  await studio.unfold("Shapes and patterns");
  await page.getByLabel("Bridges").check();
  await menu(page, "Level").selectOption("6");
  await studio.settle();
  deepEqual([await studio.alert(), await page.getByLabel("Bridges").count()], ["", 0]);
  await studio.fill("How many", "1500");
  deepEqual(await studio.alert(), "Type a whole number from 1 to 1,000.");

  await studio.open("print?seed=1&count=2&level=expert&page=a5");
  assert(await studio.button("Save worksheets").isDisabled());
  await studio.button("Use Hard").waitFor();
  await studio.assertAccessible("print-too-large");
  await studio.press("Use Hard");
  deepEqual(await studio.alert(), "");
  match(await studio.text("option:disabled"), /Expert \(does not fit\)/);
});

studioTest(
  "a book takes many pictures, and keeps them past eight more",
  PHONE,
  async (studio, page) => {
    await studio.open("print?seed=1&kind=book&count=3&level=8");
    await studio.unfold("Shapes and patterns");
    const chooser = page.waitForEvent("filechooser");
    await studio.button("Add pictures").tap();
    await (await chooser).setFiles([
      picture(studio, "clear", disc("white")),
      picture(studio, "night", `<rect width="20" height="20"/>${disc("white")}`),
      picture(studio, "dot", disc("black", 5)),
      picture(studio, "spare", disc("red")),
    ]);
    await studio.settle();
    await studio.press("Remove spare.png");
    await studio.press("Invert dot.png");
    deepEqual(await studio.alert(), "");
    await studio.assertAccessible("print-pictures");
    await studio.assertSameBytes("Save book");
    const names = await page.locator(".own-shape span").allTextContents();
    const middleAndCorner = (name: string) => {
      const path = `${studio.folder}/shape-${names.indexOf(name) + 1}.txt`;
      const rows = Deno.readTextFileSync(path).split("\n");
      return rows[150][150] + rows[5][5];
    };
    deepEqual(["clear.png", "night.png", "dot.png"].map(middleAndCorner), ["#.", "#.", ".#"]);

    const book = await savedBytes(studio, "Save book");
    await visit(studio, "Make");
    await studio.press("Picture");
    for (let nth = 0; nth < 10; nth++) {
      await studio.upload("Choose a picture", picture(studio, `other${nth}`, disc("black")));
    }
    await reload(studio);
    await visit(studio, "Print");
    assert(book.equals(await savedBytes(studio, "Save book")));
  },
);

studioTest("a book has its cover's options and one's own pages", DESKTOP, async (studio, page) => {
  await studio.open("make");
  const own = await studio.save("Save PDF");
  await studio.open("print?seed=1&count=4&theme=dinosaurs&color=true");
  await studio.press("A book");
  await studio.unfold("The cover");
  await studio.fill("Subtitle", "For Bo");
  await studio.fill("Text on the back", "One\nTwo\\nThree");
  await page.getByLabel("Choose its colour").press("Space");
  await studio.fill("The cover's colour", "#aa2244");
  match(await studio.drawing(), /#aa2244/);
  await studio.assertAccessible("print-cover");
  const cover = await studio.drawing();
  await studio.upload(
    "Choose a cover picture",
    await page.screenshot({ type: "jpeg" }).then((bytes) => {
      Deno.writeFileSync(`${studio.folder}/photo.jpg`, bytes);
      return `${studio.folder}/photo.jpg`;
    }),
  );
  notEqual(await studio.drawing(), cover);
  match(await studio.text(".note"), /Front cover.*ppi/);
  await studio.unfold("Your own pages");
  await studio.upload("Choose a PDF for the front", `${studio.folder}/photo.jpg`);
  match(await studio.alert(), /Cannot use “Your pages before the mazes”: it is no PDF/);
  await studio.upload("Choose a PDF for the front", own);
  await studio.upload("Choose a PDF for the back", own);
  await studio.unfold("Paper and layout");
  await page.getByLabel("Leave the back of each maze blank").press("Space");
  await reload(studio);
  match(await studio.status(), /4 mazes on 12 pages/);
  match(await studio.text("code"), /--subtitle 'For Bo'.*--front front.pdf --back back.pdf/s);
  doesNotMatch(await studio.text(".note"), /--/);
  await studio.assertAccessible("print-cover-picture");
  await studio.assertSameBytes("Save book", "Save cover");
});

studioTest("keys alone make a maze and a class's sheets", DESKTOP, async (studio, page) => {
  const tabTo = async (target: Locator, key = "Enter") => {
    for (let tabs = 0; await target.and(page.locator(":focus")).count() === 0; tabs++) {
      assert(tabs < 120, `Tab never reaches ${target}`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press(key);
    await studio.settle();
  };
  const saved = async (button: string) => {
    const saving = page.waitForEvent("download");
    await tabTo(studio.button(button));
    return (await saving).suggestedFilename();
  };
  await studio.open("");
  await tabTo(studio.button("More"));
  await studio.assertAccessible("make-shapes");
  await tabTo(studio.button("Diamond"));
  await tabTo(studio.button("Pebbles"));
  await reload(studio);
  await page.goBack();
  await studio.settle();
  match(await studio.text("code"), /--grid fitted --shape diamond/);
  deepEqual(await saved("Save PDF"), "maze.pdf");

  await tabTo(page.getByRole("link", { name: "Print" }));
  await tabTo(menu(page, "Names"), "A");
  await tabTo(page.getByLabel("Each child's name is the maze"), "Space");
  await reload(studio);
  match(await studio.text("code"), /--text '\{first\}'/);
  deepEqual(await saved("Save worksheets"), "worksheets.pdf");
});
