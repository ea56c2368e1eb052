import { counted, printable } from "../../core/messages/wording.ts";
import type { BookOptions } from "../../core/print/options.ts";
import { planBook } from "../../core/print/plan_book.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { DONE, printNotes } from "../errors.ts";
import type { Host } from "../host/host.ts";
import { callerFor, checkPdfs, PRINT_FLAGS, printOptions, printResult } from "../printing.ts";
import { readFlagged } from "../reading.ts";
import { withStatus } from "../terminal/status.ts";
import { outputName, saveBytes } from "../writing.ts";

export const command: Command = {
  operands: [],
  flags: {
    "output": { alias: "o", value: "BOOK.pdf", help: "the PDF to write (required)" },
    "cover": { value: "COVER.pdf", help: "also write its back, spine and front" },
    "paper": { value: "white|cream", help: "for the width of the spine (default: white)" },
    "blurb": { value: "TEXT", help: "for the back cover" },
    "cover-color": { value: "RRGGBB", help: "the cover's ground (default: by the seed)" },
    "cover-picture": { value: "FILE", help: "for the front cover, in place of its maze" },
    "count": { value: "N", help: "how many puzzles (default: 50)" },
    "difficulty": { value: "A..B", help: "kids, easy, medium, hard, expert (easy..hard)" },
    "per-page": { value: "1|2|4", help: "puzzles on a page (default: 1)" },
    "keys-per-page": { value: "4|6|9", help: "answers on a page (default: 4)" },
    "blank-backs": { help: "leave the back of each page of puzzles empty" },
    "front": { value: "PAGES.pdf", help: "your own pages, before the first puzzle" },
    "back": { value: "PAGES.pdf", help: "your own pages, after the answers" },
    ...PRINT_FLAGS,
    "title": { value: "TEXT", help: "for the title page and the cover" },
    "subtitle": { value: "TEXT", help: "the same" },
    "author": { value: "TEXT", help: "the same" },
    "copyright": { value: "TEXT", help: "for a page after the title page" },
  },
  run,
};

async function run(args: Arguments, host: Host): Promise<number> {
  const output = args.text("output");
  const coverPath = args.text("cover");
  if (output === undefined) throw new Error("maze book needs -o BOOK.pdf\nSee maze book --help");
  if (coverPath === undefined) {
    args.refuse(["paper", "blurb", "cover-color", "cover-picture"], "without --cover");
  }
  await checkPdfs(args, host, "a book", output, coverPath);
  const options = {
    ...await printOptions(args, host),
    perPage: args.number("per-page"),
    keysPerPage: args.number("keys-per-page"),
    author: args.text("author"),
    copyright: args.text("copyright")?.replaceAll("\\n", "\n"),
    paper: args.text("paper") as BookOptions["paper"],
    subtitle: args.text("subtitle"),
    blurb: args.text("blurb")?.replaceAll("\\n", "\n"),
    coverColor: args.text("cover-color"),
    coverPicture: await readFlagged(args, host, "cover-picture"),
    front: await readFlagged(args, host, "front"),
    back: await readFlagged(args, host, "back"),
    blankBacks: args.has("blank-backs"),
  };
  const { book, interior, cover } = await withStatus(host, async (status) => {
    const show = (done: number): void =>
      status(() => `Making the book: ${Math.floor(100 * done)}%`);
    const book = await planBook(options, callerFor(args, (done) => show(0.3 * done)));
    const interior = await book.interior.pdf((done) => show(0.3 + 0.7 * done));
    return { book, interior, cover: coverPath && await book.cover.pdf() };
  });
  await saveBytes(host, output, [interior]);
  printNotes(host, outputName(output), book.notes);
  const size = `${counted(book.puzzles.length, "puzzle")} on ${book.interior.pages} pages`;
  const summary = [`Wrote ${printable(output)}: ${size}.`];
  if (cover) {
    await saveBytes(host, coverPath!, [cover]);
    printNotes(host, outputName(coverPath!), book.coverNotes());
    summary.push(`Wrote ${printable(coverPath!)}: its spine is ${book.spine.toFixed(3)} in.`);
  }
  printResult(args, host, book, summary);
  return DONE;
}
