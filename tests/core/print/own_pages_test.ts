/** A seller's own pages, blank backs, and whether each kind of PDF is sound. */
import { assert, assertAlmostEquals, assertEquals, assertStringIncludes } from "@std/assert";
import { degrees, PDFDocument, rgb } from "@cantoo/pdf-lib";
import { asCode } from "../../../core/messages/spelling.ts";
import { countPages, paginate } from "../../../core/print/_pagination.ts";
import { planBook } from "../../../core/print/plan_book.ts";
import { maze } from "../../support/memory_host.ts";
import { execute, granted, realTest } from "../../support/process.ts";
import { isNear, patchOf, textsOfPdf, viewPdf } from "../../support/viewers.ts";

const BOOK = "book -o b.pdf --count 3 --difficulty kids --grid square --page 6x9in --seed 1";

/** Four turns of a cropped page with a red mark near its lower left corner, and an empty page. */
async function ownPages(change?: (document: PDFDocument) => void) {
  const document = await PDFDocument.create();
  for (const angle of [0, 90, 180, -90]) {
    const page = document.addPage([900, 900]);
    page.setCropBox(100, 200, 200, 300);
    page.setRotation(degrees(angle));
    page.drawRectangle({ x: 110, y: 220, width: 20, height: 20, color: rgb(1, 0, 0) });
    page.drawRectangle({ x: 40, y: 220, width: 50, height: 50, color: rgb(1, 0, 0) });
  }
  document.addPage();
  change?.(document);
  return await document.save({ useObjectStreams: false });
}

realTest("own pages are turned, cropped and scaled, and count everywhere", async () => {
  const files = { "own.pdf": await ownPages() };
  const { host, out } = await maze(`${BOOK} --front own.pdf --back own.pdf --cover c.pdf --json`, {
    files,
  });
  const pages = await viewPdf(host.disk.get("b.pdf")!);
  assertEquals(pages.length, 16);
  const marks = [[0.1, 0.9], [0.1, 0.322], [0.9, 0.1], [0.9, 0.678]];
  for (const first of [1, 10]) {
    for (const [at, [x, y]] of marks.entries()) {
      const mark = patchOf(pages[first + at], (colour) => isNear(colour, [255, 0, 0]));
      assertAlmostEquals(mark.x, x, 0.01);
      assertAlmostEquals(mark.y, y, 0.01);
    }
  }
  const { page, keyPage } = JSON.parse(out.split("\n")[0]);
  assertEquals([page, keyPage], [7, 10]);
  assertStringIncludes(pages[6].text, "Answer on page 10");
  const ruleOn = (at: number) =>
    patchOf(pages[at], ([red], _, y) => red < 240 && y > 61 && y < 66).x;
  assert(ruleOn(6) > 0.5 && ruleOn(7) < 0.5, "the gutter is on the left of an odd page");
  const [cover] = await viewPdf(host.disk.get("c.pdf")!, 2);
  assertAlmostEquals(cover.width, 144 * (12.25 + 16 * 0.002252), 2);

  const options = { count: 1, seed: 1, back: files["own.pdf"] };
  const { interior } = await planBook(options, { spell: asCode });
  assertStringIncludes(interior.svg(5), "Your own back page 2");
});

realTest("own pages that cannot be printed are named, and nothing is written", async () => {
  const sound = await ownPages();
  const garbled = sound.slice();
  garbled[new TextDecoder("latin1").decode(sound).indexOf("stream\n") + 30] ^= 0x10;
  const causes: [Uint8Array | string, string][] = [
    ["Dear reader", "it is no PDF"],
    [sound.slice(0, -200), "the PDF is damaged: it is cut short"],
    [garbled, "the PDF is damaged: its packed data is garbled"],
    ["%PDF-1.7\nnothing\n%%EOF\n", "the PDF is damaged"],
    [
      await ownPages((pdf) => pdf.encrypt({ userPassword: "a", ownerPassword: "b" })),
      "the PDF is encrypted",
    ],
  ];
  for (const [file, cause] of causes) {
    const { err, host } = await maze(`${BOOK} --front own.pdf`, { files: { "own.pdf": file } });
    assertStringIncludes(err, `--front: ${cause}`);
    assertEquals(host.disk.size, 1);
  }
  const { err } = await maze(`${BOOK} --back b.pdf`, { files: { "b.pdf": sound } });
  assertStringIncludes(err, "it is also read");
});

realTest("form fields on own pages get a note", async () => {
  const own = await ownPages((pdf) => pdf.getForm().createTextField("a").addToPage(pdf.getPage(0)));
  const { err } = await maze(`${BOOK} --back own.pdf`, { files: { "own.pdf": own } });
  assertStringIncludes(err, "form fields on 1 page of --back are left out");
});

realTest("with --blank-backs each puzzle is on the right, and has nothing behind it", async () => {
  const { host } = await maze(`${BOOK} --blank-backs`);
  const texts = await textsOfPdf(host.disk.get("b.pdf")!);
  const headings = texts.slice(1).map((text) => /^\w+ \d|^$/.exec(text)![0]);
  assertEquals(headings, ["", "Maze 1", "", "Maze 2", "", "Maze 3", "", "Answer 1", ""]);
});

Deno.test("the count of pages is even, and is known before they are laid out", () => {
  for (let bits = 0; bits < 256; bits++) {
    const [copyright, frontPages, backPages, blank, pairs] = [0, 1, 2, 3, 4].map((at) =>
      bits >> at & 1
    );
    const count = 1 + (bits >> 5);
    const makeup = {
      perPage: 1 + pairs,
      hasCopyright: copyright === 1,
      frontPages,
      backPages,
      blankBacks: blank === 1,
    };
    const { length } = paginate({ width: 1, height: 1 }, count, makeup).contents;
    assertEquals([length % 2, length], [0, countPages(count, makeup)]);
  }
});

const hasQpdf = granted && await execute(["qpdf", "--version"], ".").then(() => true, () => false);

Deno.test("qpdf finds no fault in any kind of PDF", { ignore: !hasQpdf }, async () => {
  const folder = Deno.makeTempDirSync();
  const files = { "own.pdf": await ownPages() };
  const commands = [
    "book --count 3 --grid weave,polar --cover other.pdf",
    "book --count 2 --age 5 --theme sea --color --cover other.pdf",
    "book --count 1 --front own.pdf --back own.pdf --cover other.pdf --cover-picture own.pdf",
    "worksheets --count 2 --age 5 --color --keys other.pdf",
  ];
  try {
    for (const command of commands) {
      const { host } = await maze(`${command} --seed 1 -o one.pdf`, { files });
      for (const name of ["one.pdf", "other.pdf"]) {
        Deno.writeFileSync(`${folder}/${name}`, host.disk.get(name)!);
        const { status, out, err } = await execute(["qpdf", "--check", name], folder);
        assertEquals(status, 0, `${command}: ${out}${err}`);
      }
    }
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
});
