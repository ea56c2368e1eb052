/** The controls of a replay's page. The page carries this function's text, so it imports only types. @module */
import type { LinePlayer } from "./_line_player.ts";
import type { Browser } from "./_page_browser.ts";
import type { PageData } from "./_page_data.ts";
import type { mountLessons } from "./_page_lessons.ts";
import type { mountPictures } from "./_page_pictures.ts";
import type { Player } from "./player.ts";

/** The rest of what the page carries as text. */
export interface PageParts {
  Player: typeof Player;
  LinePlayer: typeof LinePlayer;
  mountPictures: typeof mountPictures;
  mountLessons: typeof mountLessons;
}

export function runPage(browser: Browser, data: PageData, parts: PageParts): void {
  const { document } = browser;
  const { width, height, looks, followed } = data;
  const bytesOf = (text: string): Uint8Array =>
    Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
  const scene = bytesOf(data.scene);
  const tracks = data.tracks.map((track) => ({
    ...track,
    events: new Int32Array(bytesOf(track.events).buffer),
  }));
  const players = tracks.map((track) => new parts.Player(scene, track, looks));
  const lines = followed < 0
    ? undefined
    : new parts.LinePlayer({ width, height, scene }, tracks[followed], looks);
  const drawPicture = parts.mountPictures(browser, data, scene);
  const drawLessons = lines && parts.mountLessons(browser, data, lines);
  const play = document.querySelector("#play");
  const slider = document.querySelector("#step");
  const pace = document.querySelector("#speed");
  const last = Math.max(...tracks.map(({ steps }) => steps));
  let position = 0;
  let isPlaying = false;
  let before = 0;

  const speed = (): number => data.speed * 2 ** Number(pace.value);
  const drawControls = (): void => {
    slider.value = String(Math.floor(position));
    play.textContent = isPlaying ? "Pause" : "Play";
    const rate = Number(speed().toPrecision(3)).toLocaleString("en");
    document.querySelector("output").textContent = `${rate} steps/s`;
  };
  const draw = (): void => {
    players.forEach((player, at) => {
      player.seek(Math.floor(position));
      drawPicture(at, player, lines && at === followed ? lines.isDecided : player.isOver);
    });
    drawLessons?.();
    drawControls();
  };
  /** A run of no steps is both at its start and at its end, so `step` may be past the last. */
  const show = (step: number, goesOn = false): void => {
    position = Math.max(0, Math.min(last, step));
    isPlaying = goesOn && position < last;
    lines?.seek(Math.max(0, Math.floor(step)));
    draw();
  };
  const toggle = (): void => {
    if (!isPlaying) return show(position === last ? 0 : position, true);
    isPlaying = false;
    drawControls();
  };
  const stepBy = (steps: number): void => show(Math.floor(position) + steps);
  const hurry = (notches: number): void => {
    pace.value = String(Number(pace.value) + notches);
    drawControls();
  };
  const onClick = (id: string, listener: () => void): void =>
    document.querySelector(id).addEventListener("click", listener);

  onClick("#play", toggle);
  onClick("#back", () => stepBy(-1));
  onClick("#forth", () => stepBy(1));
  slider.addEventListener("input", () => show(Number(slider.value)));
  pace.addEventListener("input", drawControls);
  // A control that was only pointed at must not keep the keys for itself.
  document.querySelector("body").addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && ["BUTTON", "INPUT", "LABEL"].includes(target.tagName)) play.focus();
  });
  for (const range of [slider, pace]) range.addEventListener("pointerup", () => play.focus());
  const keys: Record<string, (() => void) | undefined> = {
    " ": toggle,
    "ArrowLeft": () => stepBy(-1),
    "ArrowRight": () => stepBy(1),
    "Home": () => show(0),
    "End": () => show(Infinity),
    "+": () => hurry(1),
    "=": () => hurry(1),
    "-": () => hurry(-1),
  };

  if (lines) {
    const main = document.querySelector("main");
    const switcher = document.querySelector("#code");
    const showCode = (isShown: boolean): void => {
      main.classList.toggle("teaches", isShown);
      switcher.ariaPressed = String(isShown);
    };
    const lineBy = (count: 1 | -1): void => {
      const { step } = lines;
      lines.moveBy(count);
      if (lines.step !== step) position = lines.step;
      isPlaying = false;
      showCode(true);
      draw();
    };
    onClick("#code", () => showCode(switcher.ariaPressed !== "true"));
    onClick("#line-back", () => lineBy(-1));
    onClick("#line-forth", () => lineBy(1));
    // A presenter's remote control sends Page Up and Page Down.
    for (const key of ["ArrowUp", "PageUp"]) keys[key] = () => lineBy(-1);
    for (const key of ["ArrowDown", "PageDown"]) keys[key] = () => lineBy(1);
  }
  document.addEventListener("keydown", (press) => {
    const { key, target } = press;
    const isItsOwn = key === " " && target.tagName === "BUTTON" ||
      key.length > 1 && target === pace ||
      key.startsWith("Page") && target.className === "stack";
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
  show(0, !browser.matchMedia("(prefers-reduced-motion: reduce)").matches);
  browser.requestAnimationFrame(tick);
}
