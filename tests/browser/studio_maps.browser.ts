import { doesNotMatch, match } from "node:assert/strict";
import { ROOT } from "./browsers.ts";
import { DESKTOP, studioTest } from "./studio.ts";

studioTest(
  "Solve opens a game editor's map, and asks for its walls",
  DESKTOP,
  async (studio, page) => {
    const choose = async (path: string) => {
      await page.locator("input[type=file]:not([capture])").first().setInputFiles(path);
      await studio.settle();
    };
    await studio.open("solve");
    await choose(`${ROOT}/mazes/dungeon.tmx`);
    match(await studio.status(), /96 moves/);

    const layerOf = (name: string, data: number[]) => ({
      name,
      type: "tilelayer",
      width: 3,
      height: 3,
      data,
    });
    const objects = [{ name: "start", x: 8, y: 8 }, { name: "goal", x: 8, y: 40 }];
    const map = {
      type: "map",
      orientation: "orthogonal",
      width: 3,
      height: 3,
      tilewidth: 16,
      tileheight: 16,
      tilesets: [],
      layers: [
        layerOf("Hedges", [0, 0, 0, 1, 1, 0, 0, 0, 0]),
        layerOf("Pond", [0, 0, 0, 1, 0, 0, 0, 0, 0]),
        { name: "things", type: "objectgroup", objects },
      ],
    };
    Deno.writeTextFileSync(`${studio.folder}/garden.tmj`, JSON.stringify(map));
    await choose(`${studio.folder}/garden.tmj`);
    match(await studio.alert(), /Hedges/);
    doesNotMatch(await studio.alert(), /--|\{/);
    await studio.press("Read it the likeliest way");
    match(await studio.status(), /6 moves/);
    await studio.fill("Layers that are walls", "Pond");
    match(await studio.status(), /4 moves/);
    match(await studio.runCommands(), /4 moves/);
  },
);
