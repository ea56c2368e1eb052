/** The mazes of a replay's page. The page carries this function's text, so it imports only types. @module */
import type { Browser } from "./_page_browser.ts";
import type { PageData } from "./_page_data.ts";
import type { Player } from "./player.ts";

/** Draws the picture with this number. Its ending is told only if `isOver`. */
export type DrawPicture = (picture: number, player: Player, isOver: boolean) => void;

/** Keeps the pictures as large as the window allows, and returns what draws them. */
export function mountPictures(browser: Browser, data: PageData, scene: Uint8Array): DrawPicture {
  const { document } = browser;
  const { width, height, looks, colours } = data;
  /** In ems: a caption, and a maze that can still be made out. */
  const LEAST_ROOM = 14;
  const racers = document.querySelector("#racers");
  const panels = [...document.querySelectorAll("figure")];
  const image = new ImageData(width, height);
  const drawnSteps = panels.map(() => -1);

  // A dear floor shows through the marks of a search, as a tinted glass would.
  const colourOf = (look: number, floor: number): number => {
    if (floor < looks.dear || look < looks.shades || look >= looks.dear) return colours[look];
    return [16, 8, 0].reduce(
      (mixed, shift) =>
        mixed | (colours[look] >> shift & 255) * (colours[floor] >> shift & 255) / 255 << shift,
      0,
    );
  };
  // Takes the number of columns that gives the largest mazes. The gaps and captions are the style's.
  const fit = (): void => {
    const em = parseFloat(browser.getComputedStyle(racers).fontSize);
    // Where the code lies below the mazes, they take only a share of the height.
    const share = Number(browser.getComputedStyle(racers).getPropertyValue("--share"));
    const whole = document.querySelector("main").clientHeight - em;
    const room = Math.max(share * whole, Math.min(whole, LEAST_ROOM * em));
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
  racers.style.setProperty("--across", String(width));
  fit();
  const observer = new browser.ResizeObserver(fit);
  for (const part of document.querySelectorAll("main, #lessons")) observer.observe(part);

  return (picture, player, isOver) => {
    const panel = panels[picture];
    const result = panel.querySelector("strong");
    result.textContent = isOver ? player.track.ending : "";
    result.className = player.track.hasFailed ? "failed" : "";
    panel.querySelector("span").textContent = player.isOver
      ? `after ${player.step.toLocaleString("en")} steps`
      : player.caption();
    if (drawnSteps[picture] === player.step) return;
    drawnSteps[picture] = player.step;
    const pixels = new DataView(image.data.buffer);
    for (let cell = 0; cell < scene.length; cell++) {
      pixels.setUint32(4 * cell, colourOf(player.lookAt(cell), scene[cell]) << 8 | 0xff);
    }
    panel.querySelector("canvas").getContext("2d").putImageData(image, 0, 0);
  };
}
