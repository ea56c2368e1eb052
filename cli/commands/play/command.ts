import type { Position } from "../../../core/game/board.ts";
import { randomPrize, Round } from "../../../core/game/round.ts";
import { mazeOf } from "../../../core/maze.ts";
import { solve } from "../../../core/solve.ts";
import { drawSeed, Random } from "../../../core/util/random.ts";
import { quoted } from "../../../core/messages/wording.ts";
import type { Arguments } from "../../arguments.ts";
import type { Command } from "../../command.ts";
import { ENDPOINT_FLAGS, EndpointFlags, parsePair } from "../../endpoints.ts";
import { DONE, failure, NO } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { inputName, loadMaze, READING_FLAGS, readOptions } from "../../reading.ts";
import { requireTerminal } from "../../terminal/screen.ts";
import { playTrail, playWalk } from "./arrows.ts";
import { playTyped } from "./typed.ts";

const FILE_FLAGS = { ...ENDPOINT_FLAGS, ...READING_FLAGS };

export const command: Command = {
  summary: "play the trail game, or walk through the maze in a file",
  operands: ["[FILE]"],
  flags: {
    prize: { value: "ROW,COL|random", help: "where the prize is hidden (default: 8,8)" },
    seed: { value: "N", help: "with --prize random: the same seed, the same place" },
    keys: { help: "play full-screen, on the arrow keys" },
    ...FILE_FLAGS,
  },
  examples: [
    ["play", "find a prize while your own trail walls you in"],
    ["play --keys --prize random", "the same on the arrow keys"],
    ["play small.txt", "walk through a sample"],
  ],
  run: (args, host) => args.operands.length > 0 ? walk(args, host) : trail(args, host),
};

async function trail(args: Arguments, host: Host): Promise<number> {
  args.refuse(Object.keys(FILE_FLAGS), "without a FILE");
  const round = new Round(prizeOf(args));
  if (args.has("keys")) requireTerminal(host, "play --keys", { keys: true });
  await (args.has("keys") ? playTrail : playTyped)(host, round);
  return DONE;
}

function prizeOf(args: Arguments): Position | undefined {
  const prize = args.text("prize");
  if (prize === "random") {
    const random = new Random(args.number("seed") ?? drawSeed());
    return randomPrize((bound) => random.below(bound));
  }
  args.refuse(["seed"], "without --prize random");
  if (prize === undefined) return undefined;
  const pair = parsePair(prize);
  if (!pair) throw new Error(`--prize is ${quoted(prize)}, expected ROW,COL or random`);
  return { row: pair[0], column: pair[1] };
}

async function walk(args: Arguments, host: Host): Promise<number> {
  const [path] = args.operands;
  args.refuse(["prize", "seed"], "with a FILE");
  const endpoints = new EndpointFlags(args);
  requireTerminal(host, "play FILE", { keys: true });
  const reading = await loadMaze(host, path, await readOptions(args), { sure: endpoints.leaves });
  const maze = mazeOf(reading.grid);
  const best = await endpoints
    .apply(host, reading, (chosen) => solve(maze, { ...chosen, algorithm: "bfs", inPlace: true }))
    .catch((error: unknown) => Promise.reject(failure("play", inputName(path), error)));
  if (!best.solved) {
    host.stderr.write(
      `Cannot play ${inputName(path)}: there is no path from its start to a goal\n`,
    );
    return NO;
  }
  await playWalk(host, best, endpoints.origin);
  return DONE;
}
