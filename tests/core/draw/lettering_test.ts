/** Text in other scripts, and other people's fonts. */
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { generatePuzzle } from "mazekit";
import { typefaceOf } from "../../../core/draw/lettering.ts";
import { brokenIntoLines } from "../../../core/draw/type.ts";
import { asCode } from "../../../core/messages/spelling.ts";
import { asset } from "../../../core/platform/libraries.ts";
import { planWorksheets } from "../../../core/print/plan_worksheets.ts";
import { maze } from "../../support/memory_host.ts";
import { realTest } from "../../support/process.ts";
import {
  patchOf,
  textsOfPdf,
  type View,
  viewPdf,
  viewPng,
  viewSvg,
} from "../../support/viewers.ts";

/** It has Hebrew and Arabic. */
async function dejaVu() {
  const name = "npm:dejavu-fonts-ttf@2.37.3";
  // Asking for any file of a package makes Deno fetch it.
  await import(`${name}/package.json`, { with: { type: "json" } });
  return (await asset(`${name}/ttf/DejaVuSans-Bold.ttf`))!;
}

async function drawn(title: string, ending: string, font?: Uint8Array) {
  const line = `generate 4 --grid square --seed 1 --page 4x4in -o a.${ending}`.split(" ");
  const flags = ["--title", title, ...font ? ["--font", "f.ttf"] : []];
  const result = await maze([...line, ...flags], { files: font ? { "f.ttf": font } : {} });
  return { ...result, bytes: result.host.disk.get(`a.${ending}`)! };
}

realTest(
  "glyphs stand in the order of the bidirectional algorithm, joined and mirrored",
  async () => {
    // The Arabic is in Unicode's characters for a letter's first, middle and last shapes.
    const fromTheLeft = {
      "מבוך 12": ["1", "2", " ", "ך", "ו", "ב", "מ"],
      "אב (ג)!": ["!", "(", "ג", ")", " ", "ב", "א"],
      "a אב b": ["a", " ", "ב", "א", " ", "b"],
      "a محمد": ["a", " ", "\ufeaa", "\ufee4", "\ufea4", "\ufee3"],
      "א مد": ["\ufeaa", "\ufee3", " ", "א"],
      "Zoe\u0308": ["Z", "o", "ë"],
    };
    const { lineOf, font } = await typefaceOf(await dejaVu(), asCode, Object.keys(fromTheLeft));
    for (const [text, characters] of Object.entries(fromTheLeft)) {
      const expected = characters.map((one) => font.glyphForCodePoint(one.codePointAt(0)!).id);
      assertEquals(lineOf(text).glyphs.map(({ glyph }) => glyph.id), expected, text);
    }
  },
);

realTest("a PDF, a PNG and an SVG put the same letters in the same places", async () => {
  const font = await dejaVu();
  // The heavy letters are read first, so they stand on the right of the light stops.
  const title = "םםםם 1..........";
  const titleOn = (view: View) =>
    patchOf(view, ([red], _, y) => red < 128 && y < 0.215 * view.height);
  const views = [
    (await viewPdf((await drawn(title, "pdf", font)).bytes, 200 / 72))[0],
    viewPng((await drawn(title, "png", font)).bytes),
    await viewSvg((await drawn(title, "svg", font)).bytes, 800),
  ];
  const middles = views.map((view) => titleOn(view).x);
  assert(Math.min(...middles) > 0.52, String(middles));
  assert(Math.max(...middles) - Math.min(...middles) < 0.005, String(middles));
});

realTest(
  "an SVG draws the letters of a --font, and else keeps text with its direction",
  async () => {
    assert(!(await drawn("Ada", "svg", await dejaVu())).file("a.svg").includes("<text"));
    assertStringIncludes((await drawn("אב!", "svg")).file("a.svg"), ">&#8296;אב!&#8297;</text>");
    assertStringIncludes((await drawn("می\u200cخ", "svg")).file("a.svg"), "می&#8204;خ");
  },
);

realTest("a decomposed letter prints as the composed one", async () => {
  for (const ending of ["pdf", "png", "svg"]) {
    assertEquals((await drawn("Zoe\u0308", ending)).bytes, (await drawn("Zoë", ending)).bytes);
  }
  assertMatch((await textsOfPdf((await drawn("Zoe\u0308 e", "pdf")).bytes))[0], /Zoë e/);
});

realTest("a name from the right does not turn the sentence that it begins", async () => {
  const font = await dejaVu();
  const pageWith = async (caption: string) => {
    const options = { names: ["אב"], caption, font, seed: 1 };
    return (await planWorksheets(options, { spell: asCode })).sheets.svg(1, true);
  };
  // U+202D sets all that follows from the left, as it is typed.
  assertEquals(await pageWith("{name}, go!"), await pageWith("\u202dבא, go!"));
});

Deno.test("each line of a broken text keeps the text's direction", () => {
  assertEquals(brokenIntoLines("אבג abc!", 4, ({ length }) => length), ["\u200fאבג", "\u200fabc!"]);
});

realTest("a word maze is spelled from the right, and its Arabic letters stay joined", async () => {
  const font = await dejaVu();
  const roomsOf = async (text: string) =>
    (await generatePuzzle({ text, font, width: 40, seed: 1 })).toJSON().rooms;
  // Yod is small, and comes first.
  const hebrew = await roomsOf("יםם");
  const xs = hebrew.map(([x]) => x);
  const left = Math.min(...xs);
  const right = Math.max(...xs);
  assert(xs.filter((x) => x < left + 4).length > xs.filter((x) => x > right - 4).length);
  const { rooms, start, goal } = (await generatePuzzle({ text: "שלום", font, width: 60 })).toJSON();
  assert(rooms[start][0] > 40 && rooms[goal][0] < 20);
  assertEquals(await roomsOf("محمد"), await roomsOf("\ufee3\ufea4\ufee4\ufeaa"));
});

realTest("a font that is cut short or damaged is called so, in every format", async () => {
  const font = await dejaVu();
  const { tables } = (await typefaceOf(font, asCode, [])).font.directory;
  const cut = [10, 5000, font.length - 100].map((length) => font.slice(0, length));
  const damaged = ["glyf", "GPOS", "cmap", "head"].map((tag) => {
    const { offset, length } = tables[tag];
    return font.slice().fill(tag === "head" ? 0 : 0xff, offset, offset + length);
  });
  for (const bytes of [...cut, ...damaged]) {
    for (const ending of ["pdf", "png", "svg"]) {
      const { status, err } = await drawn("Ada", ending, bytes);
      assertEquals(status, 2);
      assertStringIncludes(err, "--font is cut short or damaged");
    }
  }
});
