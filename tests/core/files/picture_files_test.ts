/** The files that `tracePicture` decodes: each kind, and each way to be damaged. */
import { assert, assertEquals, assertRejects } from "@std/assert";
import { crc32 } from "node:zlib";
import { generatePuzzle, MazeFormatError, tracePicture, writeBook, writePuzzle } from "mazekit";
import { sketch } from "../../../bench/pictures/photos.ts";
import { decodePicture } from "../../../core/image/codecs/any_picture.ts";
import { omggif } from "../../../core/platform/libraries.ts";
import { concat } from "../../../core/util/bytes.ts";
import { Random } from "../../../core/util/random.ts";
import { bytesOf, written } from "../../support/files.ts";
import { jpegOf, pngFile, TURNED_RIGHT } from "../../support/pictures.ts";
import { realTest, ROOT } from "../../support/process.ts";

const USUAL = { rooms: 12, pitch: 24, thickness: 3 };
const GREYS = { type: 0, depth: 8, colours: { "#": [0], ".": [255] } };
const stored = (name: string) => Deno.readFileSync(`${ROOT}/tests/stored/${name}`);

realTest("tracePicture reads a GIF and a WebP", async () => {
  for (const name of ["maze.gif", "maze.webp"]) {
    const { solved, endsBy, width } = await tracePicture(
      Deno.readFileSync(`${ROOT}/tests/stored/${name}`),
    );
    assertEquals([solved, endsBy, width], [true, "markers", 126]);
  }
});

realTest(
  "tracePicture refuses a damaged picture, and one past the limit before it decodes it",
  async () => {
    const file = jpegOf(sketch(USUAL).picture);
    const size = file.findIndex((byte, at) => byte === 0xff && file[at + 1] === 0xc0) + 5;
    const webp = Deno.readFileSync(`${ROOT}/tests/stored/maze.webp`);
    const gif = Deno.readFileSync(`${ROOT}/tests/stored/maze.gif`);
    for (
      const [bytes, message] of [
        [file.subarray(0, 3000), "cut short"],
        [file.with(size, 0x70).with(size + 2, 0x70), "limit of 50,000,000"],
        [file.with(size + 4, 9), "cannot be unpacked"],
        [webp.subarray(0, 90), "cut short"],
        [gif.with(7, 0x70).with(9, 0x70), "limit"],
        [gif.subarray(0, 60), "damaged"],
        [bytesOf("S G"), "no PNG"],
      ] as const
    ) await assertRejects(() => tracePicture(bytes), MazeFormatError, message);
  },
);

realTest("a GIF with one changed byte is decoded or refused, with nothing printed", async () => {
  const file = stored("maze.gif");
  const random = new Random(1);
  const { log } = console;
  const printed: unknown[] = [];
  let refused = 0;
  console.log = (text) => printed.push(text);
  try {
    for (let round = 0; round < 300; round++) {
      const changed = file.with(13 + random.below(file.length - 13), random.below(256));
      await decodePicture(changed, 1e6).catch((error) => {
        assert(error instanceof MazeFormatError, error);
        refused++;
      });
    }
  } finally {
    console.log = log;
  }
  assertEquals([printed, refused > 200], [[], true]);
});

realTest("a JPEG whose data ends early is refused, though it has its end marker", async () => {
  const file = jpegOf(sketch(USUAL).picture);
  const short = new Uint8Array([...file.subarray(0, file.length >> 1), 0xff, 0xd9]);
  await assertRejects(() => tracePicture(short), MazeFormatError, "ends early");
});

function markerIn(file: Uint8Array, code: number): number {
  return file.findIndex((byte, at) => byte === 0xff && file[at + 1] === code);
}

function inserted(file: Uint8Array, at: number, bytes: ArrayLike<number>): Uint8Array {
  return concat([file.subarray(0, at), Uint8Array.from(bytes), file.subarray(at)]);
}

realTest("stray bytes between a JPEG's segments change nothing", async () => {
  const file = jpegOf(sketch(USUAL).picture);
  const { colours } = await decodePicture(file, 1e6);
  for (
    const padded of [
      inserted(file, markerIn(file, 0xdb), [0, 0]),
      inserted(file, markerIn(file, 0xda), [7, 0xff, 0, 9]),
      inserted(file, file.length - 2, new Uint8Array(40)),
    ]
  ) assert((await decodePicture(padded, 1e6)).colours.every((one, at) => one === colours[at]));
});

