/** `maze generate --count`: many mazes, from consecutive seeds. @module */
import { jsonHead } from "../../../core/formats/json/json.ts";
import type { Origin } from "../../../core/grid/coordinates.ts";
import { gridOf, type Maze } from "../../../core/maze.ts";
import { solve } from "../../../core/solve.ts";
import { encodeAll } from "../../../core/util/bytes.ts";
import { drawSeed } from "../../../core/util/random.ts";
import { grouped } from "../../../core/messages/wording.ts";
import type { Arguments } from "../../arguments.ts";
import { failure } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { withStatus } from "../../terminal/status.ts";
import { type Destination, WRITING_FLAGS } from "../../writing.ts";

export interface Batch {
  /** The first seed. */
  seed: number;
  count: number;
  output: string;
  /** Whether all go into one file, a line of JSON each. */
  isLines: boolean;
}

const LAST_SEED = 2 ** 32 - 1;

export function batchOf(args: Arguments): Batch {
  const count = args.number("count") ?? 1;
  const output = args.text("output") ?? "-";
  if (!Number.isInteger(count) || count < 1 || count > 1e7) {
    throw new Error(`--count is ${count}, expected a whole number from 1 to 10,000,000`);
  }
  const isLines = /\.jsonl$/i.test(output);
  if (isLines) args.refuse(Object.keys(WRITING_FLAGS), "with a .jsonl file");
  if (count > 1 && !isLines && !output.includes("{n}")) {
    throw new Error(
      "--count needs a file for each maze, as in -o 'maze{n}.txt', or one -o mazes.jsonl",
    );
  }
  const seed = args.number("seed") ?? Math.min(drawSeed(), LAST_SEED + 1 - count);
  if (seed <= LAST_SEED && seed + count - 1 > LAST_SEED) {
    throw new Error(`${count} seeds from ${seed} run past ${LAST_SEED}`);
  }
  return { seed, count, output, isLines };
}

/** Their numbers count from 1. */
export function* membersOf({ seed, count }: Batch): Generator<{ seed: number; number: number }> {
  for (let number = 1; number <= count; number++) yield { seed: seed + number - 1, number };
}

/** A destination with a maze's number for each `{n}`, in its name and in its title. */
export function numbered({ path, options }: Destination, number: number): Destination {
  const filled = (text: string): string => text.replaceAll("{n}", String(number));
  return {
    path: filled(path),
    options: { ...options, title: options.title && filled(options.title) },
  };
}

/** A maze's own JSON, with its seed and its shortest path. */
export function mazeLine(maze: Maze, seed: number, origin: Origin): object {
  const result = solve(maze, { shortest: true, origin });
  const path = result.solved ? Array.from(result.path(), ({ x, y }) => [x, y]) : null;
  return { ...jsonHead(gridOf(maze)), rows: maze.toString().split("\n"), seed, path };
}

export async function saveLines(
  host: Host,
  batch: Batch,
  lineOf: (seed: number) => object,
): Promise<void> {
  await withStatus(host, (status) => {
    function* lines(): Generator<string> {
      for (const { seed } of membersOf(batch)) {
        status(() => `Maze ${grouped(seed - batch.seed + 1)} of ${grouped(batch.count)}`);
        yield `${JSON.stringify(lineOf(seed))}\n`;
      }
    }
    return host.files.save(batch.output, encodeAll(lines()));
  }).catch((error: unknown) => Promise.reject(failure("write", batch.output, error)));
}
