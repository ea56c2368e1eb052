/** The jobs off the main path at 8001x8001, each beside the C program that is its yardstick. @module */
import { encode } from "fast-png";
import { Random } from "../../core/util/random.ts";
import { type Contender, runRace, succeeds } from "./race.ts";
import { pacesTable, type Result } from "./report.ts";

const SIDE = 8001;
const ENDS = `--start 1,1 --goal ${SIDE - 2},${SIDE - 2}`;

const YARDSTICKS = {
  dfs: "solve dfs perfect.txt c.txt",
  bfs: "solve bfs loops.txt c.txt",
  carve: `carve ${SIDE} 4 0 c.txt`,
};

const JOBS: [title: string, line: string, beside: keyof typeof YARDSTICKS][] = [
  ["other symbols, CRLF", "solve dialect.txt --json -o out.txt", "dfs"],
  ["rows of 0 and 1", `solve digits.txt ${ENDS} --json -o out.txt`, "dfs"],
  ["CSV", `solve matrix.csv ${ENDS} --json -o out.txt`, "dfs"],
  ["PNG in, PNG out", `solve grey.png ${ENDS} --json -o out.png`, "dfs"],
  ["RGB PNG in", `solve rgb.png ${ENDS} --json`, "dfs"],
  ["`inspect`", "inspect loops.txt --json", "bfs"],
  ["`-a dijkstra`", "solve loops.txt -a dijkstra --json -o out.txt", "bfs"],
  ["`--diagonal`", "solve loops.txt --diagonal --json -o out.txt", "bfs"],
  ["`--diagonal`, off the lattice", "solve posts.txt --diagonal --json -o out.txt", "bfs"],
  ["`--costs digits`, no walls", "solve terrain.txt --costs digits --json", "bfs"],
  ["`generate`", `generate ${SIDE}x${SIDE} --seed 4 -o out.txt`, "carve"],
];

/** Works in `folder`. `maze` is the command. Without a C compiler there is no table. */
export async function paces(folder: string, maze: string[]): Promise<string | undefined> {
  Deno.chdir(folder);
  for (const name of ["solve", "carve"]) {
    const source = `${import.meta.dirname}/${name}.c`;
    if (!await succeeds(["cc", "-O3", "-o", name, source])) return undefined;
  }
  for (const words of ["0 perfect.txt", "8 loops.txt", "8 posts.txt 100000"]) {
    await succeeds(`./carve ${SIDE} 4 ${words}`.split(" "));
  }
  writeInputs(Deno.readTextFileSync("perfect.txt").split("\n").slice(1, -1));
  const results: Result[] = [];
  for (const [title, line, beside] of JOBS) {
    const contenders: Contender[] = [
      { name: "mazekit", command: [...maze, ...line.split(" ")] },
      { name: beside, command: `./${YARDSTICKS[beside]}`.split(" ") },
    ];
    const outputs = ["out.txt", "out.png", "c.txt"];
    results.push({ title, standings: await runRace({ title, contenders, outputs }) });
  }
  return pacesTable(results);
}

function writeInputs(rows: string[]): void {
  const write = (name: string, spell: (row: string) => string): void =>
    Deno.writeTextFileSync(name, rows.map(spell).join(""));
  const digits = (row: string): string => row.replace(/[^#]/g, "0").replaceAll("#", "1");
  const random = new Random(1);
  write("dialect.txt", (row) => `${row.replaceAll("#", "X").replaceAll(" ", ".")}\r\n`);
  write("digits.txt", (row) => `${digits(row)}\n`);
  write("matrix.csv", (row) => `${[...digits(row)].join()}\n`);
  write("terrain.txt", (row) => `${Array.from(row, () => 1 + random.below(9)).join("")}\n`);
  for (const [name, channels] of [["grey.png", 1], ["rgb.png", 3]] as const) {
    const data = new Uint8Array(channels * SIDE * SIDE);
    rows.forEach((row, y) => {
      for (let x = 0; x < channels * SIDE; x++) {
        data[y * channels * SIDE + x] = row[x / channels | 0] === "#" ? 0 : 255;
      }
    });
    const image = { width: SIDE, height: SIDE, channels, data };
    Deno.writeFileSync(name, encode(image, { zlib: { level: 1 } }));
  }
}
