/** What a written PNG looks like, seen through another decoder. */
import { assertEquals } from "@std/assert";
import { decode } from "fast-png";
import type { WriteOptions } from "mazekit";
import { write } from "../../support/files.ts";
import { mazeFrom } from "../../support/mazes.ts";

const SCALE = 12;
const [WHITE, BLACK, ORANGE] = ["255,255,255", "0,0,0", "230,110,0"];

/** The colour at a place counted in cells, where whole numbers are their centres. */
async function painted(rows: string[], options: WriteOptions = {}) {
  const { bytes } = await write(mazeFrom(rows), { format: "png", scale: SCALE, ...options });
  const { width, data, palette } = decode(bytes);
  return (column: number, row: number) => {
    const at = Math.floor((row + 0.5) * SCALE) * width + Math.floor((column + 0.5) * SCALE);
    return String(palette![at % 2 ? data[at >> 1] & 15 : data[at >> 1] >> 4]);
  };
}

const ROWS = ["#####", "#SPP#", "###P#", "#. G#", "#####"];

Deno.test("png fills a wall's cell to its corners", async () => {
  const at = await painted(ROWS);
  assertEquals([at(1.45, 2.45), at(0.5, 1.55), at(0, 0.5), at(2, 2.55)], [
    BLACK,
    BLACK,
    BLACK,
    WHITE,
  ]);
});

Deno.test("png draws thin walls as unbroken lines with paper beside them", async () => {
  const at = await painted(ROWS, { style: "lines" });
  for (let x = 0; x <= 2; x += 0.1) assertEquals(at(x, 2), BLACK);
  for (let y = 0; y <= 4; y += 0.1) assertEquals(at(4, y), BLACK);
  assertEquals([at(1.5, 2.3), at(1.5, 1.7), at(2.4, 2)], [WHITE, WHITE, WHITE]);
});

Deno.test("png draws the route as an unbroken line between its markers", async () => {
  const at = await painted(ROWS);
  for (let x = 1.5; x <= 3; x += 0.1) assertEquals(at(x, 1), ORANGE);
  for (let y = 1; y < 2.45; y += 0.1) assertEquals(at(3, y), ORANGE);
  assertEquals([at(2, 1.4), at(1.3, 1.3), at(3.3, 3)], [WHITE, "0,114,178", "0,158,115"]);
});

Deno.test("png draws a diagonal route through the corner between its cells", async () => {
  const at = await painted(["S  ", " P ", "  G"]);
  assertEquals([at(0.55, 0.45), at(0.45, 0.55), at(1.4, 1.4), at(1.4, 0.6)], [
    ORANGE,
    ORANGE,
    ORANGE,
    WHITE,
  ]);
});

Deno.test("png shows visited cells only on request", async () => {
  assertEquals((await painted(ROWS))(1, 3), WHITE);
  assertEquals((await painted(ROWS, { visited: true }))(1, 3), "198,226,245");
});
