/** `maze generate` with a grid, a shape, a mask or a text. @module */
import { puzzleMaker, type PuzzleOptions } from "../../../core/api/generate_puzzle.ts";
import { MazeFormatError } from "../../../core/messages/maze_format_error.ts";
import { parseSize } from "../../../core/messages/typed.ts";
import { quoted } from "../../../core/messages/wording.ts";
import type { Arguments } from "../../arguments.ts";
import { iconOptions } from "../../destination.ts";
import { DONE, failure } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { readFlagged } from "../../reading.ts";
import { asFlag } from "../../spelling.ts";
import { saveBatch } from "./batch.ts";

export async function generatePuzzles(args: Arguments, host: Host): Promise<number> {
  args.refuse(["origin", "farthest", "entrances"], "with a puzzle, which has its own openings");
  args.refuse(["moves", "unsolvable", "halls"], "with a puzzle, only with a maze of characters");
  const options = await puzzleOptions(args, host);
  const { grid, make } = await puzzleMaker(options, asFlag, args.has("ends")).catch((error) => {
    throw error instanceof MazeFormatError ? failure("read", args.text("mask")!, error) : error;
  });
  await saveBatch(args, host, { subject: { grid }, make });
  if ((args.text("output") ?? "-") === "-" && host.stdout.isTerminal && grid !== "square") {
    host.stderr.write("That is its JSON: -o maze.svg draws it\n");
  }
  return DONE;
}

async function puzzleOptions(args: Arguments, host: Host): Promise<PuzzleOptions> {
  const [typed] = args.operands;
  const size = typed === undefined ? {} : parseSize(typed);
  if (!size) {
    throw new Error(
      `The size is ${quoted(typed)}, expected rooms across and down, such as 20x20, or one number`,
    );
  }
  return {
    ...size,
    age: args.number("age"),
    grid: args.text("grid") as PuzzleOptions["grid"],
    shape: args.text("shape"),
    mask: await readFlagged(args, host, "mask"),
    pdfPage: args.number("pdf-page"),
    text: args.text("text")?.replaceAll("\\n", "\n"),
    font: await readFlagged(args, host, "font"),
    algorithm: args.text("algorithm") as PuzzleOptions["algorithm"],
    braid: args.number("braid"),
    start: args.text("start"),
    goal: args.text("goal"),
    ...await iconOptions(args, host),
  };
}
