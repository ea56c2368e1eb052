import { counted, printable } from "../../core/messages/wording.ts";
import { type BookOptions, encodeBook } from "../../core/write_book.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import {
  checkPath,
  DRAWING_FLAGS,
  refuseOnTerminal,
  requireEnding,
  writeOptions,
} from "../destination.ts";
import { DONE } from "../errors.ts";
import type { Host } from "../host/host.ts";
import { asFlag } from "../spelling.ts";
import { withStatus } from "../terminal/status.ts";
import { saveBytes } from "../writing.ts";

export const command: Command = {
  summary: "make a print-ready book of puzzles",
  operands: [],
  flags: {
    "output": { alias: "o", value: "BOOK.pdf", help: "the PDF to write (required)" },
    "count": { value: "N", help: "how many puzzles (default: 50)" },
    "grid": { value: "NAME,...", help: "square, hex, triangle, polar, weave" },
    "shape": { value: "NAME,...", help: "circle, diamond, heart, hexagon, star, triangle" },
    "difficulty": { value: "A..B", help: "kids, easy, medium, hard, expert (easy..hard)" },
    "per-page": { value: "1|2|4", help: "puzzles on a page (default: 1)" },
    "seed": { value: "N", help: "the same seed, the same book" },
    "json": { help: "print one JSON object for each puzzle" },
    ...DRAWING_FLAGS,
    "title": { value: "TEXT", help: "for the title page" },
  },
  examples: [
    ["book -o book.pdf", "fifty puzzles, with their answers"],
    ["book -o kids.pdf --difficulty kids --page 6x9in --title 'My Mazes'", "a small first book"],
  ],
  run,
};

async function run(args: Arguments, host: Host): Promise<number> {
  const output = args.text("output");
  if (output === undefined) throw new Error("maze book needs -o BOOK.pdf\nSee maze book --help");
  requireEnding(output, ".pdf", "a book is a PDF");
  refuseOnTerminal(host, output, "a PDF");
  await checkPath(args, host, output);
  const options = await bookOptions(args, host);
  const { chunks, puzzles, seed } = await withStatus(host, (status) => {
    const show = (done: number): void =>
      status(() => `Making the book: ${Math.floor(100 * done)}%`);
    return encodeBook(options, asFlag, show);
  });
  await saveBytes(host, output, chunks);
  if (args.has("json")) {
    host.stdout.write(puzzles.map((puzzle) => `${JSON.stringify(puzzle)}\n`).join(""));
  } else if (output !== "-") {
    const size = `${counted(puzzles.length, "puzzle")} on ${puzzles.at(-1)!.keyPage} pages`;
    host.stdout.write(`Wrote ${printable(output)}: ${size}.\n`);
  }
  if (!args.has("seed")) host.stderr.write(`Made with --seed ${seed}\n`);
  return DONE;
}

async function bookOptions(args: Arguments, host: Host): Promise<BookOptions> {
  return {
    count: args.number("count"),
    grid: args.text("grid")?.split(",") as BookOptions["grid"],
    shape: args.text("shape")?.split(",") as BookOptions["shape"],
    difficulty: args.text("difficulty"),
    perPage: args.number("per-page"),
    seed: args.number("seed"),
    ...await writeOptions(args, host),
  };
}
