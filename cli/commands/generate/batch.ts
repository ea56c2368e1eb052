/** Saving what `maze generate` makes: one maze, a file for each of many, or a line for each. @module */
import type { Dimensions } from "../../../core/files/write_options.ts";
import { membersOf, type Series, seriesOf } from "../../../core/generate/series.ts";
import { type Demand, sifted } from "../../../core/generate/sieve.ts";
import type { Origin } from "../../../core/grid/coordinates.ts";
import type { Grid } from "../../../core/grid/grid.ts";
import { grouped, printable } from "../../../core/messages/wording.ts";
import type { RoutedGraph } from "../../../core/rooms/room_graph.ts";
import { encodeAll } from "../../../core/util/bytes.ts";
import type { Arguments } from "../../arguments.ts";
import { checkFits, checkPath, FILE_FLAGS, optionsFor, WRITING_FLAGS } from "../../destination.ts";
import { attempt, DONE, Interrupted } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { SignalGuard } from "../../host/signals.ts";
import { type Status, withStatus } from "../../terminal/status.ts";
import { type Destination, save } from "../../writing.ts";

/** Makes a maze or a puzzle of one kind from each seed. */
export interface MazeKind {
  subject: Dimensions;
  /** Gives nothing for a seed that does not meet the `demand`. */
  make(seed: number, status?: Status): Grid | RoutedGraph | undefined;
  demand?: Demand;
  /** What the points of a line's path count from. */
  origin?: Origin;
}

/** While a maze takes longer than this to make, a signal must not have to wait for it. */
const SLOW_MS = 50;

export async function saveBatch(args: Arguments, host: Host, maker: MazeKind): Promise<number> {
  const consecutive = seriesOf(args.number("count"), args.number("seed"));
  const choose = (): Promise<Series> => chosenSeeds(host, consecutive, maker, args.has("unique"));
  let series: Series;
  const path = args.text("output") ?? "-";
  if (/\.jsonl$/i.test(path)) {
    args.refuse(Object.keys(WRITING_FLAGS), "with a .jsonl file");
    await checkPath(args, host, path);
    series = await choose();
    await saveLines(host, series, path, maker);
  } else if (consecutive.count > 1 && !path.includes("{n}")) {
    throw new Error(
      "--count needs a file for each maze, as in -o 'maze{n}.txt', or one -o mazes.jsonl",
    );
  } else {
    const target = { path, options: await optionsFor(args, host, path) };
    await checkFits(target, maker.subject);
    // Only the first file's folder is tried, unless one of the others could be an input.
    const count = FILE_FLAGS.some((flag) => args.has(flag)) ? consecutive.count : 1;
    for (const { number } of membersOf({ ...consecutive, count })) {
      await checkPath(args, host, numbered(target, number).path);
    }
    if (path.includes("{n}") && !args.has("seed") && !args.has("force")) {
      await refuseToReplace(host, consecutive, target);
    }
    series = await choose();
    await saveFiles(host, series, target, maker);
  }
  const [{ seed }] = membersOf(series);
  if (seed !== args.number("seed")) host.stderr.write(`Made with --seed ${seed}\n`);
  return DONE;
}

/** They are all found before anything is written, so a refusal leaves no part of a set behind. */
async function chosenSeeds(
  host: Host,
  series: Series,
  maker: MazeKind,
  unique: boolean,
): Promise<Series> {
  if (!unique && !maker.demand) return series;
  return await withStatus(host, (status) => {
    const onProgress = (found: number): void =>
      status(() => `Choosing seeds: ${grouped(found)} of ${grouped(series.count)}`);
    return sifted(series, maker, { unique, onProgress });
  });
}

/** Without a seed, the mazes that a class was given could never be made again. */
async function refuseToReplace(host: Host, series: Series, target: Destination): Promise<void> {
  for (const { number } of membersOf(series)) {
    const { path } = numbered(target, number);
    if (!await host.files.exists(path)) continue;
    throw new Error(
      `Cannot write ${
        printable(path)
      }: it exists, and a new random maze would replace it\nName other files, or give --force`,
    );
  }
}

async function saveFiles(
  host: Host,
  series: Series,
  target: Destination,
  maker: MazeKind,
): Promise<void> {
  let ending: number | undefined;
  const guard = new SignalGuard(host, (status) => {
    ending = status;
  });
  try {
    for (const { seed, number } of membersOf(series)) {
      const began = performance.now();
      const made = await withStatus(host, (status) => maker.make(seed, status)!);
      const isSlow = performance.now() - began > SLOW_MS;
      if (number < series.count) guard.hold();
      await save(host, made, numbered(target, number));
      if (number < series.count && guard.isDue) await guard.hear();
      if (ending !== undefined) throw new Interrupted(ending);
      if (isSlow) guard.release();
    }
  } finally {
    guard.release();
  }
}

/** A destination with a maze's number for each `{n}`, in its name and in its title. */
function numbered({ path, options }: Destination, number: number): Destination {
  const filled = (text: string): string => text.replaceAll("{n}", String(number));
  const title = options.title && filled(options.title);
  const caption = options.caption && filled(options.caption);
  return { path: filled(path), options: { ...options, title, caption } };
}

async function saveLines(host: Host, series: Series, path: string, maker: MazeKind): Promise<void> {
  const { lineOf } = await import("../../../core/files/json/series_lines.ts");
  function* lines(status: Status): Generator<string> {
    for (const { seed, number } of membersOf(series)) {
      status(() => `Maze ${grouped(number)} of ${grouped(series.count)}`);
      yield `${JSON.stringify(lineOf(maker.make(seed)!, seed, maker.origin))}\n`;
    }
  }
  const write = (status: Status): Promise<void> => host.files.save(path, encodeAll(lines(status)));
  await attempt("write", path, () => withStatus(host, write));
}
