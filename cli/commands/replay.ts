import { basename } from "@std/path";
import { GENERATORS } from "../../core/generate/table.ts";
import { parseSize } from "../../core/messages/typed.ts";
import { counted, printable } from "../../core/messages/wording.ts";
import { type Medium, raceGenerators, raceSolvers, replayFile } from "../../core/replay/race.ts";
import { type Replay, usualSpeed } from "../../core/replay/replay.ts";
import { SOLVERS } from "../../core/solve/table.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { checkPath } from "../destination.ts";
import { completeEnds, ENDPOINT_FLAGS, typedEnds } from "../endpoints.ts";
import { attempt, DONE } from "../errors.ts";
import type { Host } from "../host/host.ts";
import { inputName, loadMaze, READING_FLAGS, readOptions } from "../reading.ts";
import { playBack } from "../terminal/playback.ts";
import { requireTerminal } from "../terminal/screen.ts";
import { saveBytes } from "../writing.ts";
import { unaliased } from "./solve/algorithm.ts";

export const command: Command = {
  operands: ["FILE|WIDTHxHEIGHT"],
  flags: {
    algorithm: {
      alias: "a",
      value: "NAME,...",
      help: "who races: recursive,bfs, or backtracker,prim",
    },
    output: { alias: "o", value: "OUT", help: "write a .html page or a .gif" },
    speed: { value: "N", help: "steps a second (default: all in ten seconds)" },
    seed: { value: "N", help: "for generators: the same seed, the same mazes" },
    diagonal: { help: "let the solvers step diagonally (default: bfs,astar)" },
    ...ENDPOINT_FLAGS,
    ...READING_FLAGS,
  },
  lists: { Solvers: SOLVERS, Generators: GENERATORS },
  run,
};

async function run(args: Arguments, host: Host): Promise<number> {
  const [subject] = args.operands;
  const output = args.text("output");
  const medium = mediumOf(output);
  const wanted = args.number("speed");
  if (wanted !== undefined && wanted <= 0) {
    throw new Error(`--speed is ${wanted}, expected more than 0`);
  }
  if (output === undefined) requireTerminal(host, "replay without -o", { keys: false });
  else await checkPath(args, host, output, [subject]);

  const { replay, title } = await attempt(
    "replay",
    inputName(subject),
    () => race(args, host, medium),
  );
  const showing = { title, speed: wanted ?? usualSpeed(replay) };
  if (medium === "screen") {
    await playBack(host, replay, { ...showing, closesAtEnd: !host.stdin.isTerminal });
  } else await saveBytes(host, output!, [await replayFile(replay, medium, showing)]);
  for (const { name, steps, ending } of replay.tracks) {
    host.stdout.write(`${name}: ${counted(steps, "step")}, ${ending}\n`);
  }
  if (output !== undefined) host.stdout.write(`Wrote ${printable(output)}\n`);
  return DONE;
}

function mediumOf(output: string | undefined): Medium {
  if (output === undefined) return "screen";
  if (/\.html?$/i.test(output)) return "html";
  if (/\.gif$/i.test(output)) return "gif";
  throw new Error(`Cannot write ${printable(output)}: a replay is a .html or a .gif`);
}

async function race(
  args: Arguments,
  host: Host,
  medium: Medium,
): Promise<{ replay: Replay; title: string }> {
  const [subject] = args.operands;
  const names = args.text("algorithm")?.split(",").map(unaliased);
  const { width, height } = parseSize(subject) ?? {};
  // A file whose name only looks like a size, such as 9X9, is still a file.
  const isFile = async (): Promise<boolean> =>
    subject !== `${width}x${height}` && await host.files.exists(subject);
  if (width !== undefined && height !== undefined && !await isFile()) {
    const forFiles = ["diagonal", ...Object.keys({ ...ENDPOINT_FLAGS, ...READING_FLAGS })];
    args.refuse(forFiles, "with a size");
    const replay = raceGenerators({ width, height }, medium, args.number("seed"), names);
    return { replay, title: `${width}x${height}, seed ${replay.seed}` };
  }
  args.refuse(["seed"], "with a file");
  const typed = typedEnds(args);
  const contents = await loadMaze(host, subject, await readOptions(args), typed);
  const ends = await completeEnds(host, contents, typed);
  return {
    replay: raceSolvers(contents, medium, { ...ends, diagonal: args.has("diagonal") }, names),
    title: inputName(basename(subject)),
  };
}
