import { assert, assertAlmostEquals, assertEquals, assertMatch } from "@std/assert";
import { Maze, writeMaze } from "mazekit";
import { enclosureOf } from "../../../core/rooms/plane.ts";
import { GRID_NAMES } from "../../../core/rooms/tiling.ts";
import { DisjointSets } from "../../../core/util/disjoint_sets.ts";
import { Random } from "../../../core/util/random.ts";
import { written } from "../../support/files.ts";
import { maze } from "../../support/memory_host.ts";
import { realTest } from "../../support/process.ts";

/** Checks that an STL is one closed solid, with its faces outwards, and measures it. */
function solidOf(bytes: Uint8Array, name: string) {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const count = view.getUint32(80, true);
  assertEquals(bytes.length, 84 + 50 * count, name);
  const numbers = new Map<string, number>();
  const edges = new Set<string>();
  const parts = new DisjointSets(3 * count);
  const size = [0, 0, 0];
  let volume = 0;
  for (let at = 84; at < bytes.length; at += 50) {
    const [normal, a, b, c] = [0, 12, 24, 36].map((offset) =>
      [0, 4, 8].map((axis) => view.getFloat32(at + offset + axis, true))
    );
    assert(Math.abs(Math.hypot(...normal) - 1) < 1e-5, `${name}: a face has no area`);
    volume += [0, 1, 2].reduce(
      (sum, axis) =>
        sum +
        a[axis] * (b[(axis + 1) % 3] * c[(axis + 2) % 3] - b[(axis + 2) % 3] * c[(axis + 1) % 3]),
      0,
    ) / 6;
    const corners = [a, b, c].map((corner) => {
      corner.forEach((value, axis) => {
        size[axis] = Math.max(size[axis], value);
      });
      if (!numbers.has(`${corner}`)) numbers.set(`${corner}`, numbers.size);
      return numbers.get(`${corner}`)!;
    });
    corners.forEach((from, nth) => {
      const to = corners[(nth + 1) % 3];
      assert(!edges.has(`${from} ${to}`), `${name}: an edge is in more than two faces`);
      edges.add(`${from} ${to}`);
      parts.merge(from, to);
    });
  }
  assert(
    [...edges].every((edge) => edges.has(edge.split(" ").reverse().join(" "))),
    `${name} is open`,
  );
  assert([...numbers.values()].every((corner) => parts.find(corner) === parts.find(0)), name);
  assert(volume > 0, name);
  return { size, volume };
}

async function made(flags: string) {
  const { host, err } = await maze(`generate ${flags} -o a.stl`);
  assert(host.disk.has("a.stl"), err);
  return solidOf(host.disk.get("a.stl")!, flags);
}

for (const grid of GRID_NAMES.filter((name) => name !== "weave")) {
  realTest(`each edge of a ${grid} solid belongs to exactly two faces`, async () => {
    const kinds = ["", " --braid 1", " --shape star", " --shape fish --wall 0.8", " --text Oil"];
    for (let seed = 0; seed < 10; seed++) {
      const size = (grid === "polar" ? 9 : 13) + seed + (seed % 5 === 4 ? 24 : 0);
      await made(`${size} --grid ${grid} --seed ${seed}${kinds[seed % 5]}`);
    }
  });
}

realTest("so does each edge of any maze of cells, even where walls meet at a corner", async () => {
  const random = new Random(1);
  for (let run = 0; run < 40; run++) {
    const rows = Array.from(
      { length: 1 + random.below(14) },
      () => Array.from({ length: 1 + run % 13 }, () => random.below(2)),
    );
    const bytes = await written((stream) => writeMaze(Maze.from(rows), stream, { format: "stl" }));
    solidOf(bytes, rows.join("\n"));
  }
  for (const flags of ["20x14", "31x31 --halls 4 --entrances"]) await made(`${flags} --seed 1`);
});

realTest("ten square rooms are 122 mm across, and the flags set each length", async () => {
  for (const rooms of ["21x21 --entrances", "10 --grid square"]) {
    const { size, volume } = await made(`${rooms} --seed 1`);
    assertEquals(size, [122, 122, 10]);
    // 121 posts, and the 220 sides of rooms but for 99 passages and 2 openings.
    const walls = 121 * 2 * 2 + 119 * 10 * 2;
    assertAlmostEquals(volume, 122 * 122 * 2 + walls * 8, 150);
    const flags = "--corridor 7 --wall 1.5 --wall-height 4 --base 1";
    assertEquals((await made(`${rooms} --seed 1 ${flags}`)).size, [86.5, 86.5, 5]);
  }
});

function ringsIn(svg: string) {
  return [...svg.matchAll(/<path d="M([^"]*)Z"/g)].map(([, path]) =>
    path.split("L").map((pair) => pair.split(" ").map(Number)).map(([x, y]) => ({ x, y }))
  );
}

realTest("a cut's closed paths enclose the walls and nothing else, in millimetres", async () => {
  const line = "generate 21x15 --seed 3 --braid 0.5 --halls 1";
  const rows = (await maze(line)).out.trim().split("\n").slice(1);
  const { out, err } = await maze(`${line} --format cut`);
  assertMatch(out, /width="122mm" height="86mm" viewBox="0 0 122 86"/);
  assertEquals(out.match(/<path/g)!.length, ringsIn(out).length);
  assertMatch(err, /its walls are \d+ pieces/);
  const isWall = enclosureOf(ringsIn(out));
  const seen = rows.map((row, y) =>
    [...row].map((_, x) => isWall({ x: 1 + 6 * x, y: 1 + 6 * y }) ? "#" : " ").join("")
  );
  assertEquals(seen, rows.map((row) => row.replace(/[SG]/, " ")));
});

realTest("the narrowest way of a hex maze is as wide as its corridor", async () => {
  const spots = ringsIn((await maze("generate 6 --grid hex --seed 1 --format cut")).out);
  assertEquals(spots.length, 2); // Two openings part the walls of a perfect maze in two.
  const gaps = spots[0].flatMap((a) => spots[1].map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  assertAlmostEquals(Math.min(...gaps), 10, 0.1);
});

Deno.test("what cannot be made is refused, before anything is written", async () => {
  const refusals = {
    "9 --grid weave": /weave cannot be cut or printed/,
    "1003x1003": /past this format's limit/,
    "501 --grid square": /past the limit of 250,000/,
    "9x9 --wall 0": /--wall is 0, expected millimetres/,
    "9x9 --format cut --base 3": /--base does not apply to the cut format/,
  };
  for (const [flags, message] of Object.entries(refusals)) {
    const { status, err, host } = await maze(`generate ${flags} -o a.stl`);
    assertEquals([status, host.disk.size], [2, 0]);
    assertMatch(err, message);
  }
});
