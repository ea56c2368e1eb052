import type { Position } from "../../../core/game/board.ts";
import { randomPrize, Round } from "../../../core/game/round.ts";
import { parsePair } from "../../../core/messages/typed.ts";
import { quoted } from "../../../core/messages/wording.ts";
import type { Arguments } from "../../arguments.ts";
import type { Command } from "../../command.ts";
import { completeEnds, ENDPOINT_FLAGS, typedEnds } from "../../endpoints.ts";
import { attempt, DONE, NO } from "../../errors.ts";
import type { Host } from "../../host/host.ts";
import { inputName, loadMaze, READING_FLAGS, readOptions } from "../../reading.ts";
import { playTyped } from "./typed.ts";

const FILE_FLAGS = { ...ENDPOINT_FLAGS, ...READING_FLAGS };

export const command: Command = {
  operands: ["[FILE]"],
  flags: {
    prize: { value: "ROW,COL|random", help: "where the prize is hidden (default: 8,8)" },
    seed: { value: "N", help: "with --prize random: the same seed, the same place" },
    keys: { help: "play full-screen, on the arrow keys" },
    ...FILE_FLAGS,
  },
  run: (args, host) => args.operands.length > 0 ? walk(args, host) : trail(args, host),
};

async function trail(args: Arguments, host: Host): Promise<number> {
  args.refuse(Object.keys(FILE_FLAGS), "without a FILE");
  const round = new Round(prizeOf(args));
  if (args.has("keys")) {
    const { requireTerminal } = await import("../../terminal/screen.ts");
    requireTerminal(host, "play --keys", { keys: true });
    await (await import("./arrows.ts")).playTrail(host, round);
  } else await playTyped(host, round);
  return DONE;
}

function prizeOf(args: Arguments): Position | undefined {
  const prize = args.text("prize");
  if (prize === "random") return randomPrize(args.number("seed"));
  args.refuse(["seed"], "without --prize random");
  if (prize === undefined) return undefined;
  const pair = parsePair(prize);
  if (!pair) throw new Error(`--prize is ${quoted(prize)}, expected ROW,COL or random`);
  return { row: pair[0], column: pair[1] };
}

async function walk(args: Arguments, host: Host): Promise<number> {
  const [path] = args.operands;
  args.refuse(["prize", "seed"], "with a FILE");
  const name = inputName(path);
  const typed = typedEnds(args);
  const [{ walkThrough }, { requireTerminal }, { playWalk }] = await Promise.all([
    import("../../../core/game/walk_through.ts"),
    import("../../terminal/screen.ts"),
    import("./arrows.ts"),
  ]);
  requireTerminal(host, "play FILE", { keys: true });
  const contents = await loadMaze(host, path, await readOptions(args), typed);
  const game = await attempt(
    "play",
    name,
    async () => walkThrough(contents.grid, await completeEnds(host, contents, typed)),
  );
  if (game) await playWalk(host, game);
  else host.stderr.write(`Cannot play ${name}: there is no path from its start to a goal\n`);
  return game ? DONE : NO;
}
