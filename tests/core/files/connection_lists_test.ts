/** maze-dataset's JSON and its text. The maze is not its own mirror image or transpose. */
import { assert, assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { generate, MazeFormatError, solve } from "mazekit";
import { read, testRefusals } from "../../support/files.ts";
import { linesOf, seeded } from "../../support/mazes.ts";

const DOWN = [[true, false, true], [false, false, false]];
const RIGHT = [[false, true, false], [true, true, false]];
const SOLUTION = [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]];
const PUZZLE = { connection_list: [DOWN, RIGHT], start_pos: [0, 0], end_pos: [0, 2] };
const UNSOLVED = ["#######", "#S#  G#", "# ### #", "#     #", "#######"];
const SOLVED = ["#######", "#S#  G#", "#P###P#", "#PPPPP#", "#######"];

const changed = (fields: object): string => JSON.stringify({ ...PUZZLE, ...fields });

async function rowsOf(json: unknown, level?: number): Promise<string[]> {
  return (await read(JSON.stringify(json), { level })).rows;
}

function array(mode: string, dtype: string, shape: number[], data: unknown): object {
  return { __muutils_format__: `numpy.ndarray:array_${mode}_meta`, shape, dtype, data };
}

Deno.test("a connection list opens down and right, and its points are row, column", async () => {
  assertEquals(await rowsOf(PUZZLE), UNSOLVED);
  assertEquals(await rowsOf({ ...PUZZLE, solution: SOLUTION, generation_meta: null }), SOLVED);
  assertEquals(await rowsOf({ connection_list: [DOWN, RIGHT], solution: SOLUTION }), SOLVED);
  assertEquals((await rowsOf({ connection_list: [DOWN, RIGHT] }))[1], "# #   #");
  assertStringIncludes((await read(changed({ end_pos: [0, 0] }))).notes, "also its goal");
  assertStringIncludes((await read(changed({}), { invert: true })).notes, "ignored invert");
});

Deno.test("its arrays may be objects, with their data as lists, hex or base64", async () => {
  const flags = [DOWN, RIGHT].flat(2).map(Number);
  const forms = [
    array("list", "bool", [2, 2, 3], [DOWN, RIGHT]),
    array("hex", "bool", [2, 2, 3], flags.map((flag) => `0${flag}`).join("")),
    array("b64", "bool", [2, 2, 3], btoa(String.fromCharCode(...flags))),
  ];
  const end = array("hex", "int32", [2], "0000000002000000");
  for (const form of forms) {
    assertEquals(await rowsOf({ ...PUZZLE, connection_list: form, end_pos: end }), UNSOLVED);
  }
});

Deno.test("level picks a maze of a data set, in each of its three layouts", async () => {
  const short = [[1, 1], [1, 0]];
  const stacked = {
    maze_connection_lists: [[DOWN, RIGHT], [DOWN, RIGHT]],
    maze_solution_lengths: [2, 5],
  };
  const mazes = [short, SOLUTION].map((solution) => ({ connection_list: [DOWN, RIGHT], solution }));
  const sets = [
    { cfg: { grid_n: 3 }, mazes },
    { ...stacked, maze_solutions: [[...short, [99, -7], [0, 0], [0, 0]], SOLUTION] },
    { ...stacked, maze_solutions_concat: [...short, ...SOLUTION] },
  ];
  for (const set of sets) {
    assertEquals([(await rowsOf(set, 1))[3], await rowsOf(set, 2)], ["#GPS  #", SOLVED]);
    const error = await assertRejects(() => rowsOf(set), MazeFormatError, "2 mazes");
    assertEquals(error.suggestion, { level: 1 });
  }
});

testRefusals("connection list", [
  [changed({ connection_list: null }), "connection_list is null, expected a list"],
  [changed({ connection_list: [DOWN] }), "connection_list has 1 table, expected 2"],
  [changed({ connection_list: [[], []] }), "connection_list[0] has no rooms"],
  [changed({ connection_list: [DOWN, [RIGHT[0]]] }), "[1] has 1 row, but the first has 2"],
  [changed({ connection_list: [DOWN, [RIGHT[0], [true]]] }), "[1][1] has 1 room, but the first"],
  [changed({ connection_list: [DOWN, [RIGHT[0], [1, 2, 0]]] }), "[1][1][1] is 2, expected true"],
  [changed({ connection_list: [RIGHT, DOWN] }), "[0][1][0] is a passage down from the last row"],
  [changed({ connection_list: [DOWN, DOWN] }), "[1][0][2] is a passage right from the last"],
  [changed({ connection_list: { $ref: "a.npy" } }), "in another file of its ZANJ archive"],
  [changed({ end_pos: [2, 0] }), "end_pos is [2,0], outside the 2 rows and 3 columns"],
  [changed({ end_pos: [1] }), "end_pos is [1], expected [row, column]"],
  [changed({ end_pos: array("hex", "int8", [2], "00ff") }), "end_pos is [0,-1], outside"],
  [changed({ end_pos: array("hex", "int8", [2], "00") }), "has 1 byte, but its shape needs 2"],
  [changed({ end_pos: array("b64", "int8", [2], "!!") }), "the data of end_pos is not base64"],
  [changed({ end_pos: array("hex", "float32", [2], "00") }), 'has the dtype "float32"'],
  [changed({ solution: [[0, 0], [0, 1]] }), "solution[1] is [0,1], which is behind a wall"],
  [changed({ solution: [[0, 0], [1, 1]] }), "solution[1] is [1,1], which is not next to"],
  [changed({ solution: [[0, 0], [1, 0]] }), "end_pos is [0,2], but the solution ends at [1,0]"],
  [`{"mazes": [${changed({ start_pos: "a" })}]}`, 'mazes[0].start_pos is "a"'],
]);

Deno.test("X is the route where it leads from S to E, however long or short", async () => {
  const side = fc.integer({ min: 2, max: 8 }).map((rooms) => 2 * rooms + 1);
  const options = fc.record({ width: side, height: side, seed: fc.nat() });
  const property = fc.asyncProperty(options, fc.boolean(), async (options, isNear) => {
    const goal = isNear ? { x: 3, y: 1 } : undefined;
    const solved = solve(generate(options), { goal, shortest: true }).maze;
    const rows = linesOf(solved).map((row) => row.replaceAll(".", " "));
    const text = rows.join("\n").replaceAll("P", "X").replace("G", "E");
    assertEquals((await read(text)).rows, rows);
  });
  await fc.assert(property, seeded(150));
});

Deno.test("X stays a wall, a goal or a question where it is no such route", async () => {
  assertEquals((await read("XXXXX\nXS  X\nXXX X\nXE  X\nXXXXX")).rows[2], "### #");
  assertEquals((await read("#####\n#S  #\n### #\n#X  #\n#####")).rows[3], "#G  #");
  const route = "#####\n#SXX#\n# #X#\n#  E#\n#####";
  assertEquals((await read(route, { legend: "wall=#X" })).rows[1], "#S###");
  const broken = "#######\n#SXX  #\n###X# #\n#EX   #\n#######";
  const obstacles = "#######\n#     #\n#SXXXE#\n#     #\n#     #\n#######";
  for (const text of [broken, obstacles]) {
    const error = await assertRejects(() => read(text), MazeFormatError, 'has "X"');
    assert(error.suggestion?.legend);
  }
});
