/** What runs in a replay's page. The page carries this function's text, so it imports only types. @module */
import type { Moment } from "./listing.ts";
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
}

interface Tag {
  textContent: string;
  className: string;
  value: string;
  tagName: string;
  dataset: Record<string, string>;
  querySelector(selector: string): Tag;
  querySelectorAll(selector: string): Iterable<Tag>;
  addEventListener(type: string, listener: (event: Press) => void): void;
  getContext(kind: "2d"): { putImageData(image: ImageData, x: number, y: number): void };
}

interface Press {
  key: string;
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
    if (isOver) return track.ending === "no path" ? "back" : "goal";
    if (step === 0) return "start";
    if (wentBack) return "back";
    if (Math.abs(move) === width) return move > 0 ? "south" : "north";
    return move > 0 ? "east" : "west";
  };
  const draw = (player: Player, panel: Tag): void => {
    const pixels = new DataView(image.data.buffer);
    for (let cell = 0; cell < scene.length; cell++) {
      pixels.setUint32(4 * cell, colours[player.lookAt(cell)] << 8 | 0xff);
    }
    panel.querySelector("canvas").getContext("2d").putImageData(image, 0, 0);
    panel.querySelector("span").textContent = player.caption();
    const moment = momentOf(player);
    for (const line of panel.querySelectorAll("code")) {
      line.className = line.dataset.moment === moment ? "lit" : "";
    }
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
    document.querySelector("output").textContent = `${
      Number(speed().toPrecision(3))
    } steps a second`;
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
    if (!keys[key] || isItsOwn || press.ctrlKey || press.metaKey || press.altKey) return;
    press.preventDefault();
    keys[key]();
  });

  const tick = (time: number): void => {
    if (isPlaying) show(position + speed() * Math.min(0.1, (time - before) / 1000), true);
    before = time;
    browser.requestAnimationFrame(tick);
  };
  show(0, !browser.matchMedia("(prefers-reduced-motion: reduce)").matches);
  browser.requestAnimationFrame(tick);
}
