/** What runs in a replay's page. The page carries this function's text, so it imports only types. @module */
import type { Moment } from "./_listing.ts";
import type { Player } from "./player.ts";
import type { LOOKS, Track } from "./replay.ts";

/** A replay as JSON can hold it, with its arrays in base 64. */
export interface PageData {
  width: number;
  height: number;
  scene: string;
  tracks: (Omit<Track, "events"> & { events: string })[];
  looks: typeof LOOKS;
  colours: number[];
  speed: number;
}

/** The little of a browser that is used. Its own types would leak into every module. */
interface Browser {
  document: Tag;
  requestAnimationFrame(callback: (time: number) => void): void;
  matchMedia(query: string): { matches: boolean };
  ResizeObserver: new (listener: () => void) => { observe(tag: Tag): void };
  getComputedStyle(tag: Tag): { fontSize: string };
}

interface Tag {
  textContent: string;
  className: string;
  value: string;
  tagName: string;
  dataset: Record<string, string>;
  clientWidth: number;
  clientHeight: number;
  style: { setProperty(name: string, value: string): void };
  focus(): void;
  querySelector(selector: string): Tag;
  querySelectorAll(selector: string): Iterable<Tag>;
  addEventListener(type: string, listener: (event: Press) => void): void;
  getContext(kind: "2d"): { putImageData(image: ImageData, x: number, y: number): void };
}

interface Press {
  key: string;
  /** The clicks of a pointer, and 0 for a key. */
  detail: number;
  target: Tag;
  ctrlKey: boolean;
  metaKey: boolean;
  altKey: boolean;
  preventDefault(): void;
}

export function runPage(browser: Browser, data: PageData, Playing: typeof Player): void {
  const { document } = browser;
  const { width, height, looks, colours } = data;
  const bytesOf = (text: string): Uint8Array =>
    Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
  const scene = bytesOf(data.scene);
  const image = new ImageData(width, height);
  const players = data.tracks.map((track) =>
    new Playing(scene, { ...track, events: new Int32Array(bytesOf(track.events).buffer) }, looks)
  );
  const [play, slider, pace] = ["#play", "#step", "#speed"].map((id) => document.querySelector(id));
  const panels = [...document.querySelectorAll("figure")];
  const last = Math.max(...data.tracks.map(({ steps }) => steps));
  let position = 0;
  let isPlaying = false;
  let before = 0;

  const speed = (): number => data.speed * 2 ** Number(pace.value);
  const momentOf = ({ isOver, track, step, wentBack, move }: Player): Moment => {
    if (isOver) return track.hasFailed ? "back" : "goal";
    if (step === 0) return "start";
    if (wentBack) return "back";
    if (Math.abs(move) === width) return move > 0 ? "south" : "north";
    return move > 0 ? "east" : "west";
  };
  // A dear floor shows through the marks of a search, as a tinted glass would.
  const colourOf = (look: number, floor: number): number => {
    if (floor < looks.dear || look < looks.shades || look >= looks.dear) return colours[look];
    return [16, 8, 0].reduce(
      (mixed, shift) =>
        mixed | (colours[look] >> shift & 255) * (colours[floor] >> shift & 255) / 255 << shift,
      0,
    );
  };
  const draw = (player: Player, panel: Tag): void => {
    const { isOver, track: { name, ending, hasFailed } } = player;
    const pixels = new DataView(image.data.buffer);
    for (let cell = 0; cell < scene.length; cell++) {
      pixels.setUint32(4 * cell, colourOf(player.lookAt(cell), scene[cell]) << 8 | 0xff);
    }
    panel.querySelector("canvas").getContext("2d").putImageData(image, 0, 0);
    const result = panel.querySelector("strong");
    result.textContent = isOver ? ending : "";
    result.className = hasFailed ? "failed" : "";
    panel.querySelector("span").textContent = isOver
      ? `after ${player.step.toLocaleString("en")} steps`
      : player.caption();
    if (name !== "recursive") return;
    for (const line of document.querySelectorAll("code")) {
      line.className = line.dataset.moment === momentOf(player) ? "lit" : "";
    }
  };
  // Takes the number of columns that gives the largest mazes. The gaps and captions are the style's.
  const fit = (): void => {
    const racers = document.querySelector("#racers");
    const em = parseFloat(browser.getComputedStyle(racers).fontSize);
    const room = document.querySelector("main").clientHeight - em;
    let best = { columns: 1, side: 0, merit: -Infinity };
    for (let columns = 1; columns <= panels.length; columns++) {
      const across = (racers.clientWidth + em) / columns - em;
      const down = (room + em / 2) / Math.ceil(panels.length / columns) - 4.9 * em;
      if (across < 9.5 * em && columns > 1) break;
      // Where the mazes would be too small to see, the page scrolls instead.
      const mustScroll = down < 6 * em;
      const side = Math.min(across, (mustScroll ? room - 4.9 * em : down) * width / height);
      const merit = mustScroll ? columns / 100 : side;
      if (merit > best.merit) best = { columns, side, merit };
    }
    racers.style.setProperty("--columns", String(best.columns));
    racers.style.setProperty("--width", `${Math.floor(best.side)}px`);
  };
  const show = (step: number, goesOn = false): void => {
    position = Math.max(0, Math.min(last, step));
    isPlaying = goesOn && position < last;
    players.forEach((player, at) => {
      player.seek(Math.floor(position));
      draw(player, panels[at]);
    });
    slider.value = String(Math.floor(position));
    play.textContent = isPlaying ? "Pause" : "Play";
    const rate = Number(speed().toPrecision(3)).toLocaleString("en");
    document.querySelector("output").textContent = `${rate} steps/s`;
  };
  const toggle = (): void => show(position === last ? 0 : position, !isPlaying);
  const stepBy = (steps: number): void => show(Math.floor(position) + steps);
  const hurry = (notches: number): void => {
    pace.value = String(Number(pace.value) + notches);
    show(position, isPlaying);
  };

  play.addEventListener("click", toggle);
  document.querySelector("#back").addEventListener("click", () => stepBy(-1));
  document.querySelector("#forth").addEventListener("click", () => stepBy(1));
  slider.addEventListener("input", () => show(Number(slider.value)));
  pace.addEventListener("input", () => hurry(0));
  // A control that was only pointed at must not keep the keys for itself.
  document.querySelector("footer").addEventListener("click", ({ detail }) => {
    if (detail > 0) play.focus();
  });
  for (const range of [slider, pace]) range.addEventListener("pointerup", () => play.focus());
  new browser.ResizeObserver(fit).observe(document.querySelector("main"));
  const keys: Record<string, (() => void) | undefined> = {
    " ": toggle,
    "ArrowLeft": () => stepBy(-1),
    "ArrowRight": () => stepBy(1),
    "Home": () => show(0),
    "End": () => show(last),
    "+": () => hurry(1),
    "=": () => hurry(1),
    "-": () => hurry(-1),
  };
  document.addEventListener("keydown", (press) => {
    const { key, target } = press;
    const isItsOwn = key === " " ? target.tagName === "BUTTON" : target === pace && key.length > 1;
    const isShortcut = press.ctrlKey || press.metaKey || press.altKey;
    if (!keys[key] || isItsOwn || isShortcut) return;
    press.preventDefault();
    keys[key]();
  });

  const tick = (time: number): void => {
    if (isPlaying) show(position + speed() * Math.min(0.1, (time - before) / 1000), true);
    before = time;
    browser.requestAnimationFrame(tick);
  };
  fit();
  show(0, !browser.matchMedia("(prefers-reduced-motion: reduce)").matches);
  browser.requestAnimationFrame(tick);
}
