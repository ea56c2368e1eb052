/** A replay as one HTML file, which asks the network for nothing. @module */
import { LISTING } from "./listing.ts";
import { escaped } from "../messages/wording.ts";
import { type PageData, runPage } from "./page_script.ts";
import { Player } from "./player.ts";
import { LOOKS, type Replay, REPLAY_COLOURS } from "./replay.ts";

const STYLE = `
body { margin: 0; font: clamp(15px, 1.3vw, 26px)/1.35 system-ui, sans-serif; color: #1d1f30; background: #f6f6f2 }
h1 { margin: .5em .8em; font-size: 1.25em; overflow-wrap: anywhere }
main { display: flex; flex-wrap: wrap; justify-content: center; gap: 1em; padding: 0 .8em .8em }
figure { margin: 0; flex: 1 1 17em; min-width: 0 }
figcaption { font-variant-numeric: tabular-nums; white-space: nowrap; overflow: hidden }
canvas { display: block; width: 100%; image-rendering: pixelated; outline: 1px solid #2b2d42 }
pre { margin: .4em 0 0; overflow-x: auto; font-size: max(11px, .6em) }
code { display: block; width: max-content; min-width: 100% }
.lit { background: #ffb000 }
nav { position: sticky; bottom: 0; display: flex; flex-wrap: wrap; gap: .4em .6em; align-items: center; padding: .5em .8em; background: #fff; border-top: 1px solid #ccc }
button { font: inherit; min-width: 4em; min-height: 2.4em }
#step { flex: 1 1 9em }
nav span { white-space: nowrap }
nav p { flex-basis: 100%; margin: 0; font-size: .8em }
i { display: inline-block; width: .9em; height: .9em; margin: 0 .25em -.1em .6em }`;

const KEY: [number, string][] = [
  [LOOKS.walker, "walker"],
  [LOOKS.active, "waiting"],
  [LOOKS.shades, "visited early"],
  [LOOKS.count - 1, "late"],
  [LOOKS.route, "route"],
  [LOOKS.start, "start"],
  [LOOKS.goal, "goal"],
];

function base64({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function listing(): string {
  const lines = LISTING.map(([line, moment = ""]) =>
    `<code data-moment="${moment}">${escaped(line)}</code>`
  );
  return `<pre tabindex="0">${lines.join("")}</pre>`;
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
    `<figure><figcaption><b>${name}</b> <span></span></figcaption>
<canvas width="${width}" height="${height}" role="img" aria-label="${name} at work"></canvas>
${name === "recursive" ? listing() : ""}</figure>`
  );
  const key = KEY.slice(0, scene.includes(LOOKS.start) ? undefined : 4).map(([look, meaning]) =>
    `<span><i style="background:#${
      REPLAY_COLOURS[look].toString(16).padStart(6, "0")
    }"></i>${meaning}</span>`
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${heading}</title>
<style>${STYLE}
figure { max-width: max(17em, (100vh - 18em) * ${width / height}) }</style>
<h1>${heading}</h1>
<main>${panels.join("\n")}</main>
<nav>
<button id="back">Back</button><button id="play">Play</button><button id="forth">Step</button>
<input id="step" type="range" aria-label="Step" value="0" max="${
    Math.max(...tracks.map(({ steps }) => steps))
  }">
<input id="speed" type="range" aria-label="Speed" value="0" min="${-Math.max(
    1,
    Math.ceil(Math.log2(speed)),
  )}" max="5"><output></output>
<p>Keys: space, ← →, + −, Home, End. ${key.join(" ")}</p>
</nav>
<script>(${runPage})(window, ${JSON.stringify(data)}, ${Player});</script>
</html>
`;
}
