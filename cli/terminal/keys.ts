import type { Heading } from "../../core/game/board.ts";
import type { Input } from "../host/host.ts";
import { textFrom } from "./input.ts";

/** An arrow by its heading, `quit`, `interrupt`, or any other character in lower case. */
export type Key = string;

const ARROWS: Record<string, Heading> = { A: "north", B: "south", C: "east", D: "west" };
const NAMED: Record<string, Key> = {
  "w": "north",
  "s": "south",
  "d": "east",
  "a": "west",
  "q": "quit",
  "\x04": "quit",
  "\x03": "interrupt",
};

// deno-lint-ignore no-control-regex
const SEQUENCE = /\x1b(?:\[[\d;]*|O)?$|\x1b(?:\[[\d;]*|O)([@-~])|[^]/g;

/** The keys pressed on a raw terminal. */
export async function* keysOf(input: Input): AsyncGenerator<Key, undefined> {
  let unfinished = "";
  for await (const typed of textFrom(input)) {
    const text = unfinished + typed;
    unfinished = "";
    for (const { 0: sequence, 1: final, index } of text.matchAll(SEQUENCE)) {
      if (final) yield ARROWS[final] ?? sequence;
      else if (sequence[0] === "\x1b" && index + sequence.length === text.length) {
        unfinished = sequence;
      } else yield NAMED[sequence.toLowerCase()] ?? sequence.toLowerCase();
    }
  }
}