realTest("a JPEG with coded data left over is damaged, with or without stray bytes", async () => {
  const whole = jpegOf(sketch(USUAL).picture);
  const middle = whole.length >> 1;
  const file = inserted(whole, middle, whole.subarray(middle - 2000, middle));
  for (const bytes of [file, inserted(file, markerIn(file, 0xdb), [0, 0])]) {
    await assertRejects(() => tracePicture(bytes), MazeFormatError, "garbled");
  }
});

realTest("an arithmetic-coded JPEG is refused by name", async () => {
  const file = jpegOf(sketch(USUAL).picture);
  const arithmetic = file.with(markerIn(file, 0xc0) + 1, 0xc9);
  await assertRejects(() => tracePicture(arithmetic), MazeFormatError, "is arithmetic-coded");
});

realTest("an animated GIF is not traced", async () => {
  const { GifWriter } = await omggif();
  const bytes: number[] = [];
  const writer = new GifWriter(bytes, 2, 1, { palette: [0, 0xffffff], loop: 0 });
  for (const frame of [[0, 1], [1, 0]]) {
    writer.addFrame(0, 0, 2, 1, Uint8Array.from(frame), { delay: 9, disposal: 1 });
  }
  writer.end();
  await assertRejects(() => tracePicture(Uint8Array.from(bytes)), MazeFormatError, "animated");
});

Deno.test("a PNG with a wrong checksum is refused, with or without spare rows", async () => {
  for (const claims of [[2, 3], [2, 2]] as [number, number][]) {
    const file = pngFile(["#.", ".#", "##"], { ...GREYS, claims });
    assertEquals((await decodePicture(file, 99)).height, claims[1]);
    const end = file.length - 16;
    file[end - 1] ^= 1;
    new DataView(file.buffer).setUint32(end, crc32(file.subarray(37, end)));
    await assertRejects(() => decodePicture(file, 99), MazeFormatError, "checksum");
  }
});

Deno.test("a strip of a picture is refused by its length, in pixels", async () => {
  const file = pngFile(["#".repeat(40_000)], GREYS);
  await assertRejects(() => tracePicture(file), MazeFormatError, "30,000 pixels a side");
});

Deno.test("a PNG is turned as its EXIF says", async () => {
  const file = pngFile(["#..", "..."], { ...GREYS, chunks: { eXIf: TURNED_RIGHT } });
  const { width, colours } = await decodePicture(file, 99);
  assertEquals([width, Array.from(colours, (colour) => colour & 1)], [2, [1, 0, 1, 1, 1, 1]]);
});

Deno.test("an animated WebP, a HEIC and an AVIF are refused by name", async () => {
  const padding = "\0".repeat(30);
  for (
    const [file, name] of [
      [`RIFF\x20\0\0\0WEBPVP8X\x0a\0\0\0\x02${padding}`, "animated"],
      [`\0\0\0\x18ftypheic${padding}`, "HEIC"],
      [`\0\0\0\x18ftypavif${padding}`, "AVIF"],
    ]
  ) await assertRejects(() => tracePicture(bytesOf(file)), MazeFormatError, name);
});

realTest("an SVG and a PDF are traced, at 150 dpi", async () => {
  const puzzle = await generatePuzzle({ width: 9, grid: "hex", seed: 1 });
  for (const format of ["svg", "pdf"] as const) {
    const file = await written((stream) => writePuzzle(puzzle, stream, { format, page: "letter" }));
    const { solved, width, height } = await tracePicture(file);
    assertEquals([solved, width, Math.round(height / 10)], [true, 1275, 165]);
  }
});

realTest("a page of a PDF is picked by its number", async () => {
  const book = await written((stream) =>
    writeBook(stream, { count: 2, seed: 1, difficulty: "kids" })
  );
  await assertRejects(() => tracePicture(book), MazeFormatError, "has 4 pages");
  assert((await tracePicture(book, { pdfPage: 3 })).solved);
  await assertRejects(() => tracePicture(book, { pdfPage: 99 }), RangeError, "no page 99");
});

realTest("an SVG is a mask by its shape, and loads nothing that it points to", async () => {
  const svg = (body: string) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${body}</svg>`;
  const corner = await generatePuzzle({ width: 10, mask: svg('<path d="M0 0h5v5h5v5H0z"/>') });
  assertEquals(corner.toJSON().rooms.length, 75);
  const linked = svg(`<image width="10" height="10" href="${ROOT}/tests/stored/png.png"/>`);
  const { colours } = await decodePicture(bytesOf(linked), 1e6);
  assertEquals(new Set(colours).size, 1);
});
