/** Reading the maps of Tiled and LDtk. That written ones come back is in suite_test.ts. */
import { assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import { gzipSync, zlibSync } from "fflate";
import { MazeFormatError, type ReadOptions } from "mazekit";
import {
  intGrid,
  layerWith,
  ldtkLevel,
  OBJECTS,
  project,
  tileLayer,
  tilesOf,
  tmj,
  tmx,
} from "../../support/editors.ts";
import { read, testRefusals } from "../../support/files.ts";

const WALLS = ["##.", "..#"];
const ROWS = ["## ", "  #"];
const OTHER = ["..#", "..."];
const OTHER_ROWS = ["  #", "   "];

const rowsOf = async (file: string | object, options?: ReadOptions) =>
  (await read(typeof file === "string" ? file : JSON.stringify(file), options)).rows;
const refusalOf = (file: string, options?: ReadOptions) =>
  assertRejects(() => read(file, options), MazeFormatError);
const base64 = (bytes: Uint8Array) => btoa(String.fromCharCode(...bytes));
const bytesOfTiles = (tiles: number[]) => new Uint8Array(Uint32Array.from(tiles).buffer);
const packed = (compression: string, bytes: Uint8Array) =>
  tmx(
    layerWith(`<data encoding="base64" compression="${compression}">\n ${base64(bytes)}\n</data>`),
  );
const property = (name: string, value = "true") =>
  `<properties><property name="${name}" value="${value}"/></properties>`;
const tileset = (tile: string) => `<tileset firstgid="1"><tile id="1">${tile}</tile></tileset>`;
const objects = (name: string, body: string) => `<objectgroup name="${name}">${body}</objectgroup>`;

Deno.test("every encoding gives the same tiles, and a turned empty tile is empty", async () => {
  const tiles = [0x80000001, 300, 0x20000000, 0, 0, 0xf0000002];
  const bytes = bytesOfTiles(tiles);
  const elements = tiles.map((gid) => gid ? `<tile gid="${gid}"/>` : "<tile/>").join("\n");
  const layer = { name: "walls", type: "tilelayer", width: 3, height: 2 };
  const files = [
    tmx(layerWith(`<data encoding="csv">\r\n${tiles}\r\n</data>`)),
    tmx(layerWith(`<data>${elements}</data>`)),
    tmx(layerWith(`<data>${elements.replaceAll("/>", "></tile>")}</data>`)),
    packed("", bytes),
    packed("zlib", zlibSync(bytes)),
    packed("gzip", gzipSync(bytes)),
    tmj([{ ...layer, data: tiles }]),
    tmj([{ ...layer, data: tiles }]).replace("300", "300.0"),
    ["```json", "// Level 1", tmj([{ ...layer, data: tiles }]), "```"].join("\n"),
    tmj([{ ...layer, encoding: "base64", compression: "zlib", data: base64(zlibSync(bytes)) }]),
  ];
  for (const file of files) assertEquals(await rowsOf(file), ROWS, file);
});

Deno.test("the walls are the first kind that the map has, and a note says which", async () => {
  const parts = [
    tileLayer("Collision_2", ["#..", "..."]),
    tileset(property("collides")) + tileLayer("ground", ["121", "111"]),
    tileLayer("Walls", OTHER),
  ];
  const wanted = [
    ["#  ", 'the layer "Collision_2"'],
    [" # ", "the tiles that have a collision property or shape"],
    ["  #", 'the layer "Walls"'],
  ];
  for (const [nth, [row, words]] of wanted.entries()) {
    const { rows, notes } = await read(tmx(parts.slice(nth).join("")));
    assertEquals([rows[0], notes], [row, `its walls are ${words}`]);
  }
  const both = await rowsOf(tmx(parts.join("")), { layer: "walls, Collision_2" });
  assertEquals(both[0], "# #");
});

Deno.test("a property counts where it is true, on a layer, a hidden group or a tile", async () => {
  const group = `<group visible="0">${property("isSolid")}<group>${
    tileLayer("a", WALLS)
  }</group></group>`;
  const untrue = tileLayer("b", OTHER, property("solid", "false")) +
    tileLayer("no collision", OTHER);
  assertEquals(await rowsOf(tmx(group + untrue)), ROWS);
  const ground = ["221", "112"];
  const shape = tileset(objects("", '<object width="4" height="4"/>'));
  assertEquals(await rowsOf(tmx(shape + tileLayer("a", ground))), ROWS);
  const tilesets = [{ firstgid: 1, tileproperties: { 1: { collides: true } } }];
  const layer = { name: "a", width: 3, height: 2, data: tilesOf(ground) };
  assertEquals(await rowsOf(tmj([layer], { tilesets })), ROWS);
});

Deno.test("a shape covers the cells whose centres it holds, with its left and top edges", async () => {
  const covered = {
    '<object x="5" y="5" width="20" height="10"/>': ["## ", "   "],
    '<object x="5.1" y="5.1" width="20" height="10"/>': ["   ", " ##"],
    '<object x="-90" y="10" width="900" height="900"/>': ["   ", "###"],
    '<object x="30" y="0" width="20" height="10" rotation="90"/>': ["  #", "  #"],
    '<object gid="7" x="10" y="10" width="10" height="10"/>': [" # ", "   "],
    '<object x="0" y="0"><polygon points="0,0 30,0 0,20"/></object>': ["## ", "#  "],
    '<object x="0" y="2" width="30" height="24"><ellipse/></object>': [" # ", "###"],
    '<object x="0" y="0"><polyline points="0,0 30,0 0,20"/></object>': ["   ", "   "],
  };
  for (const [object, rows] of Object.entries(covered)) {
    assertEquals(await rowsOf(tmx(objects("obstacles", object))), rows, object);
  }
});

Deno.test("objects follow their layer's offset, and count in tile heights where it is isometric", async () => {
  const box = '<object x="10" y="0" width="10" height="10"/>';
  const moved = `<group offsetx="10">${objects("solid", box)}</group>`;
  assertEquals(await rowsOf(tmx(moved)), OTHER_ROWS);
  const isometric = { orientation: "isometric", tilewidth: 20 };
  assertEquals(await rowsOf(tmx(objects("solid", box), isometric)), [" # ", "   "]);
});

Deno.test("where some objects are walls by name or by type, the others are not", async () => {
  const box = (label: string, x: number) => `<object ${label} x="${x}" width="10" height="10"/>`;
  const zombie = box('name="zombie"', 0);
  assertEquals(
    await rowsOf(tmx(objects("Obstacles", zombie + box('name="wall"', 20)))),
    OTHER_ROWS,
  );
  const typed = objects("World", zombie + box('class="Wall"', 20));
  assertEquals(await rowsOf(tmx(tileLayer("walls", WALLS) + typed)), OTHER_ROWS);
});

Deno.test("objects are the ends by their names, unless they are on a wall or in doubt", async () => {
  const withObject = (object: string) =>
    read(tmx(tileLayer("walls", WALLS) + OBJECTS + objects("more", object)));
  const at = (name: string, y: number) => `<object name="${name}" x="15" y="${y}"/>`;
  for (const name of ["enemyStart", "playerFlag", "Spawn Point"]) {
    assertEquals((await withObject(at(name, 15))).rows, ["##G", "S #"], name);
  }
  const twice = await withObject(at("player 2", 15));
  assertEquals(twice.rows, ["##G", "  #"]);
  assertStringIncludes(twice.notes, "2 objects could be the start");
  const walled = await withObject(at("goal", 5));
  assertEquals(walled.rows, ["##G", "S #"]);
  assertStringIncludes(walled.notes, "left out 1 goal on a wall");
});

Deno.test("an infinite map keeps its size under empty tiles, and grows to hold others", async () => {
  const withChunk = (rows: string[]) => {
    const chunk = `<chunk x="-1" y="0" width="5" height="3">${tilesOf(rows)}</chunk>`;
    const empty = layerWith('<data encoding="csv"/>', "empty");
    return tmx(empty + layerWith(`<data encoding="csv">${chunk}</data>`), { infinite: 1 });
  };
  assertEquals(await rowsOf(withChunk([".##..", "...#.", "....."])), ROWS);
  const { rows, notes } = await read(withChunk(["###..", "...#.", "....."]));
  assertEquals(rows, ["### ", "   #"]);
  assertStringIncludes(notes, "4x2, with Tiled's -1,0 at the top left");
});

Deno.test("a map with no sign of walls is refused with its layers and the likeliest", async () => {
  const file = tmx(tileLayer("base", ["###", "###"]) + tileLayer("hedge, tall", WALLS));
  const { message, suggestion } = await refusalOf(file);
  assertStringIncludes(message, 'Its layers are "base", "hedge, tall"');
  assertEquals(suggestion, { layer: "hedge, tall" });
  assertEquals(await rowsOf(file, suggestion), ROWS);
  assertStringIncludes((await refusalOf(file, { layer: "base,roof" })).message, 'no layer "roof"');
  await assertRejects(() => read("S G", { layer: "a" }), RangeError, "only to tmx, tmj, ldtk");
});

Deno.test("readMaze says where the walls depend on a file that it was not given", async () => {
  const file = tmx(`<tileset firstgid="1" source="a.tsx"/>${tileLayer("walls", WALLS)}`);
  const { message, suggestion } = await refusalOf(file);
  assertStringIncludes(message, 'the tileset "a.tsx", a file that was not given');
  assertEquals(await rowsOf(file, suggestion), ROWS);
  const level = { ...ldtkLevel("One", WALLS), layerInstances: null, externalRelPath: "p/1.ldtkl" };
  const ofLevel = await refusalOf(JSON.stringify(project([level])));
  assertStringIncludes(ofLevel.message, 'the level "p/1.ldtkl", a file that was not given');
});

Deno.test("LDtk's one IntGrid is the walls but for its floor, and entities are the ends", async () => {
  const entityInstances = [
    { __identifier: "PlayerStart", px: [4, 16], __pivot: [0.5, 1], width: 8, height: 8 },
    { __identifier: "Exit", px: [16, 0], __pivot: [0, 0], width: 8, height: 8 },
  ];
  const entities = { __identifier: "Things", __type: "Entities", __gridSize: 16, entityInstances };
  const picture = { ...intGrid("Wall_shadows", OTHER), __type: "AutoLayer" };
  const level = ldtkLevel("One", ["132", "2.1"], entities, picture);
  assertEquals(await rowsOf(project([level])), ["##G", "S #"]);
});

Deno.test("LDtk's layers of several sizes make cells of the finest", async () => {
  const tiles = { ...intGrid("Trees", [".."], 16), __type: "Tiles", gridTiles: [{ px: [16, 0] }] };
  const file = project([ldtkLevel("One", ["#...", "...."], tiles)]);
  assertEquals(await rowsOf(file, { layer: "Trees" }), [" #"]);
  assertEquals(await rowsOf(file, { layer: "Trees,Land" }), ["# ##", "  ##"]);
});

Deno.test("one of several LDtk levels must be picked, also from worlds", async () => {
  const worlds = [{ levels: [ldtkLevel("Cave", WALLS)] }, { levels: [ldtkLevel("Keep", OTHER)] }];
  const file = JSON.stringify(project([], { worlds }), null, "\t");
  assertEquals((await refusalOf(file)).suggestion, { level: 1 });
  assertEquals(await rowsOf(file, { level: 1 }), ROWS);
  assertEquals(await rowsOf(file, { level: "keep" }), OTHER_ROWS);
});

const WHOLE = tmx(tileLayer("walls", WALLS));
const SIX = bytesOfTiles(tilesOf(WALLS));
const nest = (depth: number) => tmx("<group>".repeat(depth) + "</group>".repeat(depth));
const ENTITY = '<!DOCTYPE map [<!ENTITY a "walls">]><map';
const HUGE = '<layer width="10000" height="10000"><data/></layer>';

testRefusals("an editor's map", [
  [WHOLE.slice(0, -30), "cut short", 3, 63],
  [tmj([{ data: [1, 2] }]).slice(0, -8), "cut short", 1, 72],
  [WHOLE.replace("</layer>", "</lair>"), "is not valid XML", 3, 81],
  [tmx("", { orientation: "hexagonal" }), '"hexagonal", and only'],
  [tmj([], { orientation: "staggered" }), '"staggered", and only'],
  [tmx(tileLayer("floor", ["##"]) + tileLayer("walls", WALLS)), "has 2 tiles, but its size says 6"],
  [tmx(tileLayer("walls", ["####", "####"])), "has 8 tiles, but its size says 6"],
  [WHOLE.replace("1,1", "1,-1"), 'has "-" among its tiles'],
  [packed("", SIX.subarray(1)), "in the middle of a tile"],
  [packed("zlib", zlibSync(SIX).fill(0, -4)), "damaged or cut short"],
  [packed("gzip", gzipSync(new Uint8Array(1e6))), "unpacks to more than the 6 tiles"],
  [packed("gzip", gzipSync(SIX).fill(0, -8, -4)), "gzip data that is damaged"],
  [packed("zstd", SIX), 'compressed with "zstd"'],
  [WHOLE.replace('"walls"', '"&a;"').replace("<map", ENTITY), "never expanded", 3, 14],
  [nest(64), "past the limit of 64 levels"],
  [nest(100_000), "past the limit of 64 levels"],
  [`{"infinite":false,"layers":${"[".repeat(64)}`, "past the limit of 64 levels", 1],
  [tmx("", { width: 10_001, height: 10_000 }), "limit of 100,000,000 cells"],
  [tmx(HUGE.repeat(5)), "limit of 400,000,000 tiles"],
  [tmx("", { tilewidth: 0 }), '"tilewidth" of 0'],
  [tmx(objects("solid", '<object template="a.tx"/>')), "Detach templates"],
]);
