/** What a book and its cover say and show, and what a printer would refuse. */
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { encode } from "fast-png";
import { COLORS } from "../../../core/draw/design.ts";
import { asCode } from "../../../core/messages/spelling.ts";
import { coverPaletteOf } from "../../../core/print/_cover_colours.ts";
import type { BookOptions } from "../../../core/print/options.ts";
import { planBook } from "../../../core/print/plan_book.ts";
import { maze } from "../../support/memory_host.ts";
import { realTest } from "../../support/process.ts";
import { colourAt, isNear, patchOf, textsOfPdf, viewPdf } from "../../support/viewers.ts";

const BOOK = "book -o b.pdf --cover c.pdf --count 2 --grid square --difficulty easy --seed 1";

const planned = (options: BookOptions) =>
  planBook({ count: 2, grid: "square", seed: 1, ...options }, { spell: asCode });

realTest("covers of different seeds differ in colour and maze, and show no route", async () => {
  for (const kind of [{ difficulty: "easy" }, { difficulty: "kids" }]) {
    const grounds: number[][] = [];
    const drawings = new Set<string>();
    for (const seed of [1, 2, 3]) {
      const { cover } = await planned({ ...kind, seed });
      const [view] = await viewPdf(await cover.pdf(), 0.5);
      const ground = colourAt(view, 1, 1);
      assert(grounds.every((other) => !isNear(ground, other, 30)));
      grounds.push(ground);
      drawings.add(cover.svg(1).replace(/#\w+/g, ""));
      assertEquals(patchOf(view, (colour) => isNear(colour, COLORS.path, 1)).count, 0);
    }
    assertEquals(drawings.size, 3);
  }
});

Deno.test("a cover's letters have a contrast of 4.5 on any colour", () => {
  const linear = (level: number) =>
    level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4;
  const light = ([red, green, blue]: readonly number[]) =>
    0.05 + 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  for (let seed = 0; seed < 4096; seed++) {
    const ground = [0, 4, 8].map((shift) => 17 * (seed >> shift & 15));
    const { ink, accents } = coverPaletteOf(seed, seed % 3 === 0, ground);
    for (const colour of [ink, ...accents]) {
      assert(Math.abs(Math.log(light(colour) / light(ground))) >= Math.log(4.5), `${ground}`);
    }
  }
});

realTest("a cover takes the seller's words and colour", async () => {
  const { host } = await maze(`${BOOK} --subtitle Second --blurb One\\nTwo --cover-color #FfE000`);
  const [cover] = await viewPdf(host.disk.get("c.pdf")!, 0.2);
  assertEquals(colourAt(cover, 1, 1), [255, 224, 0]);
  assertMatch(cover.text, /Second.*One\s+Two/s);
  assertStringIncludes((await textsOfPdf(host.disk.get("b.pdf")!))[0], "Second");
  assertStringIncludes((await maze(`${BOOK} --cover-color red`)).err, "six hexadecimal digits");
  assertStringIncludes((await maze("book -o b.pdf --blurb Hi")).err, "without --cover");
});

realTest("a book of one maze speaks of one", async () => {
  const wordsOf = async (count: number) => {
    const { interior, cover } = await planned({ count, perPage: 2 });
    return [await textsOfPdf(await interior.pdf()), await textsOfPdf(await cover.pdf())].join();
  };
  assertEquals((await wordsOf(1)).match(/harder|mazes|answers|every answer/i), null);
  assertStringIncludes(await wordsOf(4), "They get harder as you go");
});

realTest("only the first weave is explained, whether or not it has room to spare", async () => {
  for (const options of [{ difficulty: "easy" }, { difficulty: "medium", page: "9x5.8in" }]) {
    const { interior } = await planned({ ...options, grid: "weave" });
    const texts = await textsOfPdf(await interior.pdf());
    assertEquals(texts.map((text) => text.includes("has bridges")), [false, true, false, false]);
  }
});

realTest("a weave's key is a black line on pale ones, with no grey walls", async () => {
  const { interior } = await planned({ grid: "weave", difficulty: "hard" });
  const page = (await viewPdf(await interior.pdf(), 3))[3];
  const count = (from: number, to: number) =>
    patchOf(page, ([red]) => red >= from && red < to).count;
  assert(count(0, 60) > 2 * count(100, 180), `${count(0, 60)} ${count(100, 180)}`);
});

realTest("the spine has letters of 7 pt or none, and the author gives way first", async () => {
  const spineOf = async (count: number, author: string) => {
    const options = {
      count,
      author,
      title: "Zoo",
      blankBacks: true,
      keysPerPage: 6,
      page: "6x9in",
    };
    const { interior, cover } = await planned({ ...options, difficulty: "easy" });
    const [text] = await textsOfPdf(await cover.pdf());
    return [interior.pages, text.split("Zoo").length - 2, text.split("Bo").length - 2];
  };
  assertEquals(await spineOf(49, "Bo"), [110, 0, 0]);
  assertEquals(await spineOf(50, "Bo"), [112, 1, 1]);
  assertEquals(await spineOf(50, `Bo ${"and Mum ".repeat(24)}`), [112, 1, 0]);
});

realTest("a size that KDP does not cut gets a note, with no cover too", async () => {
  const { err } = await maze("book -o b.pdf --count 1 --grid square --page 11x8.5in");
  assertStringIncludes(err, "b.pdf: Amazon KDP would refuse pages of 11x8.5 in");
});

realTest("a picture under 300 ppi gets a note, and a finer one does not", async () => {
  const errFor = async (side: number) => {
    const data = new Uint8Array(side * side).fill(90);
    const files = { "p.png": encode({ width: side, height: side, data, channels: 1 }) };
    const flags = "--page 5x8in --cover-picture p.png --goal-icon p.png";
    return (await maze(`${BOOK} ${flags}`, { files })).err;
  };
  assertMatch(
    await errFor(50),
    /b.pdf: .* --goal-icon: it prints at \d+ ppi.*c.pdf: .* --cover-picture/s,
  );
  assertEquals((await errFor(1300)).match(/ppi/), null);
});
