/** A replay as an animated GIF. @module */
import { omggif } from "../platform/libraries.ts";
import { dotsOf } from "./_small_print.ts";
import { Player } from "./player.ts";
import { LOOKS, type Replay, REPLAY_COLOURS } from "./replay.ts";

const MOST_FRAMES = 100;
const MOST_ACROSS = 3;
/** In hundredths of a second. */
const SHORTEST_DELAY = 5;
const LONGEST_DELAY = 65535;
const FINAL_DELAY = 300;
/** In pixels. */
const PANEL = 250;
const GAP = 10;
const DOT = 2;
const LETTER = 4 * DOT;
const LINE = 7 * DOT;
/** The palette has 32 colours. Its last is for pixels that stay as they were. */
const UNCHANGED = 31;

export async function replayGif(replay: Replay, speed: number): Promise<Uint8Array> {
  const { GifWriter } = await omggif();
  const { scene, tracks } = replay;
  const scale = Math.max(1, Math.round(PANEL / Math.max(replay.width, replay.height)));
  const across = tracks.length === 4 ? 2 : Math.min(tracks.length, MOST_ACROSS);
  const players = tracks.map((track) => new Player(scene, track, LOOKS));
  for (const player of players) player.seek(Infinity);
  const captions = players.map((player) => LETTER * player.caption().length);
  const panelWidth = Math.max(PANEL - GAP, replay.width * scale, ...captions) + GAP;
  const panelHeight = replay.height * scale + 2 * LINE + GAP;
  const width = across * panelWidth + GAP;
  const height = Math.ceil(tracks.length / across) * panelHeight + GAP;

  const pixels = new Uint8Array(width * height);
  const shown = pixels.slice().fill(UNCHANGED);
  const square = (x: number, y: number, side: number, look: number): void => {
    for (let row = y; row < y + side; row++) {
      for (let column = x; column < x + side; column++) pixels[row * width + column] = look;
    }
  };
  const paint = (player: Player, panel: number): void => {
    const left = GAP + panel % across * panelWidth;
    const top = GAP + Math.floor(panel / across) * panelHeight;
    [player.track.name, player.caption()].forEach((text, line) => {
      for (const [x, y] of dotsOf(text)) {
        square(left + DOT * x, top + line * LINE + DOT * y, DOT, LOOKS.wall);
      }
    });
    for (let cell = 0; cell < scene.length; cell++) {
      const x = cell % replay.width;
      const y = Math.floor(cell / replay.width);
      square(left + x * scale, top + 2 * LINE + y * scale, scale, player.lookAt(cell));
    }
  };

  const last = Math.max(...tracks.map(({ steps }) => steps));
  const duration = 100 * last / speed;
  const frames = Math.max(1, Math.min(MOST_FRAMES, last, Math.floor(duration / SHORTEST_DELAY)));
  const delay = Math.max(SHORTEST_DELAY, Math.min(LONGEST_DELAY, Math.round(duration / frames)));
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, look) => REPLAY_COLOURS[look] ?? 0);
  const bytes: number[] = [];
  const writer = new GifWriter(bytes, width, height, { palette, loop: 0 });
  for (let frame = 0; frame <= frames; frame++) {
    pixels.fill(LOOKS.floor);
    players.forEach((player, panel) => {
      player.seek(Math.round(last * frame / frames));
      paint(player, panel);
    });
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] === shown[at]) pixels[at] = UNCHANGED;
      else shown[at] = pixels[at];
    }
    writer.addFrame(0, 0, width, height, pixels, {
      delay: frame === frames ? FINAL_DELAY : delay,
      transparent: UNCHANGED,
      disposal: 1,
    });
  }
  return Uint8Array.from(bytes.slice(0, writer.end()));
}
