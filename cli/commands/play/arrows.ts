/** The two games that are played full-screen on the arrow keys. @module */
import { bold, rgb8 } from "@std/fmt/colors";
import { type Heading, HEADINGS } from "../../../core/game/board.ts";
import type { Round } from "../../../core/game/round.ts";
import type { Walk } from "../../../core/game/walk.ts";
import { counted, grouped } from "../../../core/messages/wording.ts";
import type { Host } from "../../host/host.ts";
import { fullScreen, type ScreenView } from "../../terminal/screen.ts";
import { drawLarge } from "../../terminal/viewport.ts";
import { drawBoard, whereabouts } from "./board_view.ts";

interface Game extends Omit<ScreenView, "footer"> {
  /** Takes a step, and returns a complaint if it could not. */
  step(heading: Heading): string | undefined;
  hint?(): string;
  ending(): string | undefined;
  /** How far the player has come, in words. */
  effort(): string;
}

/** The trail game. */
export function playTrail(host: Host, round: Round): Promise<void> {
  return play(host, "Find the hidden prize. Every cell that you leave becomes a wall.", {
    heading: () => `${whereabouts(round.game)} ${round.steps()}.`,
    picture: (room) => drawBoard(round.game, room),
    step: (heading) => round.step(heading)?.message,
    hint: () => round.hint(),
    ending: () => round.ending(),
    effort: () => round.steps(),
  });
}

export function playWalk(host: Host, walk: Walk): Promise<void> {
  const offset = (cells: number, more: string, less: string): string =>
    `${grouped(Math.abs(cells))} ${cells >= 0 ? more : less}`;
  const effort = (): string => counted(walk.moves, "move");
  return play(host, "Walk from S to G.", {
    heading(): string {
      const { east, north } = walk.bearing;
      return `${effort()}. G is ${offset(east, "east", "west")} and ${
        offset(north, "north", "south")
      } of you.`;
    },
    picture: (room) => drawLarge(walk.grid, walk.at, room),
    step: (heading) => walk.step(heading) ? undefined : `There is a wall to the ${heading}`,
    ending: () =>
      walk.arrived
        ? `You reached the goal in ${effort()}. The fewest possible is ${grouped(walk.fewest)}.`
        : undefined,
    effort,
  });
}

async function play(host: Host, welcome: string, game: Game): Promise<void> {
  let message = welcome;
  const keysHelp = `Arrows or WASD move${game.hint ? ", h gives a hint" : ""}, q quits.`;
  const footer = (): string[] => {
    const ending = game.ending();
    return ending ? [bold(ending), "Press Enter or q."] : [message, keysHelp];
  };
  await fullScreen(host, { ...game, footer }, async (screen) => {
    for (let key = await screen.key(); key !== "quit"; key = await screen.key()) {
      const heading = HEADINGS.find((heading) => heading === key);
      // An arrow that is still held down must not sweep the ending away.
      if (game.ending()) {
        if (!heading) return;
      } else if (heading) {
        const complaint = game.step(heading);
        message = complaint ? rgb8(`${complaint}.`, 203) : "";
      } else if (key === "h" && game.hint) message = game.hint();
      screen.draw();
    }
  });
  host.stdout.write(`${game.ending() ?? `You left after ${game.effort()}.`}\n`);
}
