import { basename } from "@std/path";
import { requireMakeable } from "../../core/generate.ts";
import { GENERATORS } from "../../core/generators/table.ts";
import { replayGif } from "../../core/replay/gif.ts";
import { replayPage } from "../../core/replay/page.ts";
import { recordGenerators, recordSearches } from "../../core/replay/recording.ts";
import { type Replay, usualSpeed } from "../../core/replay/replay.ts";
import { chooseSolver, SOLVERS } from "../../core/solvers/table.ts";
import { namesOf, oneOf } from "../../core/messages/names.ts";
import { drawSeed } from "../../core/util/random.ts";
import { counted, printable } from "../../core/messages/wording.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { ENDPOINT_FLAGS, EndpointFlags, pricesFrom } from "../endpoints.ts";
import { DONE, failure } from "../errors.ts";
import type { Host } from "../host/host.ts";
import { inputName, loadMaze, READING_FLAGS, readOptions } from "../reading.ts";
import { playBack, requireWatchable } from "../terminal/playback.ts";
import { requireTerminal } from "../terminal/screen.ts";
import { saveBytes } from "../writing.ts";
import { unaliased } from "./solve/algorithm.ts";

export const command: Command = {
  summary: "watch solvers or generators race",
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
    ...ENDPOINT_FLAGS,
    ...READING_FLAGS,
  },
  lists: { Solvers: SOLVERS, Generators: GENERATORS },
  examples: [
    ["replay loops.txt", "recursion against breadth-first search"],
    ["replay loops.txt -a wall-follower,tremaux,astar -o race.html", "a page for the class"],
    ["replay 41x41 -a prim,kruskal,wilson -o making.gif", "three ways to make a maze"],
  ],
  run,
};

/** The longest side for a page or a GIF, and the most algorithms in a race. */
const LONGEST_SIDE = 501;
const MOST_RACERS = 12;

async function run(args: Arguments, host: Host): Promise<number> {
  const [subject] = args.operands;
  const output = args.text("output");
  const wanted = args.number("speed");
  const kind = output?.match(/\.(html?|gif)$/i)?.[1].toLowerCase();
  if (output === undefined) requireTerminal(host, "replay without -o", { keys: false });
  else if (!kind) {
    throw new Error(`Cannot write ${printable(output)}: a replay is a .html or a .gif`);
  }
  if (wanted !== undefined && wanted <= 0) {
    throw new Error(`--speed is ${wanted}, expected more than 0`);
  }
  const names = args.text("algorithm")?.split(",");
  if (names && names.length > MOST_RACERS) {
    throw new Error(`A race has at most ${MOST_RACERS} algorithms`);
  }
  const requireRoom = (width: number, height: number): void => {
    if (!kind) return requireWatchable(width, height);
    if (Math.max(width, height) <= LONGEST_SIDE) return;
    throw new Error(
      `a page or a GIF takes up to ${LONGEST_SIDE}x${LONGEST_SIDE} cells, not ${width}x${height}`,
    );
  };

  const size = subject.match(/^(\d+)x(\d+)$/)?.slice(1).map(Number);
  let race: Race;
  try {
    race = size
      ? makers(args, size, requireRoom, names)
      : await solvers(args, host, requireRoom, names);
  } catch (error) {
    throw failure("replay", inputName(subject), error);
  }
  const { replay, title } = race;
  const speed = wanted ?? usualSpeed(replay);
  if (output === undefined) {
    await playBack(host, replay, { title, speed, leavesAtEnd: !host.stdin.isTerminal });
  } else {
    const file = kind === "gif"
      ? await replayGif(replay, speed)
      : new TextEncoder().encode(replayPage(replay, title, speed));
    await saveBytes(host, output, [file]);
  }
  for (const { name, steps, ending } of replay.tracks) {
    host.stdout.write(`${name}: ${counted(steps, "step")}, ${ending}\n`);
  }
  if (output !== undefined) host.stdout.write(`Wrote ${printable(output)}\n`);
  return DONE;
}

type Race = { replay: Replay; title: string };
type RoomCheck = (width: number, height: number) => void;

async function solvers(
  args: Arguments,
  host: Host,
  requireRoom: RoomCheck,
  names = ["recursive", "bfs"],
): Promise<Race> {
  args.refuse(["seed"], "with a file");
  const [path] = args.operands;
  const endpoints = new EndpointFlags(args);
  const options = await readOptions(args);
  refuseAny(names, GENERATORS, "makes mazes, so it takes a size such as 41x41, and no file");
  const racers = names.map((name) =>
    chooseSolver({ algorithm: unaliased(name), cost: args.has("costs") })
  );
  const reading = await loadMaze(host, path, options, { sure: endpoints.leaves });
  const { grid } = reading;
  requireRoom(grid.width, grid.height);
  const replay = await endpoints.apply(
    host,
    reading,
    (chosen) => recordSearches(grid, racers, { ...chosen, cost: pricesFrom(reading, chosen) }),
  );
  return { replay, title: inputName(basename(path)) };
}

function makers(
  args: Arguments,
  [width, height]: number[],
  requireRoom: RoomCheck,
  names = ["backtracker", "prim"],
): Race {
  args.refuse(Object.keys({ ...ENDPOINT_FLAGS, ...READING_FLAGS }), "with a size");
  requireRoom(width, height);
  refuseAny(names.map(unaliased), SOLVERS, "solves mazes, so it takes a file, and no size");
  const racers = names.map((name) => oneOf("algorithm", name, namesOf(GENERATORS)));
  requireMakeable(width, height);
  const seed = args.number("seed") ?? drawSeed();
  return {
    replay: recordGenerators(width, height, racers, seed),
    title: `${width}x${height}, seed ${seed}`,
  };
}

function refuseAny(names: string[], table: object, why: string): void {
  const stray = names.find((name) => Object.hasOwn(table, name));
  if (stray) throw new Error(`${stray} ${why}`);
}
