import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { TrailMaze } from "mazekit";
import { serpentine, SMALL, textOf } from "../support/mazes.ts";
import { maze, type MemoryHost } from "../support/memory_host.ts";
import { execute, mazeCommand, realTest, spawn } from "../support/process.ts";

const [UP, DOWN, RIGHT, LEFT] = ["\x1b[A", "\x1b[B", "\x1bOC", "\x1b[D"];
const files = {
  "a.txt": textOf(SMALL),
  "long.txt": `301 301\n${serpentine(301)}`,
  "no.txt": "S#G",
};

function assertGivenBack(host: MemoryHost) {
  assertEquals([host.raw, host.handlers.size], [false, 0]);
  assertStringIncludes(host.stdout.text.split("\x1b[H").at(-1)!, "\x1b[?25h\x1b[?1049l");
}

Deno.test("play prints the board, position and heading, and ends at the prize", async () => {
  const { status, out } = await maze("play", { stdin: "forward 5\r\nF3\n\nRight 5\nf\nf 5\nf1\n" });
  assertEquals([status, out.split("facing").length - 1], [0, 6]);
  assertStringIncludes(out, `\n${new TrailMaze()}\nYou are at row 0, column 0, facing east.\n`);
  assertMatch(out, /row 8, column 8, facing south.\nYou found the prize in 16 steps!\n$/);
});

Deno.test("play explains bad commands, illegal moves and walls, and goes on", async () => {
  const stdin = "forwrd\nleft 6\nl-1\nf 1.5\nf two\nhelp\nhint\nf1\nr1\nr1\nr1";
  const { status, out } = await maze("play", { stdin });
  assertEquals(status, 0);
  assertMatch(
    out,
    /mean forward.*6 steps.*-1 steps.*1.5 steps.*not a number.*hint, help.*Neither/s,
  );
  assertMatch(out, /facing west.\nYou ran into a wall to the north.\nYou left after 3 steps.\n$/);
});

Deno.test("play ends at a dead end", async () => {
  const { status, out } = await maze("play", { stdin: "f2\nr2\nr2\nr1\nr1\nl1\nr1\nf1\nhint\n" });
  assertEquals(status, 0);
  assertMatch(out, /\nDead end.* 8 steps.\n$/);
});

Deno.test("play --prize puts the prize, and --seed repeats a random one", async () => {
  assertStringIncludes((await maze("play --prize 0,2", { stdin: "f5" })).out, "prize in 2 steps");
  const across = (turn: string) => `f5\nf5\nf4\n${turn}1\n${turn}0\n`;
  const stdin = (across("r") + across("l")).repeat(8);
  const ending = async (seed: number) =>
    /prize in \d+/.exec((await maze(`play --prize random --seed ${seed}`, { stdin })).out)![0];
  assertEquals(await ending(1), await ending(1));
  assert(await ending(1) !== await ending(2));
  for (
    const flags of ["--prize 0,0", "--prize here", "--seed 1", "--invert", "a.txt --prize 1,1"]
  ) {
    assertEquals((await maze(`play ${flags}`, { files, terminal: true })).status, 2);
  }
});

Deno.test("play shows a board that outgrows the terminal around the player", async () => {
  const { out } = await maze("play", {
    stdin: "f5\n".repeat(10) + "r5\n" + "f5\n".repeat(6),
    terminal: true,
  });
  const board = out.split("> \n").at(-2)!.split("\nYou are")[0].split("\n");
  assertEquals([board.length, board[0].length], [20, 80]);
  assertStringIncludes(board.at(-1)!, "@");
});

Deno.test("play --keys is the same game, even when an arrow arrives in pieces", async () => {
  const stdin = [RIGHT + "d", "\x1b", "[B", UP, "h", DOWN, DOWN, "\r"];
  const { status, out, host } = await maze("play --keys --prize 2,2", { stdin, terminal: true });
  assertEquals(status, 0);
  assertMatch(host.frames.join(""), /wall to the north.*Warmer.*found the prize/s);
  assertMatch(out, /You found the prize in 4 steps!\n$/);
  assertGivenBack(host);
});

Deno.test("play FILE counts the moves made beside the fewest possible", async () => {
  const stdin = [LEFT, DOWN, UP, RIGHT.repeat(4), DOWN, DOWN, "q"];
  const { out, host } = await maze("play a.txt", { files, stdin, terminal: true });
  assertStringIncludes(host.frames[1], "There is a wall to the west");
  assertMatch(out, /goal in 8 moves. The fewest possible is 6.\n$/);
  assertEquals((await maze("play no.txt", { files, terminal: true })).status, 1);
});

Deno.test("play FILE follows the player, and a resize", async () => {
  const shrink = (host: MemoryHost) => {
    host.size = { columns: 20, rows: 8 };
    host.handlers.get("SIGWINCH")!();
  };
  const { host } = await maze("play long.txt", {
    files,
    stdin: ["d".repeat(99), shrink],
    terminal: true,
  });
  assert(host.frames.every((frame) => frame.includes("@")));
  const lines = host.frames.at(-1)!.split("\n");
  assertEquals([lines.length, lines[1].length], [8, 20]);
});

Deno.test("a full-screen mode gives the terminal back on Ctrl-C, a signal and an error", async () => {
  const fail = () => {
    throw new Error("the keyboard is gone");
  };
  const terminate = (host: MemoryHost) => host.handlers.get("SIGTERM")!();
  for (const [last, expected] of [["\x03", 130], [terminate, 143], [fail, 2]] as const) {
    const { status, host } = await maze("play --keys", { stdin: [UP, last], terminal: true });
    assertEquals(status, expected);
    assertGivenBack(host);
  }
});

Deno.test("a full-screen mode refuses in one line without a terminal", async () => {
  for (const line of ["play --keys", "play a.txt", "solve a.txt --animate"]) {
    const { status, out, err } = await maze(line, { files });
    assertEquals([status, out], [2, ""]);
    assertMatch(err, /^[^\n]*needs a terminal[^\n]*\n$/);
  }
});

realTest("play needs no permission", async (folder) => {
  const { status, out } = await execute(
    [...mazeCommand([]), "play", "--prize", "0,1"],
    folder,
    "f\n",
  );
  assertEquals(status, 0);
  assertStringIncludes(out, "You found the prize");
});

realTest("play --keys runs to a win in a pseudo-terminal, and restores it", async (folder) => {
  const game = [...mazeCommand([]), "play", "--keys", "--prize", "1,2"].map((word) => `'${word}'`);
  const line = `${game.join(" ")}; stty -a`;
  const script = Deno.build.os === "linux"
    ? ["-qec", line, "/dev/null"]
    : ["-q", "/dev/null", "sh", "-c", line];
  const child = spawn(["script", ...script], folder);
  const keyboard = child.stdin.getWriter();
  let screen = "";
  let typed = false;
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    screen += text;
    if (typed || !screen.includes("q quits")) continue;
    typed = true;
    await keyboard.write(new TextEncoder().encode(`${RIGHT}${RIGHT}${DOWN}q`));
  }
  await Promise.all([keyboard.close(), child.stderr.cancel(), child.status]);
  assertStringIncludes(screen, "\x1b[?25h\x1b[?1049lYou found the prize in 3 steps!");
  assertMatch(screen, /\sicanon\s.*\secho\s/s);
}, { unix: true });

Deno.test("typed play answers an arrow key in words", async () => {
  const { out } = await maze("play", { stdin: `${UP}${LEFT}\n` });
  assertStringIncludes(out, "Arrow keys work in maze play --keys");
  assert(!out.includes("001b"));
});
