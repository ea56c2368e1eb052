/** What worksheets, children's books and covers show. */
import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { asCode } from "../../../core/messages/spelling.ts";
import { planBook } from "../../../core/print/plan_book.ts";
import { bindingNotes } from "../../../core/print/binding.ts";
import { pageSize } from "../../../core/draw/paper.ts";
import { distancesTo } from "../../../core/image/distances.ts";
import { maskOf, piecesOf } from "../../../core/image/pieces.ts";
import { maze } from "../../support/memory_host.ts";
import { realTest } from "../../support/process.ts";
import { colourAt, isNear, patchOf, type View, viewPdf } from "../../support/viewers.ts";

const isInk = ([red]: number[]) => red < 100;
const linesOf = (out: string) => out.trim().split("\n").map((line) => JSON.parse(line));

/** The ink of a page between its heading and its foot. */
const mazeOn = (page: View) =>
  patchOf(page, (colour, _, y) => isInk(colour) && y > 0.25 * page.height && y < 0.9 * page.height);

realTest(
  "each pupil gets a sheet with a name, a date, a caption and a maze of their own",
  async () => {
    const long = "Maria de los Angeles Guadalupe Fernandez-Montgomery de la Cruz y Borbon";
    const files = { "class.csv": `Name,Year\nAda,2\n\nZoë,2\n${long},2\n` };
    const { host, out } = await maze(
      "worksheets -o a.pdf --keys k.pdf --names class.csv --age 6 --theme animals --seed 1 --json",
      { files },
    );
    const pages = await viewPdf(host.disk.get("a.pdf")!);
    assertEquals(linesOf(out).map(({ name, page }) => [name, page]), [["Ada", 1], ["Zoë", 2], [
      long,
      3,
    ]]);
    for (const [at, name] of ["Ada", "Zoë", long].entries()) {
      for (const words of [name, "Name", "Date", "Help the"]) {
        assertStringIncludes(
          pages[at].text,
          words,
        );
      }
      const inMargin = (x: number) => x < 20 || x > pages[at].width - 20;
      assertEquals(patchOf(pages[at], (colour, x) => isInk(colour) && inMargin(x)).count, 0);
    }
    assertEquals(new Set(pages.map((page) => mazeOn(page).count)).size, 3);
    const [keys] = await viewPdf(host.disk.get("k.pdf")!);
    assertMatch(keys.text, /1.*Ada.*2.*Zoë.*3/s);
  },
);

realTest(
  "sheets are about equally hard, or with --same alike, and have no answer on them",
  async () => {
    const hardness = linesOf((await maze("worksheets -o a.pdf --seed 2 --json")).out)
      .map(({ difficulty }) => difficulty);
    assert(hardness.length === 30 && Math.max(...hardness) < 1.35 * Math.min(...hardness));

    const { host } = await maze("worksheets -o a.pdf --keys k.pdf --count 2 --same --seed 2");
    const [first, second] = await viewPdf(host.disk.get("a.pdf")!, 2);
    assertEquals(mazeOn(first), mazeOn(second));
    // A route is a grey line, wider than the soft edge of a wall.
    const routeOn = (page: View) =>
      patchOf(page, (colour, x, y) =>
        colour[0] > 60 && colour[0] < 200 &&
        [[1, 0], [0, 1], [1, 1]].every(([dx, dy]) =>
          colourAt(page, x + dx, y + dy)[0] === colour[0]
        )).count;
    const [key] = await viewPdf(host.disk.get("k.pdf")!, 2);
    assert(
      routeOn(key) > 500 && routeOn(key) > 5 * routeOn(first),
      `${routeOn(key)} ${routeOn(first)}`,
    );
  },
);

realTest("what cannot be printed is named, and nothing is written", async () => {
  const files = {
    "a.txt": "Ada\n李明\n",
    "m.png": new Uint8Array([137, 80, 78, 71, 13, 10, 26, 10, 0]),
  };
  const causes = {
    "worksheets --keys k.pdf --names a.txt": "李明",
    "worksheets --text {name}": "--names",
    "worksheets --keys o.pdf": "two PDFs",
    "book --mask m.png": "m.png",
    "book --cover c.pdf --goal-icon chese": '"cheese"',
    "book --age 2": "from 3",
    "book --age 5 --difficulty kids": "--age cannot be used with --difficulty",
  };
  for (const [command, cause] of Object.entries(causes)) {
    const { err, host } = await maze(`${command} -o o.pdf`, { files });
    assertStringIncludes(err, cause);
    assertEquals(host.disk.size, 2);
  }
});

realTest("a book for an age has its rooms, no weave, and no like outlines in a row", async () => {
  for (const [age, rooms] of [[3, 12], [5, 40], [8, 170]]) {
    for (const seed of [1, 2, 3]) {
      const { puzzles } = await planBook({ age, seed, count: 12 }, { spell: asCode });
      const middle = puzzles.map((puzzle) => puzzle.rooms).sort((a, b) => a - b)[6];
      assertAlmostEquals(middle, rooms, 0.3 * rooms);
      const outlines = puzzles.map(({ grid, shape }) =>
        grid === "polar" ? "circle" : shape ?? "box"
      );
      puzzles.forEach(({ grid, difficulty }, at) => {
        assert(grid !== "weave" && difficulty >= (puzzles[at - 1]?.difficulty ?? 0));
        assert(outlines[at] !== outlines[at - 1], `age ${age}, seed ${seed}: ${outlines}`);
      });
    }
  }
});

