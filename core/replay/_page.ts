/** A replay as one HTML file, which asks the network for nothing. @module */
import { escaped } from "../messages/wording.ts";
import { LISTING } from "./_listing.ts";
import { type PageData, runPage } from "./_page_script.ts";
import { STYLE } from "./_page_style.ts";
import { Player } from "./player.ts";
import { DEAR_COLOURS, LOOKS, type Replay, REPLAY_COLOURS } from "./replay.ts";

const KEY: [number, string][] = [
  [LOOKS.walker, "walker"],
  [LOOKS.active, "waiting"],
  [LOOKS.shades, "visited early"],
  [LOOKS.count - 1, "late"],
  [LOOKS.route, "route"],
  [LOOKS.start, "start"],
  [LOOKS.goal, "goal"],
  [LOOKS.dear + DEAR_COLOURS.length - 1, "darker floor costs more"],
];

function base64({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function listing(): string {
  const lines = LISTING.map(([line, moment = ""]) =>
    `<code data-moment="${moment}">${escaped(line)}</code>`
  );
  return `<pre tabindex="0" role="group" aria-label="The code of the recursive solver">${
    lines.join("")
  }</pre>`;
}

export function replayPage(replay: Replay, title: string, speed: number): string {
  const { width, height, scene, tracks } = replay;
  const heading = escaped(title);
  const data: PageData = {
    width,
    height,
    scene: base64(scene),
    tracks: tracks.map((track) => ({ ...track, events: base64(track.events) })),
    looks: LOOKS,
    colours: REPLAY_COLOURS,
    speed,
  };
  const panels = tracks.map(({ name }) =>
    `<figure><figcaption><b>${name}</b> <span></span> <strong></strong></figcaption>
<canvas width="${width}" height="${height}" role="img" aria-label="${name} at work"></canvas></figure>`
  );
  const last = Math.max(...tracks.map(({ steps }) => steps));
  const slowest = -Math.max(1, Math.ceil(Math.log2(speed)));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${heading}</title>
<style>${STYLE}</style>
<header><h1>${heading}</h1></header>
<main tabindex="0"><div id="racers">${panels.join("\n")}</div>
${tracks.some(({ name }) => name === "recursive") ? listing() : ""}</main>
<footer>
<div><button id="back">Back</button> <button id="play">Play</button> <button id="forth">Step</button></div>
<label>Time <input id="step" type="range" value="0" max="${last}"></label>
<label>Speed <input id="speed" type="range" value="0" min="${slowest}" max="5"><output></output></label>
<p>${keyTo(scene)} <span id="keys">Keys: space, ← →, + −, Home, End</span></p>
</footer>
<script>(${runPage})(window, ${JSON.stringify(data)}, ${Player});</script>
</html>
`;
}

function keyTo(scene: Uint8Array): string {
  const hasPrices = scene.some((look) => look >= LOOKS.dear);
  const entries = hasPrices ? KEY : KEY.slice(0, scene.includes(LOOKS.start) ? -1 : 4);
  return entries.map(([look, meaning]) => {
    const colour = REPLAY_COLOURS[look].toString(16).padStart(6, "0");
    return `<span><i style="background:#${colour}"></i>${meaning}</span>`;
  }).join(" ");
}
