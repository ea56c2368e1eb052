/** A replay as one HTML file, which asks the network for nothing. @module */
import { escaped } from "../messages/wording.ts";
import { LinePlayer } from "./_line_player.ts";
import { type Listing, LISTINGS } from "./_listings.ts";
import { type PageData, pageData } from "./_page_data.ts";
import { mountLessons } from "./_page_lessons.ts";
import { mountPictures } from "./_page_pictures.ts";
import { type PageParts, runPage } from "./_page_script.ts";
import { LESSON_STYLE, STYLE } from "./_page_style.ts";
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

const PARTS: PageParts = { Player, LinePlayer, mountPictures, mountLessons };

/** More pictures than this need the whole window, so the code is hidden until it is asked for. */
const MOST_BESIDE_CODE = 4;

const KEYWORDS = /\bfunction \w+|\b(?:const|if|for|of|while|continue|return)\b/g;

export function replayPage(replay: Replay, title: string, speed: number): string {
  const data = pageData(replay, speed);
  const heading = escaped(title);
  const hasCode = data.followed >= 0;
  const teaches = hasCode && data.tracks.length <= MOST_BESIDE_CODE;
  const switcher = `<button id="code" aria-pressed="${teaches}">Code</button>`;
  const parts = Object.entries(PARTS).map(([name, part]) => `${name}: ${part}`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${heading}</title>
<style>${STYLE}${hasCode ? LESSON_STYLE : ""}</style>
<header><h1>${heading}</h1>${hasCode ? switcher : ""}</header>
<main tabindex="0" class="${teaches ? "teaches" : ""}">
<div id="stage"><div id="racers">${pictures(data)}</div></div>
${hasCode ? lessons(data) : ""}</main>
<footer>${controls(data)}
<p>${keyTo(replay.scene)} <span id="keys">Keys: space, ← → ${
    hasCode ? "cell, ↑ ↓ line" : "step"
  }, + −, Home, End</span></p>
</footer>
<script>(${runPage})(window, ${JSON.stringify(data)}, { ${parts.join(",\n")} });</script>
</html>
`;
}

function pictures({ width, height, tracks, followed }: PageData): string {
  const ring = '<u id="ring"></u>';
  return tracks.map(({ name }, at) =>
    `<figure><figcaption><b>${name}</b> <span></span> <strong></strong></figcaption><div>
<canvas width="${width}" height="${height}" role="img" aria-label="${name} at work"></canvas>${
      at === followed ? ring : ""
    }</div></figure>`
  ).join("\n");
}

function lessons({ listings, origin }: PageData): string {
  const names = Object.keys(listings);
  const frame = names.includes("iterative")
    ? " A <tt>frame</tt> is a point and its untried sides."
    : "";
  return `<div id="lessons" class="${names.length > 1 ? "pair" : "single"}">
${names.map((name) => lesson(name, LISTINGS[name]!)).join("\n")}
<p id="terms"><tt>SIDES</tt> are east, north, west, south. <tt>isFree</tt> means
<tt>EMPTY</tt> or <tt>GOAL</tt>.${frame} (0,&nbsp;0) is ${origin.replace("-", " ")}.</p></div>`;
}

function lesson(name: string, { code, contrasts, stackTitle }: Listing): string {
  const lines = code.split("\n").map((line, at) => {
    const marked = escaped(line).replace(KEYWORDS, "<b>$&</b>");
    return `<code${contrasts.includes(at + 1) ? ' class="contrast"' : ""}>${marked}</code>`;
  });
  return `<section class="lesson" data-solver="${name}"><h2>${name}</h2>
<pre tabindex="0" role="group" aria-label="The code of ${name}">${lines.join("")}</pre>
<p class="says"></p>
<h3>${stackTitle}: <span class="depth"></span> <span>trying</span></h3>
<div class="stack" tabindex="0" role="group" aria-label="The stack of ${name}"><ol></ol></div>
</section>`;
}

function controls({ tracks, followed, speed }: PageData): string {
  const last = Math.max(...tracks.map(({ steps }) => steps));
  const slowest = -Math.max(1, Math.ceil(Math.log2(speed)));
  const play = '<button id="play">Play</button>';
  const buttons = followed < 0
    ? `<button id="back">Back</button>${play}<button id="forth">Step</button>`
    : `${play}<button id="back" aria-label="Previous cell">← Cell</button>
<button id="forth" aria-label="Next cell">Cell →</button>
<button id="line-back" aria-label="Previous line">↑ Line</button>
<button id="line-forth" aria-label="Next line">Line ↓</button>`;
  return `<div>${buttons}</div>
<label>Time <input id="step" type="range" value="0" max="${last}"></label>
<label>Speed <input id="speed" type="range" value="0" min="${slowest}" max="5"><output></output></label>`;
}

function keyTo(scene: Uint8Array): string {
  const hasPrices = scene.some((look) => look >= LOOKS.dear);
  const entries = hasPrices ? KEY : KEY.slice(0, scene.includes(LOOKS.start) ? -1 : 4);
  return entries.map(([look, meaning]) => {
    const colour = REPLAY_COLOURS[look].toString(16).padStart(6, "0");
    return `<span><i style="background:#${colour}"></i>${meaning}</span>`;
  }).join(" ");
}
