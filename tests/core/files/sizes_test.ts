/** The same rows mean the same in a small file and in a large one. */
import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { generate, MazeFormatError } from "mazekit";
import { read } from "../../support/files.ts";
import { linesOf, mapCells, seeded } from "../../support/mazes.ts";

type Change = (rows: string[]) => string[];

/** Changes the last row of rooms, which in a large file lies far past its beginning. */
const late = (change: (row: string) => string): Change => (rows) =>
  rows.with(-2, change(rows.at(-2)!));
const lateRoom = (symbol: string) => late((row) => row.slice(0, -2) + symbol + row.slice(-1));

const CHANGES: Change[] = [
  (rows) => rows,
  ...[..."EG*?S\t"].map(lateRoom),
  late((row) => row.slice(0, -3)),
  late((row) => `${row}  `),
  late((row) => `${row}\n`),
  late((row) => `// nearly there\n${row}`),
  (rows) => [...rows, "", "Made by class five"],
  (rows) => [...rows, "Good luck"],
  (rows) => ["```", ...rows, "```", "Good luck"],
  (rows) => [...rows, "", ...rows],
];

const SYMBOLS = ["# ", "#.", "X.", "* ", "█ ", "10"];

/** What became of a file, with the counts and the lines that its height decides left out. */
async function outcome(file: string) {
  const general = (text: string) => text.replace(/\d[\d,]*/g, "N");
  try {
    const { rows, format, notes } = await read(file);
    return { format, notes: general(notes), last: rows.at(-2)!.slice(-2) };
  } catch (error) {
    if (!(error instanceof MazeFormatError)) throw error;
    return { refusal: general(error.message.split("\n")[0]), suggestion: error.suggestion };
  }
}

Deno.test("a fault or a footer late in a large file means what it does in a small one", async () => {
  const [small, large] = [21, 3001].map((height) =>
    linesOf(generate({ width: 101, height, seed: 1 }))
  );
  const ways = fc.record({
    change: fc.noBias(fc.nat(CHANGES.length - 1)),
    symbols: fc.noBias(fc.constantFrom(...SYMBOLS)),
    hasHeader: fc.boolean(),
    lineEnd: fc.constantFrom("\n", "\r\n"),
  });
  const property = fc.asyncProperty(ways, async ({ change, symbols, hasHeader, lineEnd }) => {
    const fileOf = (rows: string[]) => {
      const drawn = mapCells(rows, (cell) => symbols["# ".indexOf(cell)] ?? cell);
      const lines = CHANGES[change](drawn);
      const header = hasHeader && lines[0] !== "```" ? [`101 ${rows.length}`] : [];
      return [...header, ...lines].join(lineEnd);
    };
    const largeFile = fileOf(large);
    assert(largeFile.length > 2 ** 18);
    assertEquals(await outcome(largeFile), await outcome(fileOf(small)));
  });
  await fc.assert(property, seeded(120));
});
