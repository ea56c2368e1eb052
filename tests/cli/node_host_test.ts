/** How the command writes to a terminal under Node. */
import { assertEquals, assertThrows } from "@std/assert";
import process from "node:process";
import { Writable } from "node:stream";
import tty from "node:tty";
import { nodeHost, terminalFlushed } from "../../cli/host/node_host.ts";
import type { Host } from "../../cli/host/host.ts";
import { realTest } from "../support/process.ts";

/** Runs `body` with a host whose standard output and error are terminals with these streams. */
async function onTerminal(stdout: Writable, stderr: Writable, body: (host: Host) => unknown) {
  const { isatty } = tty;
  const before = Object.getOwnPropertyDescriptors(process);
  tty.isatty = () => true;
  Object.defineProperty(process, "stdout", { value: stdout, configurable: true });
  Object.defineProperty(process, "stderr", { value: stderr, configurable: true });
  try {
    await body(nodeHost(new URL(import.meta.url)));
  } finally {
    tty.isatty = isatty;
    Object.defineProperties(process, { stdout: before.stdout, stderr: before.stderr });
  }
}

/** A console that takes each write a moment later. */
function slowConsole() {
  const screen = { text: "" };
  const stream = new Writable({
    write(bytes, _encoding, done) {
      setTimeout(() => {
        screen.text += new TextDecoder().decode(bytes);
        done();
      });
    },
  });
  return { screen, stream };
}

realTest("a terminal gets all its text through Node's streams before the exit", async () => {
  const out = slowConsole();
  const err = slowConsole();
  await onTerminal(out.stream, err.stream, async (host) => {
    const buffer = new TextEncoder().encode("┌");
    host.stdout.write("▀ → ");
    host.stdout.write(buffer);
    buffer.fill(0);
    host.stderr.write("Note: →");
    await terminalFlushed();
  });
  assertEquals([out.screen.text, err.screen.text], ["▀ → ┌", "Note: →"]);
});

realTest("a terminal that has gone is an error on standard output only", async () => {
  const gone = () => new Writable({ write: (_bytes, _encoding, done) => done(new Error("EIO")) });
  await onTerminal(gone(), gone(), async (host) => {
    assertThrows(() => host.stdout.write("maze"), Error, "Cannot write standard output: EIO");
    host.stderr.write("note");
    await terminalFlushed();
  });
});
