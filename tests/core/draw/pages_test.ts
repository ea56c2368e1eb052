/** What pages and pictures show, as a viewer draws them. */
import { assert, assertAlmostEquals, assertEquals, assertStringIncludes } from "@std/assert";
import { generate, generatePuzzle, solve, writeBook, writePuzzle } from "mazekit";
import { COLORS } from "../../../core/draw/design.ts";
import { omggif } from "../../../core/platform/libraries.ts";
import { LOOKS, REPLAY_COLOURS } from "../../../core/replay/replay.ts";
import { write, written } from "../../support/files.ts";
import { linesOf } from "../../support/mazes.ts";
import { maze, MemoryHost } from "../../support/memory_host.ts";
import { realTest } from "../../support/process.ts";
import {
  colourAt,
  isNear,
  patchOf,
  type View,
  viewPdf,
  viewPng,
  viewSvg,
} from "../../support/viewers.ts";

const A5_POINTS = 420;
const VIEWERS = {
  pdf: async (bytes: Uint8Array) => (await viewPdf(bytes))[0],
  svg: (bytes: Uint8Array) => viewSvg(bytes, A5_POINTS),
  png: (bytes: Uint8Array) => Promise.resolve(viewPng(bytes)),
};
const FORMATS = ["pdf", "svg", "png"] as const;
const isDark = (colour: number[]) => isNear(colour, COLORS.wall, 90);

/** The cells of a grid whose bottom row and sides are the lowest and widest ink of a view. */
function cellsIn(view: View, columns: number, rows: number) {
  const box = { left: Infinity, right: 0, bottom: 0 };
  patchOf(view, (colour, x, y) => {
    if (!isDark(colour)) return false;
    Object.assign(box, { left: Math.min(box.left, x), right: Math.max(box.right, x), bottom: y });
    return true;
  });
  const side = (box.right + 1 - box.left) / columns;
  const top = box.bottom + 1 - rows * side;
  const inks = {
    "#": COLORS.wall,
    " ": COLORS.paper,
    P: COLORS.path,
    S: COLORS.start,
    G: COLORS.goal,
  };
  const cellAt = (column: number, row: number) => {
    const colour = colourAt(view, box.left + (column + 0.5) * side, top + (row + 0.5) * side);
    return Object.entries(inks).find(([, ink]) => isNear(colour, ink))?.[0] ?? "?";
  };
  const cells = Array.from(
    { length: rows },
    (_, row) => Array.from({ length: columns }, (_, column) => cellAt(column, row)).join(""),
  );
  return { cells, top };
}

for (const format of FORMATS) {
  realTest(`a ${format} page shows each cell the right way up, below its title`, async () => {
    const solved = solve(generate({ width: 15, height: 11, seed: 4 })).maze;
    const { bytes } = await write(solved, { format, page: "a5", title: "Up" });
    const view = await VIEWERS[format](bytes);
    const { cells, top } = cellsIn(view, 15, 11);
    assertEquals(cells, linesOf(solved).map((row) => row.replaceAll(".", " ")));
    const title = patchOf(view, (colour, _, y) => y < top - 2 && isDark(colour));
    assert(title.count > 30);
    assertAlmostEquals(title.x, 0.5, 0.03);
  });
}

realTest("a puzzle shows no route, and its key the same one in every format", async () => {
  const puzzle = await generatePuzzle({ grid: "polar", width: 5, seed: 3 });
  const answer = puzzle.solve();
  assert(answer.solved);
  const routes = [];
  for (const format of FORMATS) {
    const [blank, key] = await Promise.all([puzzle, answer.puzzle].map(async (subject) => {
      const bytes = await written((stream) => writePuzzle(subject, stream, { format, page: "a5" }));
      return patchOf(await VIEWERS[format](bytes), (colour) => isNear(colour, COLORS.path));
    }));
    assertEquals([blank.count, key.count > 500], [0, true]);
    routes.push(key);
  }
  for (const { x, y } of routes) assert(Math.hypot(x - routes[0].x, y - routes[0].y) < 0.01);
});

realTest("round walls, labels and the two markers lie alike in every format", async () => {
  const puzzle = await generatePuzzle({ grid: "polar", width: 3, seed: 3 });
  const viewsWith = (options: object) =>
    Promise.all(FORMATS.map(async (format) =>
      VIEWERS[format](
        await written((stream) => writePuzzle(puzzle, stream, { format, page: "a5", ...options })),
      )
    ));
  const [pdf, ...others] = await viewsWith({ markers: "labels", lineWidth: 6, title: "Round" });
  for (const view of others) {
    const scale = view.width / pdf.width;
    const astray = patchOf(
      pdf,
      (colour, x, y) =>
        isDark(colour) && !isDark(colourAt(view, (x + 0.5) * scale, (y + 0.5) * scale)),
    );
    assert(astray.count < 0.12 * patchOf(pdf, isDark).count, String(astray.count));
  }
  for (const view of await viewsWith({ markers: "dots" })) {
    const [start, goal] = [COLORS.start, COLORS.goal].map((ink) =>
      patchOf(view, (colour) => isNear(colour, ink, 20))
    );
    assert(start.y < 0.4);
    assertAlmostEquals(goal.y, 0.5, 0.02);
  }
});

