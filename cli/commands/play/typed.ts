/** The trail game by typed commands, from a terminal or a pipe. @module */
import { bold, rgb8 } from "@std/fmt/colors";
import { IllegalMoveException } from "../../../core/game/exceptions.ts";
import type { Round } from "../../../core/game/round.ts";
import { MAX_STEPS } from "../../../core/game/trail_maze.ts";
import { nearest } from "../../../core/messages/names.ts";
import { quoted } from "../../../core/messages/wording.ts";
import type { Host } from "../../host/host.ts";
import { linesFrom } from "../../terminal/input.ts";
import { drawBoard, whereabouts } from "./board_view.ts";

const WELCOME = "A prize is hidden nearby, and every cell that you leave becomes a wall.";
const HELP =
  `  forward 3, left 2, right 1   turn, then take up to ${MAX_STEPS} steps (short: f3, l2, r)
  hint, help, quit             past an edge, the board grows`;

const WORDS = ["forward", "left", "right", "hint", "help", "quit"] as const;
const SHORT: Record<string, string> = {
  f: "forward",
  l: "left",
  r: "right",
  h: "help",
  "?": "help",
  q: "quit",
  exit: "quit",
};

/** The lines around the board: a message, the position and the prompt. */
const OTHER_ROWS = 4;

export async function playTyped(host: Host, round: Round): Promise<void> {
  const { stdin, stdout } = host;
  const { game } = round;
  const say = (text: string): void => stdout.write(`${text}\n`);
  const show = (): void => {
    const { columns, rows } = host.screenSize();
    const room = { columns, rows: Math.max(3, rows - OTHER_ROWS) };
    say(`\n${stdout.isTerminal ? drawBoard(game, room).join("\n") : game}\n${whereabouts(game)}`);
  };

  say(`${bold("A maze of your own making")}\n${WELCOME}\n${HELP}`);
  show();
  const lines = linesFrom(stdin);
  const prompts = stdin.isTerminal && stdout.isTerminal;
  while (!round.ending()) {
    if (prompts) stdout.write(bold("> "));
    const { value: line } = await lines.next();
    if (line === undefined && prompts) say("");
    if (line?.trim() === "") continue;
    if (line?.includes("\x1b")) {
      say("Arrow keys work in maze play --keys. Here, type a move such as forward 2.");
      continue;
    }
    const [, typed, rest] = /^([a-z]*)\s*(.*)$/s.exec((line ?? "quit").trim().toLowerCase())!;
    const word = WORDS.find((known) => known === typed || known === SHORT[typed || rest]);

    if (word === "quit") return say(`You left after ${round.steps()}.`);
    else if (word === "help") say(HELP);
    else if (word === "hint") say(round.hint());
    else if (!word) {
      const guess = nearest(typed, WORDS);
      const advice = guess ? `did you mean ${guess}?` : "moves are forward, left and right.";
      say(`Unknown command ${quoted(line!.trim())}: ${advice}`);
    } else if (!/^([-+]?(\d+\.?\d*|\.\d+))?$/.test(rest)) {
      say(`${quoted(rest)} is not a number of steps: try ${word} 2.`);
    } else {
      const trouble = round.move(word, Number(rest || 1));
      if (!(trouble instanceof IllegalMoveException)) show();
      if (trouble) say(rgb8(`${trouble.message}.`, 203));
    }
  }
  say(bold(round.ending()!));
}
