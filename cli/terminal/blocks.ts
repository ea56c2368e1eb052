/** Pictures in a terminal, at two square pixels a character. @module */
import { bgRgb8, rgb8 } from "@std/fmt/colors";

/** The nearest of the 256 colours that terminals share to 0xRRGGBB. */
export function terminalColour(colour: number): number {
  const [red, green, blue] = [16, 8, 0].map((shift) => {
    const value = colour >> shift & 0xff;
    return value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40));
  });
  return 16 + 36 * red + 6 * green + blue;
}

/** Lines of half blocks. `colourAt` gives one of the 256 colours. */
export function halfBlocks(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => number,
): string[] {
  return Array.from({ length: Math.ceil(height / 2) }, (_, line) => {
    const pairAt = (x: number): number[] =>
      [2 * line, 2 * line + 1].map((y) => y < height ? colourAt(x, y) : -1);
    let text = "";
    let end = 0;
    for (let x = 0; x < width; x = end) {
      const [upper, lower] = pairAt(x);
      while (
        end < width && pairAt(end).every((colour, half) => colour === (half ? lower : upper))
      ) end++;
      const run = rgb8("▀".repeat(end - x), upper);
      text += lower < 0 ? run : bgRgb8(run, lower);
    }
    return text;
  });
}