realTest("a book's headings rise through its levels, and keep within the margins", async () => {
  const options = { count: 3, seed: 1, page: "a5", difficulty: "kids..medium" };
  const pages = (await viewPdf(await written((stream) => writeBook(stream, options)))).slice(1, 4);
  assertEquals(pages.map(({ text }) => /Kids|Easy|Medium/.exec(text)?.[0]), [
    "Kids",
    "Easy",
    "Medium",
  ]);
  for (const page of pages) {
    assertEquals(patchOf(page, ([red], x) => red < 250 && x > page.width - 40).count, 0);
  }
});

realTest("a book shows routes on its keys alone, and each page says where its key is", async () => {
  const options = {
    count: 5,
    seed: 1,
    page: "a5",
    difficulty: "kids",
    title: "Five",
    markers: "none",
    lineWidth: 1,
  } as const;
  const pages = await viewPdf(await written((stream) => writeBook(stream, options)), 2);
  // A route is the only broad ink. Walls and letters are thinner.
  const hasRoute = (page: View) => {
    const around = [0, 2, 4].flatMap((right) => [0, 2, 4].map((down) => [right, down]));
    const isBroad = (_: number[], x: number, y: number) =>
      around.every(([right, down]) => colourAt(page, x + right, y + down)[0] < 220);
    return patchOf(page, isBroad).count > 300;
  };
  assertEquals(pages.slice(1).map(hasRoute), [false, false, false, false, false, true, true]);
  assertStringIncludes(pages[0].text, "Five");
  assertEquals(
    pages.slice(1).map(({ text }) => text.match(/(Maze|Answer|page) \d+/g)!.join(", ")),
    [
      ...[1, 2, 3, 4].map((number) => `Maze ${number}, page 7`),
      "Maze 5, page 8",
      "Answer 1, page 2, Answer 2, page 3, Answer 3, page 4, Answer 4, page 5",
      "Answer 5, page 6",
    ],
  );
});

realTest("a title stays text in an SVG and in a replay's page", async () => {
  const title = `</text></title><b a="&'">`;
  const { bytes, text } = await write(generate({ width: 9, height: 9, seed: 1 }), {
    format: "svg",
    title,
  });
  await viewSvg(bytes, 100);
  const host = new MemoryHost({ files: { "<b>&.txt": "S G" } });
  const page = (await maze("replay <b>&.txt -o a.html", host)).file("a.html");
  const contentOf = (document: string, tag: string) =>
    new RegExp(`<${tag}\\b[^>]*>([^<]*)</${tag}>`).exec(document)?.[1]
      .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));
  assertEquals([contentOf(text, "text"), contentOf(text, "title")], [title, title]);
  assertEquals([contentOf(page, "h1"), contentOf(page, "title")], ["<b>&.txt", "<b>&.txt"]);
});

realTest("a GIF's search grows from frame to frame, and ends on the whole route", async () => {
  const puzzle = generate({ width: 25, height: 25, seed: 3 });
  const host = new MemoryHost({ files: { "a.txt": String(puzzle) } });
  await maze("replay a.txt -a bfs -o a.gif", host);
  const reader = new (await omggif()).GifReader(host.disk.get("a.gif")!);
  const { width, height } = reader.frameInfo(0);
  const view = { width, height, data: new Uint8Array(4 * width * height) };
  const pixelsOf = (look: number) => {
    const wanted = [16, 8, 0].map((shift) => REPLAY_COLOURS[look] >> shift & 255);
    return patchOf(view, (colour) => isNear(colour, wanted, 0)).count;
  };
  const floors: number[] = [];
  for (let frame = 0; frame <= 100; frame++) {
    reader.decodeAndBlitFrameRGBA(frame, view.data);
    if (frame % 25 === 0) floors.push(pixelsOf(LOOKS.floor));
  }
  assert(floors.every((count, at) => at === 0 || count < floors[at - 1]), String(floors));
  const cell = pixelsOf(LOOKS.start);
  const result = solve(puzzle);
  assertEquals(pixelsOf(LOOKS.route) / cell, result.solved && result.moves - 1);
});