realTest("under 7, corridors are 10 mm wide even on a small page", async () => {
  const { host } = await maze(
    "worksheets -o a.pdf --age 6 --grid square --count 1 --page 5.5x7.5in --seed 1",
  );
  const [page] = await viewPdf(host.disk.get("a.pdf")!, 2);
  const gaps: number[] = [];
  for (let y = 0.45 * page.height; y < 0.65 * page.height; y += 7) {
    const row = Array.from(
      { length: page.width },
      (_, x) => isInk(colourAt(page, x, y)) ? "#" : " ",
    );
    gaps.push(...row.join("").trim().match(/ +/g)?.map((gap) => gap.length) ?? []);
  }
  const usual = gaps.sort((a, b) => a - b)[gaps.length >> 2];
  assert(usual / 2 / 72 * 25.4 >= 10, `${usual} pixels`);
});

realTest("a cover has its bleed, its spine and a clear space for the barcode", async () => {
  const book = "book -o b.pdf --cover c.pdf --page 6x9in --age 5 --seed 1 --title Zoo --author Bo";
  const { host } = await maze(
    `${book} --count 90 --paper cream --copyright Mine --keys-per-page 6`,
  );
  const pages = await viewPdf(host.disk.get("b.pdf")!, 0.1);
  assertEquals([pages[0].text.includes("Bo"), pages[1].text.includes("Mine")], [true, true]);
  const [cover] = await viewPdf(host.disk.get("c.pdf")!, 2);
  const inch = 144;
  assertAlmostEquals(cover.width, (12.25 + 0.0025 * pages.length) * inch, 1);
  assertAlmostEquals(cover.height, 9.25 * inch, 1);
  const inBarcode = (x: number, y: number) =>
    x > 3.875 * inch && x < 5.875 * inch - 1 && y > 7.675 * inch && y < 8.875 * inch - 1;
  const ground = colourAt(cover, 5 * inch, 8 * inch);
  assertEquals(
    patchOf(cover, (colour, x, y) => inBarcode(x, y) && !isNear(colour, ground, 2)).count,
    0,
  );
  assert(!isNear(colourAt(cover, 0, 0), [255, 255, 255]), "the colour runs into the bleed");

  const thin = await maze(`${book} --count 4`);
  assertStringIncludes(thin.err, "at least 24");
  const titlesOn = ({ text }: { text: string }) => text.split("Zoo").length;
  const [thinCover] = await viewPdf(thin.host.disk.get("c.pdf")!, 0.1);
  assertEquals(titlesOn(cover), titlesOn(thinCover) + 1);
});

Deno.test("the most pages depend on the size and the paper", () => {
  const limits = [["6x9in", 828, 776], ["a4", 780, 730], ["letter", 590, 550], [
    "8.5x8.5in",
    590,
    550,
  ], ["8.25x8.25in", 800, 750]] as const;
  for (const [size, white, cream] of limits) {
    for (const [paper, most] of [["white", white], ["cream", cream]] as const) {
      const counts = [23, 24, most, most + 1];
      const notes = counts.map((pages) => bindingNotes(pageSize(size), pages, paper).length);
      assertEquals(notes, [1, 0, 0, 1]);
    }
  }
});

realTest("a page says its dpi, tags its font, and notes what it cannot honour", async () => {
  const png = await maze("generate 9 --grid hex --page a5 --dpi 100 --scale 9 -o a.png");
  const bytes = png.host.disk.get("a.png")!;
  const at = new TextDecoder("latin1").decode(bytes).indexOf("pHYs");
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  assertEquals([view.getUint32(16), view.getUint32(at + 4)], [583, 3937]);
  assertStringIncludes(png.err, "--scale");
  assertMatch(
    (await maze("generate 5 --grid hex --title Hi -o a.pdf")).file("a.pdf"),
    /\/[A-Z]{6}\+Manrope/,
  );
  assertStringIncludes((await maze("generate 150 --grid square -o a.pdf")).err, "pencil");
});

realTest("under 7, the narrowest place of a shape is 7 mm wide on paper", async () => {
  const zoom = 3;
  for (const shape of ["heart", "fish", "star"]) {
    const line =
      `worksheets -o a.pdf --age 5 --shape ${shape} --caption Go --page 7x10in --count 3 --seed 1 --json`;
    const { host, out } = await maze(`${line} --markers none`);
    const grids = out.trim().split("\n").map((text) => JSON.parse(text).grid);
    assert(grids.includes("fitted"));
    for (const page of await viewPdf(host.disk.get("a.pdf")!, zoom)) {
      const ink = maskOf(page, (at) => isInk(colourAt(page, at % page.width, at / page.width | 0)));
      const distances = distancesTo(ink, 1);
      const spaceFor = (radius: number) => maskOf(page, (at) => distances[at] >= radius);
      const { labels } = piecesOf(spaceFor(3.5 / 25.4 * 72 * zoom - 1), false);
      // Both openings are open, so all that is wide enough for a room hangs together with the margin.
      const rooms = spaceFor(4.5 / 25.4 * 72 * zoom).pixels;
      const regions = new Set(labels.filter((_, at) => rooms[at] === 1));
      assertEquals(regions.size, 1, shape);
    }
  }
});
