/** The files that go with an editor's map, and other programs' view of the maps that are written. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { decode } from "fast-png";
import { ldtkLevel, OBJECTS, project, tileLayer, tmx } from "../support/editors.ts";
import { write } from "../support/files.ts";
import { mazeFrom } from "../support/mazes.ts";
import { maze } from "../support/memory_host.ts";
import { execute, granted, mazeCommand, realTest } from "../support/process.ts";

const PICTURE = "mazekit-tiles.png";
const TILESET = JSON.stringify({
  type: "tileset",
  tiles: [{ id: 1, properties: [{ name: "solid", value: true }] }],
});
const mapNaming = (path: string) =>
  tmx(
    `<tileset firstgid="1" source="${path}"/><tileset firstgid="9" source="unused.tsx"/>` +
      tileLayer("land", ["211", "112"]) + OBJECTS,
  );
const FILES = { "maps/a.tmx": mapNaming("sets/a.json"), "maps/sets/a.json": TILESET };

Deno.test("each command reads the tilesets that the walls depend on, from the map's folder", async () => {
  const files = FILES;
  assertEquals((await maze("convert maps/a.tmx -", { files })).out, "3 2\n# G\nS #\n");
  assertEquals((await maze("solve maps/a.tmx --json", { files })).json().moves, 3);
  assertEquals((await maze("inspect maps/a.tmx --json", { files })).json().open, 4);
  assertEquals((await maze("replay maps/a.tmx -o a.html", { files })).status, 0);
});

Deno.test("a tileset that is missing, damaged or out of reach is named, and never quoted", async () => {
  const causes = {
    "gone.tsx": "no such file",
    "bad.tsx": "is damaged, or is no tileset",
    "other.json": "is damaged, or is no tileset",
    "/good.json": "no relative path to a tileset",
    "good.txt": "no relative path to a tileset",
  };
  const others = {
    "bad.tsx": "<secret><a></secret>",
    "other.json": '{"secret": 1}',
    "/good.json": TILESET,
    "good.txt": TILESET,
  };
  for (const [path, cause] of Object.entries(causes)) {
    const files = { ...others, "a.tmx": mapNaming(path) };
    const { status, err } = await maze("inspect a.tmx", { files });
    assertEquals([status, err.includes(`"${path}"`), err.includes("secret")], [2, true, false]);
    assertStringIncludes(err, cause);
    assertEquals((await maze("inspect a.tmx --layer land", { files })).status, 0);
  }
});

Deno.test("only the LDtk level that is picked is read, and its layers have the project's names", async () => {
  const levels = ["1", "2"].map((name) => ({
    ...ldtkLevel(name, ["#.."]),
    layerInstances: null,
    externalRelPath: `p/${name}.ldtkl`,
  }));
  const [layer] = ldtkLevel("2", ["#.."]).layerInstances;
  const layerInstances = [{ ...layer, __identifier: "secret", layerDefUid: 1 }];
  const files = {
    "p.ldtk": JSON.stringify(project(levels)),
    "p/2.ldtkl": JSON.stringify({ layerInstances }),
  };
  const { out, err } = await maze("convert p.ldtk - --level 2", { files });
  assertEquals([out, err.includes('"Land"'), err.includes("secret")], ["3 1\n#  \n", true, false]);
  assertStringIncludes((await maze("convert p.ldtk -", { files })).err, "Try: --level 1\n");
});

Deno.test("writing loses neither a map that is read nor its tileset", async () => {
  for (const [path, text] of Object.entries(FILES)) {
    for (const command of ["solve maps/a.tmx -o", "convert maps/a.tmx"]) {
      const { status, err, file } = await maze(`${command} ${path}`, { files: FILES });
      assertEquals([status, file(path)], [2, text]);
      assertStringIncludes(err, "would be lost");
    }
  }
});

Deno.test("the tileset is written beside a map, and never over another file", async () => {
  const { host } = await maze("generate 5x5 --seed 1 -o out/a.tmj");
  assertEquals([...host.disk.keys()], ["out/a.tmj", `out/${PICTURE}`]);
  const files = { [PICTURE]: "repainted" };
  const { status, err, file } = await maze("generate 5x5 --seed 1 -o a.tmx", { files });
  assertEquals([status, file(PICTURE)], [0, "repainted"]);
  assertStringIncludes(err, `kept the different ${PICTURE}`);
  const same = { [PICTURE]: host.disk.get(`out/${PICTURE}`)! };
  assertEquals((await maze("generate 5x5 --seed 1 -o a.tmx", { files: same })).err, "");
});

Deno.test("a map that goes to stdout or a stream comes with a note about its tileset", async () => {
  const { err, host } = await maze("generate 5x5 --seed 1 --format tmx");
  assertEquals([err.includes(PICTURE), host.disk.size], [true, 0]);
  assertStringIncludes((await write(mazeFrom(["S#G"]), { format: "tmj" })).notes, PICTURE);
});

function isInstalled(program: string): boolean {
  const folders = granted ? Deno.env.get("PATH")?.split(":") ?? [] : [];
  return folders.some((folder) => {
    try {
      return Deno.statSync(`${folder}/${program}`).isFile;
    } catch {
      return false;
    }
  });
}

const DRAWS = "Tiled's tmxrasterizer draws the walls, the floor and the route of a written map";

if (!isInstalled("tmxrasterizer")) Deno.test.ignore(`${DRAWS} (needs that program)`, () => {});
else {
  realTest(DRAWS, async (folder) => {
    const rows = ["##PP", " #P#", "  P#"];
    for (const name of ["a.tmx", "a.tmj"]) {
      await execute([...mazeCommand(), "convert", "-", name], folder, `4 3\n${rows.join("\n")}\n`);
      const draw = ["env", "QT_QPA_PLATFORM=offscreen", "tmxrasterizer", name, `${name}.png`];
      assertEquals((await execute(draw, folder)).status, 0);
      const { data, width, channels } = decode(Deno.readFileSync(`${folder}/${name}.png`));
      assert(width === 64);
      const cellAt = (x: number, y: number) => {
        const [red, , blue] = data.subarray(channels * (width * (16 * y + 9) + 16 * x + 9));
        if (red < 128) return "#";
        return blue < 128 ? "P" : " ";
      };
      assertEquals(rows.map((row, y) => [...row].map((_, x) => cellAt(x, y)).join("")), rows);
    }
  }, { unix: true });
}
