/** A replay on the terminal. @module */
import { bold, getColorEnabled } from "@std/fmt/colors";
import { grouped } from "../../core/messages/wording.ts";
import { Player } from "../../core/replay/player.ts";
import { LOOKS, type Replay, REPLAY_COLOURS } from "../../core/replay/replay.ts";
import type { Host, ScreenSize } from "../host/host.ts";
import { halfBlocks, terminalColour } from "./blocks.ts";
import type { Key } from "./keys.ts";
import { fullScreen, type ScreenView } from "./screen.ts";
import { windowStart } from "./viewport.ts";

const FRAME_MS = 33;
const LAST_FRAME_MS = 800;
const GAP = 2;
const NARROWEST = 25;
/** A character for each look, where there is no colour. */
const CHARACTERS = "#+.P SG@";
const TERMINAL_COLOURS = REPLAY_COLOURS.map(terminalColour);

/** One player's name, counts and maze, or the part of the maze around its walker. */
function panelOf({ width, height }: Replay, player: Player, room: ScreenSize): string[] {
  const isColoured = getColorEnabled();
  const lines = Math.max(1, room.rows - 2);
  const fitting = isColoured ? 2 * lines : lines;
  const scale = isColoured && 2 * width <= room.columns && 2 * height <= fitting ? 2 : 1;
  const across = Math.min(scale * width, room.columns);
  const down = Math.min(scale * height, fitting);
  const left = windowStart(player.walker % width, width, room.columns);
  const top = windowStart(Math.floor(player.walker / width), height, fitting);
  const lookAt = (x: number, y: number): number =>
    player.lookAt((top + Math.floor(y / scale)) * width + left + Math.floor(x / scale));
  const picture = isColoured
    ? halfBlocks(across, down, (x, y) => TERMINAL_COLOURS[lookAt(x, y)])
    : Array.from({ length: down }, (_, y) =>
      Array.from({ length: across }, (_, x) => CHARACTERS[lookAt(x, y)] ?? ".").join(""));
  const full = Math.max(across, Math.min(NARROWEST, room.columns));
  const [name, caption] = [player.track.name, player.caption()].map((text) =>
    text.slice(0, full).padEnd(full)
  );
  return [bold(name), caption, ...picture.map((line) => line + " ".repeat(full - across))];
}

/** Plays until `q`, or if it `closesAtEnd`, until it has run to its end. */
export async function playBack(
  host: Host,
  replay: Replay,
  { title, speed, closesAtEnd }: { title: string; speed: number; closesAtEnd: boolean },
): Promise<void> {
  const players = replay.tracks.map((track) => new Player(replay.scene, track, LOOKS));
  const last = Math.max(...replay.tracks.map(({ steps }) => steps));
  let position = 0;
  let isPaused = false;
  const view: ScreenView = {
    heading: () =>
      `${title}: ${isPaused ? "paused" : `${grouped(Math.ceil(speed))} steps a second`}`,
    picture({ columns, rows }): string[] {
      const room = {
        columns: Math.max(1, Math.floor((columns + GAP) / players.length) - GAP),
        rows,
      };
      const panels = players.map((player) => {
        player.seek(Math.floor(position));
        return panelOf(replay, player, room);
      });
      return panels[0].map((_, line) => panels.map((panel) => panel[line]).join(" ".repeat(GAP)));
    },
    footer: () => [
      host.stdin.isTerminal
        ? "space pauses, ← → step, + - change the speed, r rewinds, q leaves"
        : "Ctrl-C stops",
    ],
  };
  const press = (key: Key): void => {
    if (key === " ") isPaused = !isPaused;
    else if (key === "r") position = 0;
    else if (["+", "=", "north"].includes(key)) speed = Math.min(1e7, 2 * speed);
    else if (["-", "south"].includes(key)) speed = Math.max(1, speed / 2);
    else if (key === "east" || key === "west") {
      isPaused = true;
      position = Math.max(0, Math.min(last, Math.floor(position) + (key === "east" ? 1 : -1)));
    }
  };

  await fullScreen(host, view, async (screen) => {
    for (let next = screen.key();; screen.draw()) {
      const isOver = position === last;
      const began = performance.now();
      const waits = isPaused || isOver && !closesAtEnd;
      const key = await Promise.race(
        waits ? [next] : [next, host.sleep(isOver ? LAST_FRAME_MS : FRAME_MS)],
      );
      if (key === "quit" || !key && isOver) return;
      if (key) {
        press(key);
        next = screen.key();
      } else {
        position = Math.min(
          last,
          position + speed * Math.max(FRAME_MS, performance.now() - began) / 1000,
        );
      }
    }
  });
}
