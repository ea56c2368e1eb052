/** `maze generate` with a grid, a shape, a mask or a text. @module */
import { puzzleToJson } from "../../../core/formats/json/puzzle.ts";
import { recipeOf } from "../../../core/generate_puzzle.ts";
import { carvePuzzle } from "../../../core/generators/puzzle.ts";
import type { GeneratorName } from "../../../core/generators/table.ts";
import { puzzleOf } from "../../../core/puzzle.ts";
import type { ShapeName } from "../../../core/rooms/shapes.ts";
import type { GridName } from "../../../core/rooms/tiling.ts";
import { MazeFormatError } from "../../../core/messages/maze_format_error.ts";
import { quoted } from "../../../core/messages/wording.ts";
import type { Arguments } from "../../arguments.ts";
import { DONE, failure } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { savePuzzle, withPuzzleFormat } from "../../puzzles.ts";
import { readBytes } from "../../reading.ts";
import { asFlag } from "../../spelling.ts";
import { destination } from "../../writing.ts";
import { batchOf, membersOf, numbered, saveLines } from "./batch.ts";

export async function generatePuzzles(args: Arguments, host: Host): Promise<number> {
  args.refuse(
    ["start", "goal", "origin", "farthest", "entrances"],
    "with a puzzle, which has its own openings",
  );
  const [size] = args.operands;
  const match = /^(\d+)(?:[x×](\d+))?$/i.exec(size);
  const batch = batchOf(args);
  if (!match) {
    throw new Error(
      `The size is ${quoted(size)}, expected rooms across and down, such as 20x20, or one number`,
    );
  }
  const file = (flag: string): Promise<Uint8Array> | undefined =>
    args.has(flag) ? readBytes(host, args.text(flag)!) : undefined;
  const recipe = await recipeOf({
    width: Number(match[1]),
    height: match[2] ? Number(match[2]) : undefined,
    grid: args.text("grid") as GridName | undefined,
    shape: args.text("shape") as ShapeName | undefined,
    mask: await file("mask"),
    text: args.text("text"),
    font: await file("font"),
    algorithm: args.text("algorithm") as GeneratorName | undefined,
    braid: args.number("braid"),
  }, asFlag).catch((error: unknown) =>
    Promise.reject(
      error instanceof MazeFormatError ? failure("read", args.text("mask")!, error) : error,
    )
  );

  if (batch.isLines) {
    await saveLines(host, batch, (seed) => {
      const graph = carvePuzzle({ ...recipe, seed });
      return { ...puzzleToJson(graph), seed, path: graph.shortestRoute() };
    });
  } else {
    const target = withPuzzleFormat(recipe.grid, await destination(args, host, batch.output));
    for (const { seed, number } of membersOf(batch)) {
      await savePuzzle(host, puzzleOf(carvePuzzle({ ...recipe, seed })), numbered(target, number));
    }
  }
  if (batch.output === "-" && host.stdout.isTerminal && recipe.grid !== "square") {
    host.stderr.write("That is its JSON: -o maze.svg draws it\n");
  }
  if (!args.has("seed")) host.stderr.write(`Made with --seed ${batch.seed}\n`);
  return DONE;
}
