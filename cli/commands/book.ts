import type { ShapeName } from "../../core/rooms/shapes.ts";
import type { GridName } from "../../core/rooms/tiling.ts";
import { drawSeed } from "../../core/util/random.ts";
import { counted, printable } from "../../core/messages/wording.ts";
import { type BookOptions, encodeBook } from "../../core/write_book.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { DONE } from "../errors.ts";
import type { Host } from "../host/host.ts";
import { asFlag } from "../spelling.ts";
import { withStatus } from "../terminal/status.ts";
import { DRAWING_FLAGS, drawingOptions, refuseOnTerminal, saveBytes } from "../writing.ts";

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
  if (/\.(?!pdf$)[a-z]\w{1,3}$/i.test(output)) {
    throw new Error(`Cannot write ${printable(output)}: a book is a PDF`);
  }
  if (output === "-") args.refuse(["json"], "with --output -: both need stdout");
  refuseOnTerminal(host, output, "a PDF");
  const options: BookOptions = {
    count: args.number("count"),
    grid: args.text("grid")?.split(",") as GridName[] | undefined,
    shape: args.text("shape")?.split(",") as ShapeName[] | undefined,
    difficulty: args.text("difficulty"),
    perPage: args.number("per-page"),
    seed: args.number("seed") ?? drawSeed(),
    ...await drawingOptions(args, host),
  };
  const { chunks, puzzles } = await withStatus(
    host,
    (status) =>
      encodeBook(
        options,
        asFlag,
        (done) => status(() => `Making the book: ${Math.floor(100 * done)}%`),
      ),
  );
  await saveBytes(host, output, chunks);
  if (args.has("json")) {
    host.stdout.write(puzzles.map((puzzle) => `${JSON.stringify(puzzle)}\n`).join(""));
  } else if (output !== "-") {
    host.stdout.write(
      `Wrote ${printable(output)}: ${counted(puzzles.length, "puzzle")} on ${
        puzzles.at(-1)!.keyPage
      } pages.\n`,
    );
  }
  if (!args.has("seed")) host.stderr.write(`Made with --seed ${options.seed}\n`);
  return DONE;
}
